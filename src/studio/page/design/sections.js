// The parts of a game, and the buttons that open them.

import { button, html } from "../dom.js";
import { icon } from "../icons.js";
import { update } from "../state.js";
import { say } from "../words.js";
import { designer } from "./designer.js";

/** @type {{name: string, picture: import("../icons.js").IconName, label: string, offer?: string}[]} */
export const SECTIONS = [
  { name: "board", picture: "hexagon", label: "page-design-board" },
  { name: "grooves", picture: "groove", label: "page-design-grooves" },
  { name: "players", picture: "players", label: "page-design-players", offer: "page-design-add" },
  { name: "regions", picture: "pick", label: "page-design-regions", offer: "page-design-add" },
  { name: "moves", picture: "hop", label: "page-design-moves", offer: "page-design-add-move" },
  { name: "goals", picture: "flag", label: "page-design-goals", offer: "page-design-add-goal" },
  { name: "start", picture: "marbles", label: "page-design-start", offer: "page-design-add" },
  { name: "sheet", picture: "sheet", label: "page-design-sheet" },
  { name: "variants", picture: "variants", label: "page-variants", offer: "page-design-add" },
];

/**
 * @param {string} section
 * @param {string | null} [newcomer] the id of a card to scroll to
 */
export function openSection(section, newcomer = null) {
  update(designer, { section, newcomer, picking: null, joining: null, refusal: null, route: [] });
  document.getElementById("panel")?.scrollTo(0, 0);
}

export function sectionBar() {
  const buttons = SECTIONS.map(({ name, picture, label }) =>
    button(`design-${name}-section`, [icon(picture), say(label)], () => openSection(name), {
      "aria-pressed": designer.section === name,
    }),
  );
  return html("div", { id: "sections", role: "group", "aria-label": say("page-design-sections") }, buttons);
}
