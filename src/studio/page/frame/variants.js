// The strip under the tabs, in which a board's variants are chosen.

import { button, byId, html, patch, tick } from "../dom.js";
import { icon } from "../icons.js";
import { part, state, update } from "../state.js";
import { choose, offeredVariants, otherMistakes, spaced } from "../variants.js";
import { say } from "../words.js";

const strip = part("strip", { isCombining: false });

export function renderVariants() {
  const root = byId("variants");
  const offered = offeredVariants();
  root.hidden = !offered.length;
  if (root.hidden) return patch(root);

  const chosen = state.variants;
  const isCombining = offered.length > 1 && (strip.isCombining || chosen.length > 1);
  const mistakes = [...(state.compiled?.diagnostics ?? []), ...otherMistakes()];
  const chip = (/** @type {(typeof offered)[number]} */ { name, about }) => {
    const place = chosen.indexOf(name);
    const toggled = place < 0 ? [...chosen, name] : chosen.toSpliced(place, 1);
    const isFaulty = mistakes.some(({ variant, severity }) => variant === name && severity === "error");
    const label = [
      isCombining && place >= 0 && html("span", { class: "order" }, String(place + 1)),
      spaced(name),
      isFaulty &&
        html("span", { class: "faulty", role: "img", "aria-label": say("page-variant-faulty") }, icon("warning")),
    ];
    const click = () => choose(isCombining ? toggled : [name]);
    return button(`choose-${name}`, label, click, { "aria-pressed": place >= 0, title: about || null });
  };
  const combine = (/** @type {boolean} */ isCombining) => {
    update(strip, { isCombining });
    if (!isCombining) choose(chosen.slice(0, 1));
  };
  patch(
    root,
    html("h3", { id: "variants-heading" }, say("page-variants")),
    html(
      "div",
      { class: "chips", role: "group", "aria-labelledby": "variants-heading" },
      button("no-variant", say("page-no-variant"), () => choose([]), { "aria-pressed": !chosen.length }),
      offered.map(chip),
    ),
    offered.length > 1 && tick("combine", say("page-combine"), isCombining, combine),
  );
}
