// What the server says of a game after some moves.

import { painted, Query } from "../api.js";
import { current } from "../state.js";
import { translated } from "../words.js";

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
/** @typedef {{text: string, kind: string, manners: Manner[]}} Move where turns have parts, one part */
/** @typedef {{text: string, captions: Record<string, string>, travels: Travel[]}} Part */
/**
 * A turn of which some parts have been made.
 * @typedef {object} Begun
 * @property {Part[]} parts
 * @property {string | null} move the whole turn, if it may end here
 */
/** @typedef {{reasons: string[], cells: string[], lines: string[][], occurrences: number[]}} Ending */
/**
 * @typedef {object} Position
 * @property {Record<string, number>} marbles
 * @property {Record<string, string>} [kinds]
 * @property {number | null} to_move
 * @property {number | null} winner
 * @property {{standing: string[], person?: number}[]} seats by colour; `person` holds it, if another began with it
 * @property {boolean} [swapped]
 * @property {boolean} [has_parts] whether `moves` are only the next parts of a turn
 * @property {Begun} [begun]
 * @property {Move[]} moves
 * @property {string[]} prompts
 * @property {number[]} movers the person who made each move so far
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
 * @param {string[]} parts those of the next turn that have been made
 */
export const keyOf = (now, moves, parts) => [now.rulesStamp, ...moves, "|", ...parts].join(" ");

/**
 * Who holds a colour. A person is known by the colour that they began with.
 * @param {Position} position
 * @param {number} colour
 */
export const personOf = ({ seats }, colour) => seats[colour].person ?? colour;

/**
 * The turn that has been begun, if nothing can be added to it.
 * @param {Position | null} position
 */
export const finishedTurn = (position) => (position && !position.moves.length && position.begun?.move) || null;

/** @param {Part[]} parts */
export const captionOf = (parts) => parts.map(({ captions }) => translated(captions)).join(" ");

/**
 * `position` is null until the server has answered for these very rules and moves. Meanwhile `recent` is the last
 * position under these rules, for the parts of a panel that would only flicker without one.
 * @param {Current} now
 * @param {string[]} moves
 * @param {string[]} parts
 */
export function positionAfter(now, moves, parts) {
  const key = keyOf(now, moves, parts);
  const { value, error } = query.of({ ...now.text, moves, parts });
  if (value) latest = { key, rulesStamp: now.rulesStamp, position: value };
  return {
    key,
    error,
    position: latest?.key === key ? latest.position : null,
    recent: latest?.rulesStamp === now.rulesStamp ? latest.position : null,
  };
}
