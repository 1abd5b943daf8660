// The search for puzzles, and the worksheet that it has found under the board's present rules.

import { Job } from "../api.js";
import { causeOf } from "../problems.js";
import { part, update } from "../state.js";
import { headway, underWay } from "../test/starter.js";

/** @import { News } from "../api.js" */
/** @import { Current } from "../state.js" */
/** @import { UnderWay } from "../test/starter.js" */
/**
 * @typedef {object} Puzzle
 * @property {string[]} moves from the start
 * @property {string[]} solution
 * @property {number} in how many of its moves are the solver's own
 * @property {number} grade
 * @property {number} seat who is to move
 * @property {Record<string, string>} task
 * @property {Record<string, string> | null} notes what its picture cannot show
 * @property {string} svg
 */
/** @typedef {{puzzles: Puzzle[], shortage: Record<string, string> | null}} Found */

const IDLE = {
  /** The rules that the rest is about. */
  rulesStamp: "",
  seed: 0,
  /** @type {UnderWay | null} */ running: null,
  /** @type {Found | null} */ found: null,
  error: "",
};

const search = part("puzzle-search", { ...IDLE });

/**
 * Nothing, unless the last search was under these rules.
 * @param {Current} now
 */
export function searchOf(now) {
  if (search.rulesStamp === now.rulesStamp) return search;
  if (search.running) forgetSearch();
  return IDLE;
}

/**
 * Each search under the same rules takes the next seed, and so finds other puzzles.
 * @param {Current} now
 * @param {object} wishes
 */
export async function startSearch(now, wishes) {
  const seed = searchOf(now).seed + 1;
  forgetSearch();
  const job = new Job({ ...now.text, ...wishes, seed, task: "puzzles" });
  update(search, { rulesStamp: now.rulesStamp, seed, running: underWay(job) });
  const hear = (/** @type {News} */ { result = null, share }) =>
    search.running && update(search, { found: result, running: { job, ...headway(search.running, share) } });
  try {
    const found = await job.result(hear);
    if (search.running?.job === job) update(search, { running: null, found: found ?? search.found });
  } catch (error) {
    if (search.running?.job === job) update(search, { running: null, error: causeOf(error) });
  }
}

/** Keeps what has been found so far. */
export function abandon() {
  search.running?.job.drop();
  update(search, { running: null });
}

export function forgetSearch() {
  abandon();
  update(search, IDLE);
}
