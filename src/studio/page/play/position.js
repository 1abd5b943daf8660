// What the server says of a game after some moves.

import { painted, Query } from "../api.js";
import { current } from "../state.js";

/** @import { Travel } from "../board/travel.js" */
/** @import { Current } from "../state.js" */

/**
 * Cells to point at: all that are needed, and at least one.
 * @typedef {object} Pick
 * @property {number} prompt a place in the position's `prompts`
 * @property {string[]} needed
 * @property {string[]} optional
 * @property {boolean} is_ordered whether the optional cells count only in their order
 * @property {boolean} follows_travel whether the move's first marble has been set down by now
 */
/** @typedef {{picks: Pick[], is_fallback: boolean}} Gesture */
/** @typedef {{caption: string, travels: Travel[], gestures: Gesture[]}} Manner */
/** @typedef {{text: string, manners: Manner[]}} Move */
/** @typedef {{reasons: string[], cells: string[], lines: string[][], occurrences: number[]}} Ending */
/**
 * @typedef {object} Position
 * @property {Record<string, number>} marbles
 * @property {number | null} to_move
 * @property {number | null} winner
 * @property {{standing: string[]}[]} seats
 * @property {Move[]} moves
 * @property {string[]} prompts
 * @property {number[]} movers who made each move so far
 * @property {{caption: string, travels: Travel[]} | null} last
 * @property {Ending | null} ending
 * @property {string[]} goals
 * @property {string} rules
 */

/** The picture of an edited board goes first, but a move never waits. @type {Query<Position>} */
const query = new Query("position", () => (latest?.rulesStamp === current()?.rulesStamp ? null : painted()));
/** @type {{key: string, rulesStamp: string, position: Position} | null} */
let latest = null;

/**
 * The same for two games just if they have the same rules and moves.
 * @param {Current} now
 * @param {string[]} moves
 */
export const keyOf = (now, moves) => [now.rulesStamp, ...moves].join(" ");

/**
 * `position` is null until the server has answered for these very rules and moves. Meanwhile `recent` is the last
 * position under these rules, for the parts of a panel that would only flicker without one.
 * @param {Current} now
 * @param {string[]} moves
 */
export function positionAfter(now, moves) {
  const key = keyOf(now, moves);
  const { value, error } = query.of({ ...now.text, moves });
  if (value) latest = { key, rulesStamp: now.rulesStamp, position: value };
  return {
    key,
    error,
    position: latest?.key === key ? latest.position : null,
    recent: latest?.rulesStamp === now.rulesStamp ? latest.position : null,
  };
}
