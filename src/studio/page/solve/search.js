// The solver's search, and what it has found for one position.

import { Job } from "../api.js";
import { causeOf } from "../problems.js";
import { part, update } from "../state.js";

/** @import { News } from "../api.js" */
/** @import { Part } from "../play/position.js" */
/** @import { Current } from "../state.js" */
/** @import { Value, Worth } from "./worth.js" */
/**
 * @typedef {object} Solution
 * @property {Value} value from the side of `seat`
 * @property {number} seat a person, by the colour that they began with
 * @property {number} colour the one that this person has now
 * @property {number} horizon nobody can force a win within so many moves
 * @property {number | null} winners_moves
 * @property {string[]} [line]
 * @property {Part[][]} line_parts those of each of its moves
 * @property {Record<string, string> | null} reasons
 * @property {(Worth & {move: string})[]} moves those whose worth is known
 */

const IDLE = {
  /** The position that the rest is about. */
  key: "",
  /** @type {Job | null} */ job: null,
  /** @type {Solution | null} */ solution: null,
  nodes: 0,
  horizon: 0,
  error: "",
};

const search = part("search", { ...IDLE });

/**
 * What is known of a position, which is nothing unless the last search was of it.
 * @param {string} key
 */
export function searchOf(key) {
  if (search.key === key) return search;
  if (search.job) forgetSearch();
  return IDLE;
}

/**
 * @param {Current} now
 * @param {string[]} moves
 * @param {string[]} parts
 * @param {string} key
 */
export async function startSearch(now, moves, parts, key) {
  forgetSearch();
  const job = new Job({ ...now.text, moves, parts, task: "solve" });
  update(search, { key, job });
  const hear = (/** @type {News} */ { result = null, nodes = 0, horizon = 0 }) =>
    update(search, { solution: result, nodes, horizon });
  try {
    const solution = await job.result(hear);
    if (search.job === job) update(search, { job: null, solution: solution ?? search.solution });
  } catch (error) {
    if (search.job === job) update(search, { job: null, error: causeOf(error) });
  }
}

/** Keeps what has been found so far. */
export const stopSearch = () => search.job?.stop();

export function forgetSearch() {
  search.job?.drop();
  update(search, IDLE);
}
