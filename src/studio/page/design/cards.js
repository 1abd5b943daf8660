// The cards of a section, and the tiles that add more.

import { marbleImage } from "../board/view.js";
import { button, choice, group, html, note, patchFrom } from "../dom.js";
import { icon } from "../icons.js";
import { update } from "../state.js";
import { spaced } from "../variants.js";
import { say } from "../words.js";
import { control, resetIfRefused, row } from "./controls.js";
import { add, designer, join, rearrange, send } from "./designer.js";
import { liesIn, shownFaults } from "./faults.js";
import { drawSketch } from "./sketch.js";
import { variantParts } from "./variants.js";

/** @import { Scene } from "./controls.js" */
/** @import { Card, Field, Forms, Phrase, Tile } from "./designer.js" */

const FIRST_PLAYER = "players-0";

/**
 * @param {string} section
 * @param {Scene} scene
 */
export const cardsIn = (section, scene) =>
  scene.forms.cards.filter(({ phrases }) => phrases[0].section === section).map((card) => drawCard(card, scene));

/**
 * @param {string} section
 * @param {string} heading
 * @param {Forms} forms
 */
export function tilesIn(section, heading, { offers }) {
  const offered = offers.filter((offer) => offer.section === section);
  const tiles = offered.map((offer) => drawTile("add", offer, () => add(offer)));
  // A few tiles have room to explain themselves.
  return group(heading, html("div", { class: offered.length > 3 ? "offers" : "offers wide" }, tiles));
}

/** @param {string} form a layout's */
const shelfOf = (form) => (form.startsWith("layout tiling") ? "tilings" : "shapes");

/** @param {Forms} forms */
const ownLayout = ({ cards }) => cards.find(({ phrases }) => phrases[0].role === "layout")?.phrases[0].form ?? "";

/** @param {Forms} forms */
const openShelf = (forms) => designer.shelf ?? shelfOf(ownLayout(forms));

/**
 * One shelf at a time, so that the size stays within sight below them. `fillLayouts` puts the tiles on it.
 * @param {Forms} forms
 */
export function layoutShelf(forms) {
  const shelves = ["shapes", "tilings"].map((shelf) =>
    button(`shelf-${shelf}`, say("page-design-shelf", { shelf }), () => update(designer, { shelf }), {
      "aria-pressed": shelf === openShelf(forms),
    }),
  );
  return group(
    null,
    html("div", { class: "segmented", role: "group", "aria-label": say("page-design-shape") }, shelves),
    html("div", { id: "layouts", class: "offers", "data-own": true }),
  );
}

/**
 * Their sketches are most of the panel, and seldom change.
 * @param {Forms} forms
 */
export function fillLayouts(forms) {
  const shelf = document.getElementById("layouts");
  if (!shelf) return;
  const own = ownLayout(forms);
  const open = openShelf(forms);
  const tile = (/** @type {Tile} */ offer) =>
    drawTile("add", offer, () => offer.form === own || add(offer), offer.form === own);
  patchFrom(shelf, [forms.offers, own, open], () =>
    forms.offers.filter(({ role, form }) => role === "layout" && shelfOf(form) === open).map(tile),
  );
}

/**
 * @param {string} verb
 * @param {Tile} tile
 * @param {() => unknown} click
 * @param {boolean} [isChosen]
 */
function drawTile(verb, { form, name, hint, sketch }, click, isChosen) {
  const label = [drawSketch(sketch), html("span", {}, html("b", {}, name), html("small", {}, hint))];
  return button(`${verb}-${form.replaceAll(" ", "-")}`, label, click, {
    title: hint || null,
    "aria-pressed": isChosen,
  });
}

/**
 * @param {Card} card
 * @param {Scene} scene
 */
function drawCard(card, scene) {
  const { id, phrases, wins } = card;
  const conditions = scene.forms.offers.filter(({ role }) => role === "condition");
  const joinable = (/** @type {Tile} */ tile) => drawTile("join", tile, () => join(card, tile));
  const fault = shownFaults().find((fault) => liesIn(fault, card));
  return html(
    "section",
    { id, class: `card form ${phrases[0].role}`, "data-default": card.is_default, "data-fault": fault?.severity },
    card.variant && html("span", { class: "from-variant" }, icon("variants"), spaced(card.variant)),
    phrases.map((_, index) => [
      index > 0 && html("p", { class: "and" }, say("page-design-and")),
      phrase(card, index, scene),
    ]),
    card.changes && variantParts(card, card.changes),
    footer(card, scene.forms),
    wins !== null &&
      designer.joining === id &&
      html("div", { id: "conditions", class: "offers" }, conditions.map(joinable)),
    card.is_default && note(say("page-design-default")),
  );
}

/**
 * @param {Card} card
 * @param {number} index
 * @param {Scene} scene
 */
function phrase(card, index, scene) {
  const { fields, hint, name, role } = card.phrases[index];
  const draw = (/** @type {Field} */ field) => row(field, { card: card.id, phrase: index, field: field.key }, scene);
  const rare = fields.filter((field) => field.is_rare);
  const given = rare.filter((field) => field.is_given).length;
  const summary = html(
    "summary",
    {},
    say("page-design-rare"),
    given > 0 && html("span", { class: "count" }, `${given}`),
  );
  return html(
    "div",
    { class: "phrase" },
    name && !(role === "layout" && fields.length) && header(card, index, scene),
    fields.filter((field) => !field.is_rare && field.key !== "name").map(draw),
    rare.length > 0 && html("details", {}, summary, rare.map(draw)),
    !name && hint && note(hint),
  );
}

/**
 * A colour or a region goes by the name that it has been given.
 * @param {Card} card
 * @param {number} index
 * @param {Scene} scene
 */
function header(card, index, scene) {
  const phrase = card.phrases[index];
  const own = phrase.fields.find(({ key }) => key === "name");
  const heading = own
    ? control(own, { card: card.id, phrase: index, field: own.key }, scene)
    : html("div", {}, html("h4", {}, phrase.name), phrase.hint && note(phrase.hint));
  const title = say("page-design-remove", { name: own?.control === "line" ? own.text : phrase.name });
  const remove = () => rearrange({ edit: "remove", card: card.id, phrase: index });
  const attributes = { class: "icon quiet", title, "aria-label": title };
  return html(
    "header",
    {},
    portrait(phrase, scene),
    heading,
    phrase.role === "neutral" && html("span", { class: "faint" }, say("page-design-neutral")),
    phrase.role === "player" && card.id !== FIRST_PLAYER && earlierButton(card),
    card.is_removable && button(`${card.id}-remove-${index}`, icon("trash"), remove, attributes),
  );
}

/** @param {Card} card */
function earlierButton({ id }) {
  const title = say("page-design-earlier");
  const advance = () => rearrange({ edit: "advance", card: id });
  return button(`${id}-earlier`, icon("arrow"), advance, { class: "icon quiet", title, "aria-label": title });
}

/**
 * @param {Phrase} phrase
 * @param {Scene} scene
 */
function portrait({ role, fields: [first], sketch }, { board }) {
  const colour = board.colours.findIndex(({ label }) => first?.control === "line" && label === first.text);
  if (role === "variant") return icon("variants");
  return ["player", "neutral"].includes(role) && colour >= 0 ? marbleImage(board, colour) : drawSketch(sketch);
}

/**
 * Whom a rule is for, and whether a goal wins or loses.
 * @param {Card} card
 * @param {Forms} forms
 */
function footer({ id, phrases, wins, owner }, { players }) {
  if (!["rule", "condition"].includes(phrases[0].role)) return null;
  /** @type {[string, string][]} */
  const owners = players.map(({ word, label }) => [word, say("page-design-only", { player: label })]);
  owners.unshift(["", say("page-design-everyone")]);
  const chosen = players.find(({ word }) => word.toLowerCase() === owner?.toLowerCase())?.word ?? "";
  const assign = (/** @type {string} */ player) =>
    resetIfRefused(rearrange({ edit: "assign", card: id, player: player || null }));
  const outcome = (/** @type {string} */ name, /** @type {string} */ label) => {
    const decide = () => send("edit", { edit: "decide", card: id, wins: name === "wins" });
    return button(`${id}-${name}`, label, decide, { "aria-pressed": wins === (name === "wins") });
  };
  const isJoining = designer.joining === id;
  const toggleJoining = () => update(designer, { joining: isJoining ? null : id, newcomer: "conditions" });
  return html(
    "footer",
    {},
    wins !== null &&
      html(
        "div",
        { class: "segmented" },
        outcome("wins", say("page-design-wins")),
        outcome("loses", say("page-design-loses")),
      ),
    (players.length > 1 || owner) &&
      choice(`${id}-owner`, owners, chosen, assign, { "aria-label": say("page-design-owner") }),
    wins !== null &&
      button(`${id}-join`, [icon("plus"), say("page-design-and")], toggleJoining, {
        class: "quiet",
        title: say("page-design-join"),
        "aria-expanded": isJoining,
      }),
  );
}
