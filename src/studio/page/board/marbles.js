// What stands on the cells, as the server tells it.

/** @import { Board } from "../api.js" */
/** @import { Travel } from "./travel.js" */
/** @typedef {{colour: number, kind?: string}} Piece */
/** @typedef {Record<string, Piece>} Marbles by their cells */

/**
 * @param {Board} board
 * @returns {Marbles}
 */
export const startOf = ({ cells }) =>
  Object.fromEntries(
    cells.flatMap(({ name, start, kind }) => (typeof start === "number" ? [[name, { colour: start, kind }]] : [])),
  );

/**
 * @param {{marbles: Record<string, number>, kinds?: Record<string, string>}} position
 * @returns {Marbles}
 */
export const marblesOf = ({ marbles, kinds }) =>
  Object.fromEntries(Object.entries(marbles).map(([cell, colour]) => [cell, { colour, kind: kinds?.[cell] }]));

/**
 * Where some travels leave the marbles.
 * @param {Marbles} marbles
 * @param {Travel[]} travels
 */
export function after(marbles, travels) {
  const moved = { ...marbles };
  for (const { path, enters } of travels) if (!enters) delete moved[path[0]];
  for (const { path, leaves, colour, kind, becomes } of travels) {
    if (!leaves) moved[path[path.length - 1]] = becomes ?? { colour, kind };
  }
  return moved;
}

/**
 * A marble's picture, and its name in the page's language.
 * @param {Board} board
 * @param {Piece} piece
 * @returns {{svg: string, label: string}}
 */
export const lookOf = ({ colours, kinds }, { colour, kind }) =>
  kinds?.find(({ name }) => name === kind)?.marbles[colour] ?? colours[colour];
