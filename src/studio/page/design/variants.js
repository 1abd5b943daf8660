// What Design shows of variants: which one is being changed, and what each changes.

import { button, html, note } from "../dom.js";
import { icon } from "../icons.js";
import { isSameChoice, state } from "../state.js";
import { choose, offeredVariants, spaced } from "../variants.js";
import { say } from "../words.js";
import { rearrange } from "./designer.js";
import { openSection } from "./sections.js";

/** @import { Card } from "./designer.js" */

/** Says where the forms and the brushes write, if there is more than one place. */
export function target() {
  if (!offeredVariants().length) return null;
  const name = state.variants.at(-1);
  if (!name) return html("p", { id: "target", class: "callout" }, say("page-design-target-board"));
  return html(
    "div",
    { id: "target", class: "callout in-variant" },
    icon("variants"),
    html("p", {}, say("page-design-target-variant", { name: spaced(name) })),
    button("target-board", say("page-no-variant"), () => choose([]), { title: say("page-design-to-board") }),
  );
}

/**
 * @param {Card} card a variant's own
 * @param {string[]} changes
 */
export function variantParts({ id, phrases }, changes) {
  const [field] = phrases[0].fields;
  const name = field.control === "line" ? field.text : "";
  const line = (/** @type {string} */ change, /** @type {number} */ line) => {
    const [first, ...rest] = change.split("\n");
    const title = say("page-design-remove", { name: first });
    const revert = () => rearrange({ edit: "revert", card: id, line });
    return html(
      "li",
      {},
      html("code", {}, rest.length ? `${first} … ${rest.at(-1)?.trim()}` : first),
      button(`${id}-revert-${line}`, icon("close"), revert, { class: "icon quiet", title, "aria-label": title }),
    );
  };
  const change = () => {
    choose([name]);
    openSection("goals");
  };
  const attributes = { class: isSameChoice(state.variants, [name]) ? "primary" : null };
  return [
    changes.length ? html("ul", { class: "changes" }, changes.map(line)) : note(say("page-design-no-changes")),
    button(`${id}-change`, [icon("design"), say("page-design-change-variant")], change, attributes),
  ];
}
