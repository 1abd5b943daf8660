// What the Test and Invent tabs share: what can be tried on a board, and how running work looks.

import { Query } from "../api.js";
import { button, html } from "../dom.js";
import { state } from "../state.js";
import { say } from "../words.js";

/** @import { Job } from "../api.js" */
/** @import { Current } from "../state.js" */
/** @typedef {Record<string, string>} Translations the same words in each language */
/** @typedef {{claim: string, words: string, is_stated: boolean}} Claim */
/** @typedef {{craft: "grooves"} | {craft: "pegs", size: number, most: number}} Craft */
/** @typedef {{games: number, claims: Claim[], invent: Craft | null}} Offer */

/** @type {Query<Offer>} */
const offers = new Query("trials");

/** @param {Current} now */
export const offerFor = (now) => offers.of(now.text);

/**
 * Results hold for every board with the same key. They name the players, so the names count too.
 * @param {Current} now
 */
export const rulesKey = (now) => [now.rulesStamp, ...now.board.colours.map((colour) => colour.name)].join(" ");

/**
 * The second click of a double click would meet whatever the first has put in its place.
 * @param {() => unknown} act
 */
export const oncePerClick = (act) => (/** @type {MouseEvent} */ event) => event.detail <= 1 && act();

/**
 * A button that starts some work, and under it, while that runs, its progress and Stop.
 * @param {{label: string, isReady: boolean, start: () => unknown, abandon: () => unknown}} work
 *   `abandon` stands in for stopping while there is no server to tell
 * @param {{share: number, job: Job} | null} running
 */
export function starter({ label, isReady, start, abandon }, running) {
  return [
    button("run", label, oncePerClick(start), { class: "primary", disabled: !isReady || running !== null }),
    running &&
      html(
        "div",
        { class: "under-way" },
        html("progress", { id: "share", value: running.share, "aria-label": label }),
        button("stop", say("page-stop"), () => (state.isOnline ? running.job.stop() : abandon())),
      ),
  ];
}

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
