// What stands beside the board: the rules in words, and whatever is wrong with them.

import { Query } from "../api.js";
import { html, note, withCode } from "../dom.js";
import { current, isCompiled, state } from "../state.js";
import { say } from "../words.js";
import { drawFault, shownFaults } from "./faults.js";

/** @import { Forms } from "./designer.js" */
/** @typedef {{heading: string, paragraphs: string[]}[]} Rules */

/** @type {Query<Rules>} */
let rules = new Query("rules");

export function forgetRules() {
  rules = new Query("rules");
}

/** @param {Forms | null} forms */
export function reading(forms) {
  const faults = shownFaults();
  const callouts = faults.map((fault) => drawFault(fault, forms));
  return html(
    "div",
    { id: "design-reading", tabindex: 0, role: "group", "aria-label": say("page-design-rules") },
    html("div", { id: "design-faults", "aria-busy": !isCompiled() }, callouts),
    faults[0]?.severity === "error" ? note(say("page-design-no-rules")) : inWords(),
  );
}

/** The last rules hold the place for a moment, and fade if the new ones are slow. */
function inWords() {
  const text = state.compiled?.ok ? state.compiled.text : null;
  if (!text) return null;
  const { value, previous, error } = rules.of(text);
  if (error) return html("p", { class: "callout error" }, withCode(error));
  const sections = (value ?? previous ?? []).map(({ heading, paragraphs }) =>
    html(
      "section",
      {},
      html("h3", {}, heading),
      paragraphs.map((paragraph) => html("p", {}, paragraph)),
    ),
  );
  return html("div", { id: "design-rules", "aria-busy": !value || !current() }, sections);
}
