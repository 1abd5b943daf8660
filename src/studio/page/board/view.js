// The board on screen: the server's picture, with marbles, marks and cells to point at on top.

import { html, imageUrl, refill, svg } from "../dom.js";
import { lookOf, startOf } from "./marbles.js";
import { drawMark } from "./marks.js";
import { Places } from "./places.js";
import { Pointer } from "./pointer.js";
import { durationOf, halfTurnDuration, isFlip, keyframes } from "./travel.js";

/** @import { Board } from "../api.js" */
/** @import { Marbles, Piece } from "./marbles.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Floors, Place } from "./places.js" */
/** @import { Pointing } from "./pointer.js" */
/** @import { Travel } from "./travel.js" */
/**
 * @typedef {object} Scene
 * @property {Board | null} board
 * @property {Marbles} [marbles] the start if absent
 * @property {Mark[]} [marks]
 * @property {string[]} [targets] the cells and gaps that can be pointed at
 * @property {(name: string) => string} [describe] a target's name for a screen reader
 * @property {Floors} [floors] "apart" sets the upper floors beside each other, so that none hides another
 * @property {boolean} [hasSpots] makes room for the places where points could be added
 * @property {string} [label]
 * @property {boolean} [isStale]
 */

/** A board has hundreds of marbles, and only a few pictures. @type {WeakMap<object, string>} */
const sprites = new WeakMap();

/**
 * @param {Board} board
 * @param {Piece} piece
 */
function spriteOf(board, piece) {
  const look = lookOf(board, piece);
  if (!sprites.has(look)) sprites.set(look, imageUrl(look.svg));
  return sprites.get(look);
}

/**
 * A marble, for a panel or a button.
 * @param {Board} board
 * @param {number} colour
 * @param {string} [kind]
 */
export const marbleImage = (board, colour, kind) =>
  html("img", { class: "marble", src: spriteOf(board, { colour, kind }), alt: "" });

/**
 * A hidden tab does not animate, and the game must go on.
 * @param {(Animation | undefined)[]} animations
 * @param {number} duration
 */
const finished = (animations, duration) =>
  Promise.race([
    Promise.allSettled(animations.map((animation) => animation?.finished)),
    new Promise((wake) => setTimeout(wake, duration + 100)),
  ]);

/** A group that is drawn again only when what it shows has changed. */
class Layer {
  #key = "";

  /** @param {string} name */
  constructor(name) {
    this.root = svg("g", { class: name });
  }

  /**
   * @param {unknown} contents
   * @param {() => (Element | null)[]} draw
   */
  show(contents, draw) {
    const key = JSON.stringify(contents);
    if (key === this.#key) return;
    this.#key = key;
    refill(this.root, ...draw());
  }

  /** Says that its elements are no longer as they were drawn. */
  forget() {
    this.#key = "";
  }
}

export class BoardView {
  /** @type {Pointing} */ pointing = {};
  #picture = new Layer("picture");
  #labels = new Layer("labels");
  #tiles = new Layer("tiles");
  #marbles = new Layer("marbles");
  #marks = new Layer("marks");
  #targets = new Layer("targets");
  #pointer;
  /** @type {{board: Board, floors: Floors, hasSpots: boolean, places: Places} | null} */ #shown = null;
  /** The one target that the Tab key reaches. */
  #cursor = "";

  /** @param {string} id */
  constructor(id) {
    const layers = this.#layers().map(({ root }) => root);
    this.root = /** @type {SVGSVGElement} */ (svg("svg", { id, class: "board", "data-own": true }, ...layers));
    this.#labels.root.setAttribute("aria-hidden", "true");
    this.#pointer = new Pointer(this.root, () => this.pointing);
    this.root.addEventListener("focusin", ({ target }) => target instanceof SVGElement && this.#moveCursor(target));
  }

  #layers() {
    return [this.#picture, this.#labels, this.#tiles, this.#marbles, this.#marks, this.#targets];
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { board, marbles, marks = [], targets = [], describe = (name) => name, label, isStale } = scene;
    const { floors = "stacked", hasSpots = false } = scene;
    if (!board) return this.#clear();
    const isShown = board === this.#shown?.board && floors === this.#shown.floors && hasSpots === this.#shown.hasSpots;
    if (!isShown) this.#setBoard(board, floors, hasSpots);
    this.root.setAttribute("role", targets.length ? "group" : "img");
    this.root.setAttribute("aria-label", label ?? board.title);
    this.root.classList.toggle("stale", Boolean(isStale));
    this.root.classList.toggle("pointable", targets.length > 0);
    this.setMarbles(marbles ?? startOf(board));
    this.mark(marks);
    this.#offer(targets, describe);
  }

  /** @param {Marbles} marbles */
  setMarbles(marbles) {
    const filled = this.#shown?.board.cells.filter(({ name }) => name in marbles) ?? [];
    this.#marbles.show(marbles, () => filled.map(({ name }) => this.#marble(name, marbles[name])));
    this.#coverNames(marbles);
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    const places = this.#shown?.places;
    if (!places) return;
    const tiles = marks.filter((mark) => "tile" in mark);
    const others = marks.filter((mark) => !("tile" in mark));
    this.#tiles.show(tiles, () => tiles.map((mark) => drawMark(mark, places)));
    this.#marks.show(others, () => others.map((mark) => drawMark(mark, places)));
  }

  /**
   * Lets the marbles of a move go their ways, all at once, and then turns over those that become others. They stay
   * as they end until other marbles are drawn.
   * @param {Travel[]} travels
   */
  async animate(travels) {
    const layer = this.#marbles.root;
    const standing = new Map([...layer.children].map((marble) => [marble.getAttribute("data-marble"), marble]));
    const marbles = travels.map((travel) => {
      const [start] = travel.path;
      return (!travel.enters && standing.get(start)) || this.#marble(start, travel);
    });
    const duration = durationOf(travels);
    const journeys = travels.map((travel, index) => {
      const marble = marbles[index];
      const places = this.#shown?.places;
      const stops = places?.all(travel.path);
      if (!marble || !places || !stops?.length || isFlip(travel)) return undefined;
      // A taken marble stays beneath the one that passes over it.
      if (!travel.leaves || !marble.parentNode) layer.append(marble);
      const frames = keyframes(travel, places.stretches(stops));
      return marble.animate(frames, { duration, easing: "ease-in-out", fill: "forwards" });
    });
    await finished(journeys, duration);
    await Promise.all(
      travels.map(({ becomes, leaves }, index) => becomes && !leaves && this.#turnOver(marbles[index], becomes)),
    );
    this.#marbles.forget();
  }

  /**
   * @param {Element | null} marble
   * @param {Piece} piece what is on its other side
   */
  async #turnOver(marble, piece) {
    const face = marble?.firstElementChild;
    const board = this.#shown?.board;
    if (!face || !board) return;
    const duration = halfTurnDuration();
    const turn = (/** @type {string[]} */ scale) =>
      finished([face.animate({ scale }, { duration, fill: "forwards" })], duration);
    await turn(["1 1", "0 1.15"]);
    face.setAttribute("href", spriteOf(board, piece) ?? "");
    await turn(["0 1.15", "1 1"]);
  }

  /**
   * Hides each name that its cell's marble lies on, or a piece of it would stick out.
   * @param {Marbles} marbles
   */
  #coverNames(marbles) {
    if (!this.#shown) return;
    const { board, places } = this.#shown;
    const texts = this.#labels.root.children;
    board.labels.forEach(([name, x, y, size], index) => {
      const marble = name in marbles && places.get(name);
      const across = marble ? Math.max(0, Math.abs(x - marble.x) - 0.3 * size * name.length) : Infinity;
      const up = marble ? Math.max(0, y - 0.8 * size - marble.y, marble.y - y) : Infinity;
      texts[index].classList.toggle("covered", Math.hypot(across, up) < board.radius);
    });
  }

  #clear() {
    this.#shown = null;
    this.#pointer.targets = [];
    for (const layer of this.#layers()) layer.show(null, () => []);
  }

  /**
   * @param {Board} board
   * @param {Floors} floors
   * @param {boolean} hasSpots
   */
  #setBoard(board, floors, hasSpots) {
    const places = new Places(board, floors, hasSpots);
    const before = this.#shown;
    this.#shown = { board, floors, hasSpots, places };
    this.#pointer.unit = places.unit;
    const { left, top, right, bottom } = places.box;
    const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
    // Setting it, even to what it is, makes the browser lay out every label afresh.
    if (this.root.getAttribute("viewBox") !== viewBox) this.root.setAttribute("viewBox", viewBox);
    const [x, y, width, height] = board.bounds;
    this.#picture.show([board.svg, board.bounds, places.lifted], () => [
      svg("image", { x, y, width, height, href: imageUrl(board.svg) }),
      ...places.lifted.map((floor) => liftedFloor(floor, board.unit)),
    ]);
    this.#labels.show(board.labels, () =>
      board.labels.map(([text, x, y, size]) => svg("text", { x, y, "font-size": 1.15 * size }, text)),
    );
    // Most edits move no cell, and what stands on the cells can then stay.
    if (before?.places.key !== places.key)
      for (const layer of [this.#tiles, this.#marks, this.#targets]) layer.forget();
    this.#marbles.forget();
  }

  /**
   * @param {string[]} names
   * @param {(name: string) => string} describe
   */
  #offer(names, describe) {
    const places = this.#shown?.places;
    if (!places) return;
    const targets = places.all(names);
    this.#pointer.targets = targets;
    if (!names.includes(this.#cursor)) this.#cursor = names[0] ?? "";
    const target = (/** @type {Place} */ place) =>
      svg(place.corners ? "polygon" : "circle", {
        id: `cell-${place.name}`,
        class: "cell",
        role: "button",
        tabindex: place.name === this.#cursor ? 0 : -1,
        "data-cell": place.name,
        "aria-label": describe(place.name),
        ...(place.corners
          ? { points: place.corners.join(" ") }
          : { cx: place.x, cy: place.y, r: 0.47 * places.unit * places.scale(place) }),
      });
    this.#targets.show([names, names.map(describe)], () => targets.map(target));
  }

  /** @param {SVGElement} target */
  #moveCursor(target) {
    if (!target.dataset.cell) return;
    this.root.querySelector(".cell[tabindex='0']")?.setAttribute("tabindex", "-1");
    target.setAttribute("tabindex", "0");
    this.#cursor = target.dataset.cell;
  }

  /**
   * @param {string} name
   * @param {Piece} piece
   */
  #marble(name, piece) {
    const place = this.#shown?.places.get(name);
    if (!this.#shown || !place) return null;
    const r = this.#shown.board.radius;
    return svg(
      "g",
      {
        class: place.floor > 1 ? "upper" : null,
        transform: `translate(${place.x} ${place.y})`,
        "data-marble": name,
        "data-colour": piece.colour,
        "data-kind": piece.kind,
      },
      svg("image", { href: spriteOf(this.#shown.board, piece), x: -r, y: -r, width: 2 * r, height: 2 * r }),
    );
  }
}

/**
 * An upper floor that has been set apart, which the server's picture does not have.
 * @param {Places["lifted"][number]} floor
 * @param {number} unit
 */
function liftedFloor({ box, cells }, unit) {
  const { left, top, right, bottom } = box;
  const cell = (/** @type {Place} */ { name, x, y }) => [
    svg("circle", { cx: x, cy: y, r: 0.36 * unit }),
    svg("text", { x, y: y + 0.52 * unit, "font-size": 0.15 * unit }, name),
  ];
  return svg(
    "g",
    { class: "floor" },
    svg("rect", { x: left, y: top, width: right - left, height: bottom - top, rx: 0.15 * unit }),
    ...cells.flatMap(cell),
  );
}
