// How a marble looks on its way.

import { between } from "./places.js";

/** @import { Piece } from "./marbles.js" */
/** @import { Point } from "./places.js" */
/**
 * @typedef {object} Travel
 * @property {number} colour
 * @property {string} [kind]
 * @property {Piece} [becomes] what it is at the end, if it is flipped or promoted
 * @property {string[]} path never empty
 * @property {boolean} enters whether it comes onto the board
 * @property {boolean} leaves
 * @property {boolean} hops
 */

/** Milliseconds for a marble to turn on its edge, and as many to lie down again as another. */
const HALF_TURN = 150;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const halfTurnDuration = () => (isStill() ? 0 : HALF_TURN);

/**
 * Whether a marble only changes, where it stands.
 * @param {Travel} travel
 */
export const isFlip = ({ path, enters, leaves, becomes }) =>
  Boolean(becomes) && path.length === 1 && !enters && !leaves;

/**
 * How long some travels take together, in milliseconds.
 * @param {Travel[]} travels
 */
export function durationOf(travels) {
  if (isStill()) return 0;
  const steps = Math.max(0, ...travels.map(({ path, hops }) => (path.length - 1) * (hops ? 3 : 1)));
  return Math.min(1400, 230 + 85 * steps);
}

/** @param {Point} point */
const frame = ({ x, y }, { scale = 1, turn = 0, opacity = 1 } = {}) => ({
  transform: `translate(${x}px, ${y}px) scale(${scale}) rotate(${turn}turn)`,
  opacity,
});

/**
 * @param {Travel} travel
 * @param {Point[][]} stretches its path, which is cut where it goes round the back
 */
export function keyframes({ enters, leaves, hops, kind }, stretches) {
  const stops = stretches.flat();
  const offBoard = new Set(stretches.slice(1).flatMap((stretch, index) => [stretches[index].at(-1), stretch[0]]));
  // A rolling marble makes half a turn a cell, and comes to rest upright. One with a kind's sign on it slides.
  const turnAt = (/** @type {number} */ index) => (hops || kind ? 0 : (index + 1 - stops.length) / 2);
  const frames = stops.flatMap((stop, index) => {
    const next = stops[index + 1];
    const here = frame(stop, { turn: turnAt(index), opacity: offBoard.has(stop) ? 0 : 1 });
    const isLeap = hops && next && !offBoard.has(stop) && !offBoard.has(next);
    return isLeap ? [here, frame(between(stop, next, 0.5), { scale: 1.4 })] : [here];
  });
  if (enters) frames.unshift(frame(stops[0], { scale: 1.5, turn: turnAt(0), opacity: 0 }));
  const end = stops[stops.length - 1];
  if (leaves) frames.push(frame(end), frame(end, { scale: 0.3, opacity: 0 }));
  return frames;
}
