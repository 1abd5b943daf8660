// Where each cell of a board lies on the screen, and how much room they all need.

/** @import { Board, Cell } from "../api.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {name: string, floor: number, corners?: number[][]}} Place */
/** @typedef {"stacked" | "apart"} Floors */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** The room round a cell that the board's picture does not draw, in cell widths. */
const MARGIN = 0.6;

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The point a share of the way from one point to another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
export const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * How far a point is toward a convex polygon's outline: 0 at its middle, 1 on it, and more outside.
 * @param {Point} middle
 * @param {number[][]} corners
 * @param {Point} point
 */
export function outwardIn(middle, corners, point) {
  const shares = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    const side = (/** @type {Point} */ to) => (nextX - x) * (to.y - y) - (nextY - y) * (to.x - x);
    return 1 - side(point) / side(middle);
  });
  return Math.max(...shares);
}

/**
 * @param {Point[]} points
 * @param {number} margin
 * @returns {Box}
 */
function boxRound(points, margin) {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
const union = (a, b) => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/**
 * @param {Cell} cell
 * @returns {Place}
 */
const placeOf = ({ name, x, y, floor = 1, corners }) => ({ name, x, y, floor, corners });

export class Places {
  /** @type {Map<string, Place>} */ #byName;
  #laps;
  /** The upper floors that have been set apart, from the lowest. @type {{box: Box, cells: Place[]}[]} */
  lifted = [];

  /**
   * @param {Board} board
   * @param {Floors} floors
   * @param {boolean} hasSpots whether the places where points could be added count too
   */
  constructor(board, floors, hasSpots) {
    const spots = (hasSpots && board.spots) || [];
    this.#laps = board.laps;
    /** About how wide a cell is. */
    this.unit = spots.length > 1 ? Math.min(board.unit, distance(spots[0], spots[1])) : board.unit;
    const places = [...board.cells, ...board.gaps, ...spots].map(placeOf);
    this.#byName = new Map(places.map((place) => [place.name, place]));
    const [left, top, width, height] = board.bounds;
    /** @type {Box} */
    this.box = { left, top, right: left + width, bottom: top + height };
    if (board.gaps.length) this.box = union(this.box, boxRound(board.gaps, MARGIN * this.unit));
    if (spots.length) this.box = union(this.box, boxRound(spots, MARGIN * this.unit));
    if (floors === "apart") this.#setApart(places);
    /** The same for two boards just if their cells lie alike. */
    this.key = JSON.stringify([this.unit, board.laps, floors, places]);
  }

  /**
   * Sets the upper floors side by side, in rows above the ground floor.
   * @param {Place[]} places
   */
  #setApart(places) {
    const gap = 0.3 * this.unit;
    const upper = places.filter(({ floor }) => floor > 1);
    const start = this.box.left;
    const end = this.box.right + 4 * this.unit;
    const corner = { x: start, y: this.box.top - gap };
    for (const cells of Map.groupBy(upper, ({ floor }) => floor).values()) {
      const before = boxRound(cells, MARGIN * this.unit);
      if (corner.x + before.right - before.left > end) Object.assign(corner, { x: start, y: this.box.top - gap });
      for (const cell of cells) {
        cell.x += corner.x - before.left;
        cell.y += corner.y - before.bottom;
      }
      const box = boxRound(cells, MARGIN * this.unit);
      this.lifted.push({ box, cells });
      this.box = union(this.box, box);
      corner.x = box.right + gap;
    }
  }

  /** @param {string} name */
  get(name) {
    return this.#byName.get(name);
  }

  /**
   * The places of those names that the board has.
   * @param {string[]} names
   */
  all(names) {
    return names.flatMap((name) => this.#byName.get(name) ?? []);
  }

  /**
   * A way through some places, in stretches. Where it is shorter round the back, one stretch ends off the board, and
   * the next begins off the opposite side.
   * @param {Point[]} stops
   * @returns {Point[][]}
   */
  stretches(stops) {
    const lapped = (/** @type {number} */ length, /** @type {number} */ lap) =>
      lap && Math.abs(length) > 0.501 * lap ? Math.sign(length) * lap : 0;
    const stretches = [stops.slice(0, 1)];
    for (const [index, to] of stops.slice(1).entries()) {
      const from = stops[index];
      const x = lapped(to.x - from.x, this.#laps[0]);
      const y = lapped(to.y - from.y, this.#laps[1]);
      if (x || y) {
        const reach = (0.7 * this.unit) / Math.max(Math.abs(to.x - x - from.x), Math.abs(to.y - y - from.y));
        stretches.at(-1)?.push(between(from, { x: to.x - x, y: to.y - y }, reach));
        stretches.push([between(to, { x: from.x + x, y: from.y + y }, reach)]);
      }
      stretches.at(-1)?.push(to);
    }
    return stretches;
  }

  /**
   * How large marks on a cell are, as a share of their usual size. A stacked upper cell has less room.
   * @param {Place} place
   */
  scale({ floor }) {
    return floor > 1 && !this.lifted.length ? 0.62 : 1;
  }
}
