// What stands beside the board: the rules in words, and whatever is wrong with them.

import { Query } from "../api.js";
import { html, note, withCode } from "../dom.js";
import { current, isCompiled, state } from "../state.js";
import { say } from "../words.js";

/** @import { Diagnostic } from "../api.js" */
/** @typedef {{heading: string, paragraphs: string[]}[]} Rules */

/** More would push the rules out of sight, and the text lists them all. */
const MOST_FAULTS = 3;

/** @type {Query<Rules>} */
let rules = new Query("rules");

export function forgetRules() {
  rules = new Query("rules");
}

export function reading() {
  const all = state.compiled?.diagnostics ?? [];
  const errors = all.filter(({ severity }) => severity === "error");
  const faults = (errors.length ? errors : all).slice(0, MOST_FAULTS);
  return html(
    "div",
    { id: "design-reading", tabindex: 0, role: "group", "aria-label": say("page-design-rules") },
    html("div", { id: "design-faults", "aria-busy": !isCompiled() }, faults.map(fault)),
    errors.length > 0 ? note(say("page-design-no-rules")) : inWords(),
  );
}

/** @param {Diagnostic} diagnostic */
function fault({ severity, message, help }) {
  const parts = [html("b", {}, withCode(message)), " ", html("span", {}, withCode(help))];
  return html("p", { class: `callout ${severity}` }, parts);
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
