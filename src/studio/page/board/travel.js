// How a marble looks on its way.

import { between } from "./places.js";

/** @import { Point } from "./places.js" */
/**
 * @typedef {object} Travel
 * @property {number} colour
 * @property {string[]} path never empty
 * @property {boolean} enters whether it comes onto the board
 * @property {boolean} leaves
 * @property {boolean} hops
 */

/**
 * How long some travels take together, in milliseconds.
 * @param {Travel[]} travels
 */
export function durationOf(travels) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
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
export function keyframes({ enters, leaves, hops }, stretches) {
  const stops = stretches.flat();
  const offBoard = new Set(stretches.slice(1).flatMap((stretch, index) => [stretches[index].at(-1), stretch[0]]));
  // A rolling marble makes half a turn a cell, and comes to rest upright.
  const turnAt = (/** @type {number} */ index) => (hops ? 0 : (index + 1 - stops.length) / 2);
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
