// The cards of a section, and the tiles that add more.

import { marbleImage } from "../board/view.js";
import { button, group, html, note, patchFrom } from "../dom.js";
import { icon } from "../icons.js";
import { update } from "../state.js";
import { spaced } from "../variants.js";
import { say } from "../words.js";
import { control, row } from "./controls.js";
import { add, designer, rearrange } from "./designer.js";
import { liesIn, shownFaults } from "./faults.js";
import { footer, requiring } from "./footer.js";
import { drawTile, jointButton, jointTiles } from "./joining.js";
import { drawSketch } from "./sketch.js";
import { variantParts } from "./variants.js";

/** @import { Scene } from "./controls.js" */
/** @import { Card, Field, Forms, Phrase, Tile } from "./designer.js" */

const LINKS = { and: "page-design-and", if: "page-design-only-if", then: "page-design-then" };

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
  const offered = offers.filter((offer) => offer.section === section && offer.role !== "requirement");
  const draw = (/** @type {Tile} */ offer) => drawTile("add", offer, () => add(offer));
  const usual = offered.filter((offer) => !offer.is_rare).map(draw);
  const rare = offered.filter((offer) => offer.is_rare).map(draw);
  return group(
    heading,
    // A few tiles have room to explain themselves, and so have those that are folded away.
    html("div", { class: usual.length > 3 ? "offers" : "offers wide" }, usual),
    rare.length > 0 &&
      html(
        "details",
        { id: `more-${section}`, class: "more-offers" },
        html("summary", {}, say("page-design-more-offers", { section })),
        html("div", { class: "offers wide" }, rare),
      ),
  );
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
 * @param {Card} card
 * @param {Scene} scene
 */
function drawCard(card, scene) {
  const { id, phrases } = card;
  const fault = shownFaults().find((fault) => liesIn(fault, card));
  return html(
    "section",
    { id, class: `card form ${phrases[0].role}`, "data-default": card.is_default, "data-fault": fault?.severity },
    card.variant && html("span", { class: "from-variant" }, icon("variants"), spaced(card.variant)),
    phrases.map((_, index) => [...linkBefore(card, index, scene.forms), phrase(card, index, scene)]),
    card.changes && variantParts(card, card.changes),
    footer(card, scene.forms),
    card.is_default && note(say("page-design-default")),
  );
}

/**
 * The word between two phrases. Where a part of a turn ends, more can be required of it.
 * @param {Card} card
 * @param {number} index
 * @param {Forms} forms
 */
function linkBefore(card, index, forms) {
  const { link } = card.phrases[index];
  if (!link) return [];
  const word = html("p", { class: `link ${link}` }, say(LINKS[link]));
  if (link !== "then") return [word];
  const joint = requiring(card, index - 1);
  return [jointButton(joint), jointTiles(joint, forms), word];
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
    portrait(card, phrase, scene),
    heading,
    index === 0 && card.kind && phrase.role === "rule" && marbleImage(scene.board, 0, card.kind),
    phrase.role === "neutral" && html("span", { class: "faint" }, say("page-design-neutral")),
    card.can_advance && earlierButton(card),
    (card.is_removable || index > 0) && button(`${card.id}-remove-${index}`, icon("trash"), remove, attributes),
  );
}

/** @param {Card} card */
function earlierButton({ id, phrases }) {
  const title = phrases[0].role === "player" ? say("page-design-earlier") : say("page-design-sooner");
  const advance = () => rearrange({ edit: "advance", card: id });
  return button(`${id}-earlier`, icon("arrow"), advance, { class: "icon quiet", title, "aria-label": title });
}

/**
 * @param {Card} card
 * @param {Phrase} phrase
 * @param {Scene} scene
 */
function portrait({ kind }, { role, fields: [first], sketch }, { board }) {
  const colour = board.colours.findIndex(({ label }) => first?.control === "line" && label === first.text);
  if (role === "variant") return icon("variants");
  if (role === "kind") return marbleImage(board, 0, kind);
  return ["player", "neutral"].includes(role) && colour >= 0 ? marbleImage(board, colour) : drawSketch(sketch);
}
