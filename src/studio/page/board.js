// The board on screen: the server's picture, with marbles, marks and cells to point at on top.

import { byId, imageUrl, refill, svg } from "./dom.js";

/** @import { Board, Cell, Travel } from "./api.js" */
/**
 * @typedef {object} Pointing
 * @property {(cells: string[]) => unknown} [stroke] a click, a key press or a drag has ended
 * @property {(cells: string[]) => unknown} [trace] a drag has reached another cell
 * @property {(cell: string | null) => unknown} [hover]
 */

const KEYS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

export class BoardView {
  root = byId("board", SVGSVGElement);
  /** @type {Board | null} */ board = null;
  /** @type {Pointing} */ pointing = {};
  #picture = svg("image");
  #labels = svg("g", { class: "labels", "aria-hidden": "true" });
  #marbles = svg("g", { class: "marbles" });
  #marks = svg("g", { class: "marks" });
  #targets = svg("g");
  /** @type {Map<string, Cell>} */ #places = new Map();
  /** @type {string[]} */ #sprites = [];
  /** @type {string[] | null} */ #stroke = null;
  /** Where the keyboard is. */
  #cursor = "";

  constructor() {
    this.root.append(this.#picture, this.#labels, this.#marbles, this.#marks, this.#targets);
    this.root.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.root.setPointerCapture(event.pointerId);
      this.#stroke = [];
      this.#reach(this.#cellUnder(event));
    });
    this.root.addEventListener("pointermove", (event) => {
      if (!this.#stroke) return this.pointing.hover?.(this.#cellUnder(event));
      for (const step of [...(event.getCoalescedEvents?.() ?? []), event]) this.#reach(this.#cellUnder(step));
    });
    this.root.addEventListener("pointerup", () => this.#finish());
    this.root.addEventListener("pointercancel", () => (this.#stroke = null));
    this.root.addEventListener("pointerleave", () => this.pointing.hover?.(null));
    this.root.addEventListener("keydown", (event) => this.#press(event));
    this.root.addEventListener("keyup", ({ key }) => key === "Shift" && this.#finish());
  }

  /** @param {Board} board */
  show(board) {
    const [x, y, width, height] = board.bounds;
    if (board.svg !== this.board?.svg) {
      for (const [name, value] of Object.entries({ x, y, width, height, href: imageUrl(board.svg) }))
        this.#picture.setAttribute(name, String(value));
    }
    if (String(board.labels) !== String(this.board?.labels)) {
      refill(
        this.#labels,
        ...board.labels.map(([text, x, y, size]) => svg("text", { x, y, "font-size": 1.15 * size }, text)),
      );
    }
    this.board = board;
    this.#places = new Map([...board.cells, ...board.gaps].map((cell) => [cell.name, cell]));
    this.#sprites = board.colours.map((colour) => imageUrl(colour.svg));
    const reach = board.unit * 0.6;
    const [xs, ys] = [
      [x, x + width],
      [y, y + height],
    ];
    for (const gap of board.gaps) {
      xs.splice(0, 2, Math.min(xs[0], gap.x - reach), Math.max(xs[1], gap.x + reach));
      ys.splice(0, 2, Math.min(ys[0], gap.y - reach), Math.max(ys[1], gap.y + reach));
    }
    this.root.setAttribute("viewBox", `${xs[0]} ${ys[0]} ${xs[1] - xs[0]} ${ys[1] - ys[0]}`);
  }

  clear() {
    this.board = null;
    this.#picture.removeAttribute("href");
    for (const layer of [this.#labels, this.#marbles, this.#marks, this.#targets]) layer.replaceChildren();
  }

  /** @param {number} colour */
  sprite(colour) {
    return this.#sprites[colour];
  }

  /**
   * Which cells can be pointed at. Of two in one place, the later is on top.
   * @param {Cell[]} cells
   * @param {(name: string) => string} [describe]
   */
  offer(cells, describe = (name) => name) {
    if (!cells.some(({ name }) => name === this.#cursor)) this.#cursor = cells[0]?.name ?? "";
    const target = (/** @type {Cell} */ { name, floor = 1 }) =>
      this.#circle(name, floor > 1 ? 0.3 : 0.47, {
        id: `cell-${name}`,
        class: "cell",
        role: "button",
        tabindex: name === this.#cursor ? 0 : -1,
        "data-cell": name,
        "aria-label": describe(name),
      });
    refill(this.#targets, ...cells.map(target));
  }

  /** @param {Record<string, number>} marbles each cell's colour */
  setMarbles(marbles) {
    const filled = this.board?.cells.filter(({ name }) => name in marbles) ?? [];
    this.#marbles.replaceChildren(...filled.map(({ name }) => this.#marble(name, marbles[name])));
  }

  setStart() {
    this.setMarbles(
      Object.fromEntries(
        this.board?.cells.flatMap(({ name, start }) => (typeof start === "number" ? [[name, start]] : [])) ?? [],
      ),
    );
  }

  /** @param {(Element | null)[]} marks */
  setMarks(marks) {
    refill(this.#marks, ...marks);
  }

  /**
   * @param {string} name
   * @param {string} kind
   */
  ring(name, kind) {
    return this.#circle(name, kind === "open" && (this.#places.get(name)?.floor ?? 1) > 1 ? 0.24 : 0.41, {
      class: `ring ${kind}`,
      "data-mark": name,
    });
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} fill
   * @param {string} ink
   */
  badge(name, label, fill, ink) {
    const [cell, unit] = [this.#places.get(name), this.board?.unit ?? 0];
    const [{ x = 0, y = 0 } = {}, half] = [cell, 0.29 * unit];
    // Square, so that it is never taken for a marble.
    const tile = svg("rect", { x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: half / 4, fill });
    const size = (unit * 0.78) / Math.max(label.length + 0.6, 2.6);
    return cell ? svg("g", { class: "badge" }, tile, svg("text", { x, y, fill: ink, "font-size": size }, label)) : null;
  }

  /** @param {string[]} path */
  way(path) {
    const points = path.flatMap((name) => this.#places.get(name) ?? []).map(({ x, y }) => `${x},${y}`);
    return svg(
      "g",
      {},
      svg("polyline", { class: "way", points: points.join(" ") }),
      this.#circle(path.at(-1) ?? "", 0.1, { class: "way" }),
    );
  }

  /**
   * Lets the marbles of a move go their ways, all at once.
   * @param {Travel[]} travels
   */
  async animate(travels) {
    const steps = Math.max(...travels.map(({ path, hops }) => (path.length - 1) * (hops ? 3 : 1)));
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : Math.min(1400, 230 + 85 * steps);
    const animations = travels.map(({ colour, path, enters, leaves, hops }) => {
      const standing = [...this.#marbles.children].find((marble) => marble.getAttribute("data-marble") === path[0]);
      const marble = (!enters && standing) || this.#marble(path[0], colour);
      if (!leaves) this.#marbles.append(marble);
      const points = path.flatMap((name) => this.#places.get(name) ?? []);
      const frame = (/** @type {{x: number, y: number}} */ { x, y }, scale = 1, turn = 0, opacity = 1) => ({
        transform: `translate(${x}px, ${y}px) scale(${scale}) rotate(${turn}turn)`,
        opacity,
      });
      const frames = points.flatMap((point, index) => {
        const next = points[index + 1];
        const leap = hops && next ? [frame({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 }, 1.4)] : [];
        return [frame(point, 1, hops ? 0 : (index + 1 - points.length) / 2), ...leap];
      });
      if (enters) frames.unshift(frame(points[0], 1.5, (1 - points.length) / 2, 0));
      if (leaves) frames.push(frame(points[0]), frame(points[0], 0.3, 0, 0));
      return marble.animate(frames, { duration, easing: "ease-in-out", fill: "forwards" }).finished;
    });
    // A hidden tab does not animate, and the game must go on.
    await Promise.race([Promise.allSettled(animations), new Promise((wake) => setTimeout(wake, duration + 100))]);
  }

  /**
   * @param {string} name
   * @param {number} colour
   */
  #marble(name, colour) {
    const [{ x = 0, y = 0 } = {}, r] = [this.#places.get(name), this.board?.radius ?? 0];
    const image = svg("image", { href: this.#sprites[colour], x: -r, y: -r, width: 2 * r, height: 2 * r });
    return svg("g", { transform: `translate(${x} ${y})`, "data-marble": name }, image);
  }

  /**
   * @param {string} name
   * @param {number} size the radius, in cell widths
   * @param {import("./dom.js").Attributes} attributes
   */
  #circle(name, size, attributes) {
    const cell = this.#places.get(name);
    return cell && this.board
      ? svg("circle", { cx: cell.x, cy: cell.y, r: size * this.board.unit, ...attributes })
      : null;
  }

  /** @param {PointerEvent} event */
  #cellUnder({ clientX, clientY }) {
    return document.elementFromPoint(clientX, clientY)?.getAttribute("data-cell") ?? null;
  }

  /** @param {string | null} name */
  #reach(name) {
    if (!this.#stroke || !name || this.#stroke.at(-1) === name) return;
    this.#stroke.push(name);
    this.pointing.trace?.(this.#stroke);
  }

  #finish() {
    const stroke = this.#stroke;
    this.#stroke = null;
    if (stroke?.length) this.pointing.stroke?.(stroke);
  }

  /**
   * Arrow keys go from cell to cell, with Shift they drag, and Enter or Space clicks.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const here = this.#places.get(document.activeElement?.getAttribute("data-cell") ?? "");
    const heading = KEYS.get(event.key);
    if (!here || !(heading || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    this.#cursor = here.name;
    if (!heading) return this.pointing.stroke?.([here.name]);
    const cost = (/** @type {Element} */ target) => {
      const { x, y } = this.#places.get(target.getAttribute("data-cell") ?? "") ?? here;
      const [ahead, aside] = [
        (x - here.x) * heading[0] + (y - here.y) * heading[1],
        (x - here.x) * heading[1] - (y - here.y) * heading[0],
      ];
      return ahead > 0.01 ? ahead + 3 * Math.abs(aside) : Number.MAX_VALUE;
    };
    const [next] = [...this.#targets.children].sort((a, b) => cost(a) - cost(b));
    if (!(next instanceof SVGElement) || cost(next) === Number.MAX_VALUE) return;
    document.activeElement?.setAttribute("tabindex", "-1");
    next.setAttribute("tabindex", "0");
    next.focus();
    this.#cursor = next.dataset.cell ?? "";
    if (event.shiftKey) this.#stroke ??= [here.name];
    this.#reach(this.#cursor);
    if (!event.shiftKey) this.pointing.hover?.(this.#cursor);
  }
}
