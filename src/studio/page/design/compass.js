// A button for each of a layout's directions, standing where it points.

import { button, html } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";

/** @import { Board } from "../api.js" */

/** Clockwise from the top. */
const ARROWS = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];

/**
 * @param {string} id each button's id is this and its direction
 * @param {Board} board
 * @param {{label: string, chosen: string[], choose: (name: string) => unknown, middle?: Node}} options
 */
export function compass(id, board, { label, chosen, choose, middle }) {
  const isSixWay = board.directions.length === 6;
  const buttons = board.directions.map(({ name, arrow }) => {
    const eighths = ARROWS.indexOf(arrow);
    const angle = (eighths * Math.PI) / 4;
    const title = say("page-design-direction", { name });
    const place = `${2 - Math.round(Math.cos(angle))} / ${2 + Math.round(Math.sin(angle))}`;
    // On hexagons the slanting ways are steeper, and their buttons close up to a hexagon.
    const lean = isSixWay && eighths % 2 ? Math.sign(Math.sin(2 * angle)) : 0;
    const inward = lean ? -Math.sign(Math.sin(angle)) : 0;
    return button(`${id}-${name}`, icon("arrow"), () => choose(name), {
      class: "icon",
      title,
      "aria-label": title,
      "aria-pressed": chosen.includes(name),
      style: { "grid-area": place, "--turn": `${45 * eighths - 15 * lean}deg`, "--inward": inward },
    });
  });
  return html("div", { class: "compass", role: "group", "aria-label": label }, buttons, middle);
}
