// Tiles, and the buttons that unfold some of them inside a card, to add to it.

import { button, html } from "../dom.js";
import { icon } from "../icons.js";
import { update } from "../state.js";
import { designer } from "./designer.js";
import { drawSketch } from "./sketch.js";

/** @import { Forms, Tile } from "./designer.js" */
/**
 * @typedef {object} Joint
 * @property {string} id of its button
 * @property {string} label
 * @property {string} title
 * @property {string[]} forms those that it offers
 * @property {(tile: Tile) => unknown} choose
 */

/**
 * @param {string} verb
 * @param {Tile} tile
 * @param {() => unknown} click
 * @param {boolean} [isChosen]
 */
export function drawTile(verb, { form, name, hint, sketch }, click, isChosen) {
  const label = [drawSketch(sketch), html("span", {}, html("b", {}, name), html("small", {}, hint))];
  return button(`${verb}-${form.replaceAll(" ", "-")}`, label, click, {
    title: hint || null,
    "aria-pressed": isChosen,
  });
}

/** @param {Joint} joint */
export function jointButton({ id, label, title, forms }) {
  const isOpen = designer.joining === id;
  const toggle = () => update(designer, { joining: isOpen ? null : id, newcomer: "conditions" });
  const attributes = { class: "quiet joint", title, "aria-expanded": isOpen };
  return forms.length > 0 && button(id, [icon("plus"), label], toggle, attributes);
}

/**
 * Nothing unless its button has been pressed.
 * @param {Joint} joint
 * @param {Forms} forms
 */
export function jointTiles({ id, forms, choose }, { offers }) {
  if (designer.joining !== id) return null;
  const offered = forms.flatMap((key) => offers.filter(({ form }) => form === key));
  const tiles = offered.map((tile) => drawTile("join", tile, () => choose(tile)));
  return html("div", { id: "conditions", class: "offers" }, tiles);
}
