// Turns the mouse, a finger and the keyboard into strokes over a board's cells.

import { between, distance, outwardIn } from "./places.js";

/** @import { Place, Point } from "./places.js" */
/**
 * @typedef {object} Stroke
 * @property {string[]} cells those that the path went through, with none twice running
 * @property {Point[]} points the path, in the board's own lengths
 */
/**
 * @typedef {object} Pointing
 * @property {(stroke: Stroke) => unknown} [stroke] a click, a key press or a drag has ended
 * @property {(stroke: Stroke) => unknown} [trace] a drag has reached another cell
 * @property {() => unknown} [cancel] a drag was broken off
 * @property {(cell: string | null) => unknown} [hover]
 */

// In cell widths. A click may be careless, but a diagonal drag must not clip the cells beside it.
const CLICK_REACH = 0.62;
const DRAG_REACH = 0.38;
const PATH_STEP = 0.2;

const HEADINGS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

export class Pointer {
  /** The cells that can be pointed at. Of two in one place, the later is meant. @type {Place[]} */
  targets = [];
  /** How wide a cell is. */
  unit = 1;
  #root;
  #listener;
  /** @type {Stroke | null} */ #stroke = null;
  /** @type {string | null} */ #hovered = null;

  /**
   * @param {SVGSVGElement} root
   * @param {() => Pointing} listener
   */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    root.addEventListener("pointerdown", (event) => this.#begin(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", () => this.#finish());
    root.addEventListener("pointercancel", () => this.#cancel());
    root.addEventListener("pointerleave", () => this.#hover(null));
    // Chromium else takes a quick drag for a fling, and spends the next tap on stopping it.
    root.addEventListener("touchmove", (event) => this.#stroke && event.preventDefault(), { passive: false });
    root.addEventListener("keydown", (event) => this.#press(event));
    root.addEventListener("keyup", ({ key }) => key === "Shift" && this.#finish());
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (!event.isPrimary) return this.#cancel();
    if (event.button !== 0 || !this.targets.length) return;
    this.#root.setPointerCapture(event.pointerId);
    const point = this.#pointOf(event);
    this.#stroke = { cells: [], points: [point] };
    this.#reach(this.#nearest(point, CLICK_REACH));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#stroke) {
      for (const step of [...(event.getCoalescedEvents?.() ?? []), event]) this.#extend(this.#pointOf(step));
    } else if (event.pointerType !== "touch") {
      this.#hover(this.#nearest(this.#pointOf(event), CLICK_REACH)?.name ?? null);
    }
  }

  /**
   * A quick drag sends few events, so the way between them is walked in small steps.
   * @param {Point} to
   */
  #extend(to) {
    const from = this.#stroke?.points.at(-1);
    if (!from) return;
    const steps = Math.ceil(distance(from, to) / (PATH_STEP * this.unit));
    for (let step = 1; step <= steps; step++) {
      const point = between(from, to, step / steps);
      this.#stroke?.points.push(point);
      this.#reach(this.#nearest(point, DRAG_REACH));
    }
  }

  /** @param {Place | undefined} place */
  #reach(place) {
    if (!this.#stroke || !place || this.#stroke.cells.at(-1) === place.name) return;
    this.#stroke.cells.push(place.name);
    this.#listener().trace?.(this.#stroke);
  }

  #finish() {
    const stroke = this.#stroke;
    this.#stroke = null;
    if (stroke?.cells.length) this.#listener().stroke?.(stroke);
  }

  #cancel() {
    this.#stroke = null;
    this.#listener().cancel?.();
  }

  /** @param {string | null} name */
  #hover(name) {
    if (name === this.#hovered) return;
    this.#hovered = name;
    this.#listener().hover?.(name);
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#root.getScreenCTM()?.inverse());
    return { x, y };
  }

  /**
   * @param {Point} point
   * @param {number} reach in cell widths
   */
  #nearest(point, reach) {
    let nearest;
    let least = reach * this.unit;
    for (const target of this.targets) {
      // A polygon's outline is half a cell from its middle, however large it is.
      const { corners } = target;
      const away = corners ? 0.5 * this.unit * outwardIn(target, corners, point) : distance(target, point);
      if (away > least + 1e-6) continue;
      nearest = target;
      least = away;
    }
    return nearest;
  }

  /**
   * Arrow keys go from cell to cell, with Shift they drag, and Enter or Space clicks.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    if (event.key === "Escape") return this.#cancel();
    const focused = document.activeElement?.getAttribute("data-cell");
    const here = this.targets.find(({ name }) => name === focused);
    if (!here) return;
    const heading = HEADINGS.get(event.key);
    if (heading) {
      event.preventDefault();
      this.#walk(here, heading, event.shiftKey);
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      this.#listener().stroke?.({ cells: [here.name], points: [here] });
    }
  }

  /**
   * @param {Place} here
   * @param {Point} heading
   * @param {boolean} isDragging
   */
  #walk(here, heading, isDragging) {
    const ahead = (/** @type {Place} */ { x, y }) => (x - here.x) * heading.x + (y - here.y) * heading.y;
    const aside = (/** @type {Place} */ { x, y }) => Math.abs((x - here.x) * heading.y - (y - here.y) * heading.x);
    const cost = (/** @type {Place} */ place) => ahead(place) + 3 * aside(place);
    const onward = this.targets.filter((place) => ahead(place) > 0.01).reverse();
    const [next] = onward.sort((a, b) => cost(a) - cost(b));
    const element = next && this.#root.querySelector(`[data-cell="${next.name}"]`);
    if (!(element instanceof SVGElement)) return;
    element.focus();
    if (!isDragging) return this.#hover(next.name);
    this.#stroke ??= { cells: [here.name], points: [here] };
    this.#stroke.points.push(next);
    this.#reach(next);
  }
}
