// Failures, which stay on the screen until they are dealt with, and good news, which passes.

import { Refusal } from "./api.js";
import { part, update } from "./state.js";
import { say } from "./words.js";

/** @typedef {{id: string, label: () => string, act: () => unknown}} Remedy */
/**
 * Its words are functions, so that they follow the language.
 * @typedef {{message: () => string, remedies: Remedy[]}} Problem
 */

export const notices = part("notices", { problems: /** @type {Map<string, Problem>} */ (new Map()), news: "" });

/**
 * @param {string} key a later problem with the same key takes this one's place
 * @param {() => string} message
 * @param {Remedy[]} [remedies]
 */
export function report(key, message, remedies = []) {
  update(notices, { problems: new Map(notices.problems).set(key, { message, remedies }) });
}

/** @param {string[]} keys */
export function resolve(...keys) {
  const problems = new Map([...notices.problems].filter(([key]) => !keys.includes(key)));
  if (problems.size < notices.problems.size) update(notices, { problems });
}

/**
 * Why something failed, in a sentence.
 * @param {unknown} error
 */
export const causeOf = (error) =>
  error instanceof Refusal ? error.message : say("page-bug", { detail: String(error) });

let newsTimer = 0;

/** @param {string} news */
export function notify(news) {
  update(notices, { news });
  clearTimeout(newsTimer);
  const readingTime = Math.max(4000, 70 * news.length);
  newsTimer = setTimeout(() => update(notices, { news: "" }), readingTime);
}

/** @param {unknown} error */
function reportUncaught(error) {
  const key = error instanceof Refusal ? "refusal" : "bug";
  // A bug in a view is met again each time that the page is drawn, and a report draws it.
  if (key === "bug" && notices.problems.has(key)) return;
  report(key, () => causeOf(error));
}

addEventListener("error", (event) => event.error && reportUncaught(event.error));
addEventListener("unhandledrejection", (event) => {
  reportUncaught(event.reason);
  // Once it is shown, a refusal is no fault of the page's.
  if (event.reason instanceof Refusal) event.preventDefault();
});
