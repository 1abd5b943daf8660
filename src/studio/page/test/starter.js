// Long work in the Test, Invent and Puzzles tabs: the button that starts it, its progress, and Stop.

import { button, html, note } from "../dom.js";
import { state } from "../state.js";
import { say } from "../words.js";

/** @import { Job } from "../api.js" */
/**
 * @typedef {object} UnderWay
 * @property {Job} job
 * @property {number} share from 0 to 1
 * @property {number} began by `performance.now`
 */

/** Milliseconds before which the pace says too little of the time that is left. */
const SETTLING = 5000;

/**
 * @param {Job} job
 * @returns {UnderWay}
 */
export const underWay = (job) => ({ job, share: 0, began: performance.now() });

/**
 * The share falls only when a restarted server begins the work again, and then so does the clock.
 * @param {UnderWay} work
 * @param {number} share
 */
export const headway = (work, share) => ({ share, began: share < work.share ? performance.now() : work.began });

/**
 * The second click of a double click would meet whatever the first has put in its place.
 * @param {() => unknown} act
 */
export const oncePerClick = (act) => (/** @type {MouseEvent} */ event) => event.detail <= 1 && act();

/**
 * A button that starts some work, and under it, while that runs, its progress and Stop.
 * @param {{label: string, isReady: boolean, start: () => unknown, abandon: () => unknown}} work
 *   `abandon` stands in for stopping while there is no server to tell
 * @param {UnderWay | null} running
 */
export function starter({ label, isReady, start, abandon }, running) {
  return [
    button("run", label, oncePerClick(start), { class: "primary", disabled: !isReady || running !== null }),
    running &&
      html(
        "div",
        { class: "under-way" },
        html(
          "div",
          {},
          html("progress", { id: "share", value: running.share, "aria-label": label }),
          timeLeft(running),
        ),
        button("stop", say("page-stop"), () => (state.isOnline ? running.job.stop() : abandon())),
      ),
  ];
}

/** @param {UnderWay} work */
function timeLeft({ share, began }) {
  const spent = performance.now() - began;
  if (!state.isOnline || share === 0 || spent < SETTLING) return null;
  const minutes = Math.round((spent / share - spent) / 60_000);
  return note(say("page-test-time-left", { minutes }));
}
