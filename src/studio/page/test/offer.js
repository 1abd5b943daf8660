// What the Test and Invent tabs share: what can be tried on a board, and how results are kept.

import { Query } from "../api.js";
import { part } from "../state.js";

/** @import { Current } from "../state.js" */
/** @typedef {Record<string, string>} Translations the same words in each language */
/** @typedef {{claim: string, words: string, is_stated: boolean}} Claim */
/** @typedef {{craft: "grooves"} | {craft: "pegs", size: number, most: number}} Craft */
/** @typedef {{games: number, claims: Claim[], invent: Craft | null}} Offer */

/** @type {Query<Offer>} */
const offers = new Query("trials");

/** `within` is the number of moves for claims of a quick win, if those are wanted. */
export const wanted = part("offer", { within: /** @type {number | null} */ (null) });

/** @param {Current} now */
export const offerFor = (now) => offers.of({ ...now.text, within: wanted.within });

/**
 * Results hold for every board with the same key. They name the players, so the names count too.
 * @param {Current} now
 */
export const rulesKey = (now) => [now.rulesStamp, ...now.board.colours.map((colour) => colour.name)].join(" ");

/**
 * The first few of some results, as many as leave the browser's store its room for unsaved texts.
 * @template T
 * @param {T[]} results
 */
export function fewEnoughToStore(results) {
  let room = 300_000;
  return results.filter((result) => (room -= JSON.stringify(result).length) >= 0);
}

/**
 * A label, as the start of a line.
 * @param {string} words
 */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);
