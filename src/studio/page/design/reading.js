// What stands beside the board: the rules in words, and whatever is wrong with them.

import { html, note } from "../dom.js";
import { isCompiled } from "../state.js";
import { say } from "../words.js";
import { drawFault, shownFaults } from "./faults.js";

/** @import { Forms, Rules } from "./designer.js" */

/**
 * The last rules hold the place for a moment, and fade if the new ones are slow.
 * @param {Forms | null} forms
 * @param {boolean} isOutdated
 * @param {import("../dom.js").Child} news what came of the last edit
 */
export function reading(forms, isOutdated, news) {
  const faults = shownFaults();
  const callouts = faults.map((fault) => drawFault(fault, forms));
  return html(
    "div",
    { id: "design-reading", tabindex: 0, role: "group", "aria-label": say("page-design-rules") },
    html("div", { id: "design-news" }, news),
    html("div", { id: "design-faults", "aria-busy": !isCompiled() }, callouts),
    faults[0]?.severity === "error"
      ? note(say("page-design-no-rules"))
      : html("div", { id: "design-rules", "aria-busy": isOutdated }, forms?.rules?.map(section)),
  );
}

/** @param {Rules[number]} rules */
const section = ({ heading, paragraphs }) =>
  html(
    "section",
    {},
    html("h3", {}, heading),
    paragraphs.map((paragraph) => html("p", {}, paragraph)),
  );
