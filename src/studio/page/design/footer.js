// The foot of a card: whom it is for, whether a goal wins or loses, and what can be added to it.

import { button, choice, html } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { resetIfRefused } from "./controls.js";
import { add, join, rearrange, send } from "./designer.js";
import { jointButton, jointTiles } from "./joining.js";

/** @import { Card, Choice, Forms } from "./designer.js" */
/** @import { Joint } from "./joining.js" */

/** No name has a space, so no player's begins like this. */
const OF_KIND = "kind ";

/**
 * @param {Card} card
 * @param {Forms} forms
 */
export function footer(card, forms) {
  const { role } = card.phrases[0];
  if (!["rule", "condition", "region", "kind"].includes(role)) return null;
  const joints = jointsOf(card);
  return [
    html(
      "footer",
      {},
      card.wins !== null && outcomes(card),
      role !== "kind" && ownerMenu(card, forms),
      joints.map(jointButton),
      card.copies?.map((player) => copyButton(card, player)),
    ),
    ...joints.map((joint) => jointTiles(joint, forms)),
  ];
}

/**
 * What can be required of the part of a move that a phrase belongs to.
 * @param {Card} card
 * @param {number} index
 * @returns {Joint}
 */
export function requiring(card, index) {
  const phrase = card.phrases.findLastIndex(({ requirements }, place) => requirements && place <= index);
  return {
    id: `${card.id}-if-${phrase}`,
    label: say("page-design-if"),
    title: say("page-design-if-title"),
    forms: card.phrases[phrase]?.requirements ?? [],
    choose: (tile) => join(card, tile, index),
  };
}

/**
 * @param {Card} card
 * @returns {Joint[]}
 */
function jointsOf(card) {
  const { id, phrases, wins, sequels: forms = [] } = card;
  const last = phrases.length - 1;
  /** @type {Joint["choose"]} */
  const choose = (tile) => join(card, tile, last);
  if (phrases[0].role === "kind") {
    const [label, title] = [say("page-design-kind-rule"), say("page-design-kind-rule-title")];
    return [{ id: `${id}-rule`, label, title, forms, choose: (tile) => add(tile, card.kind) }];
  }
  if (wins !== null) {
    return [{ id: `${id}-join`, label: say("page-design-and"), title: say("page-design-join"), forms, choose }];
  }
  const then = {
    id: `${id}-then`,
    label: say("page-design-then"),
    title: say("page-design-then-title"),
    forms,
    choose,
  };
  return [requiring(card, last), then];
}

/** @param {Card} card */
function outcomes({ id, wins }) {
  const outcome = (/** @type {string} */ name, /** @type {string} */ label) => {
    const decide = () => send("edit", { edit: "decide", card: id, wins: name === "wins" });
    return button(`${id}-${name}`, label, decide, { "aria-pressed": wins === (name === "wins") });
  };
  return html(
    "div",
    { class: "segmented" },
    outcome("wins", say("page-design-wins")),
    outcome("loses", say("page-design-loses")),
  );
}

/**
 * @param {Card} card
 * @param {Forms} forms
 */
function ownerMenu({ id, owner, kind, goes_by_kind: goesByKind }, { players, kinds = [] }) {
  const sorts = goesByKind || kind ? kinds : [];
  /** @type {[string, string][]} */
  const options = [["", sorts.length ? say("page-design-plain") : say("page-design-everyone")]];
  for (const { word, label } of players.length > 1 || owner ? players : []) {
    options.push([word, say("page-design-only", { player: label })]);
  }
  for (const { word, label } of sorts) options.push([OF_KIND + word, say("page-design-of-kind", { kind: label })]);
  const written = (kind ? OF_KIND + kind : owner)?.toLowerCase();
  const [chosen] = options.find(([value]) => value.toLowerCase() === written) ?? [""];
  const assign = (/** @type {string} */ value) => {
    const whose = value.startsWith(OF_KIND) ? { kind: value.slice(OF_KIND.length) } : { player: value || null };
    return resetIfRefused(rearrange({ edit: "assign", card: id, ...whose }));
  };
  const attributes = { "aria-label": say("page-design-owner") };
  return options.length > 1 && choice(`${id}-owner`, options, chosen, assign, attributes);
}

/**
 * @param {Card} card a region's
 * @param {Choice} player
 */
function copyButton({ id }, { word, label }) {
  const copy = () => rearrange({ edit: "copy", card: id, player: word });
  const title = say("page-design-copy-title", { player: label });
  return button(`${id}-copy-${word}`, [icon("plus"), label], copy, { class: "quiet joint", title });
}
