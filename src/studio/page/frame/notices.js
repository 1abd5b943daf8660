// The banners under the header, and the passing news at the foot.

import { button, byId, html, patch, withCode } from "../dom.js";
import { icon } from "../icons.js";
import { notices, resolve } from "../problems.js";
import { state } from "../state.js";
import { say } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Problem } from "../problems.js" */

export function renderNotices() {
  const problems = [...notices.problems].map(([key, problem]) => problemBanner(key, problem));
  patch(byId("problems"), !state.isOnline && banner("offline", say("page-offline")), problems);
  patch(byId("news"), withCode(notices.news));
}

/**
 * @param {string} id
 * @param {string} message
 * @param {Child[]} controls
 */
const banner = (id, message, ...controls) =>
  html("div", { id, class: "banner", role: "alert" }, icon("warning"), html("p", {}, withCode(message)), ...controls);

/**
 * @param {string} key
 * @param {Problem} problem
 */
function problemBanner(key, { message, remedies }) {
  const close = { class: "icon quiet", "aria-label": say("page-close"), title: say("page-close") };
  return banner(
    `problem-${key}`,
    message(),
    remedies.map(({ id, label, act }) => button(`${key}-${id}`, label(), () => act())),
    button(`${key}-close`, icon("close"), () => resolve(key), close),
  );
}
