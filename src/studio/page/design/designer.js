// The Design tab's part of the state, and the ways in which it changes the text.

import { ask, Refusal } from "../api.js";
import { part, state, update } from "../state.js";
import { rewrite } from "../text.js";

/** @import { Board } from "../api.js" */
/** @typedef {[x: number, y: number]} Spot */
/** @typedef {{dots: {at: Spot, kind: string}[], arrows: {from: Spot, to: Spot, is_curved: boolean}[]}} Sketch */
/** @typedef {{form: string, section: string, role: string, name: string, hint: string, sketch: Sketch}} Tile */
/** @typedef {{word: string, label: string}} Choice */
/**
 * @typedef {{control: "switch"}
 *   | {control: "number", number: number | null, least: number, most: number}
 *   | {control: "menu" | "chips", chosen: string[], choices: Choice[]}
 *   | {control: "compass", chosen: string[]}
 *   | {control: "region", chosen: string[], choices: Choice[], cells: string[]}
 *   | {control: "line" | "paragraph", text: string}
 *   | {control: "paint", paint: string, choices: Choice[]}} Control
 */
/** @typedef {{key: string, label: string, blank: string | null, is_given: boolean, is_rare: boolean} & Control} Field */
/** @typedef {Tile & {fields: Field[]}} Phrase */
/**
 * @typedef {object} Card
 * @property {string} id
 * @property {Phrase[]} phrases
 * @property {boolean | null} wins
 * @property {string | null} owner
 * @property {boolean} is_default
 * @property {boolean} is_removable
 */
/** @typedef {{cards: Card[], offers: Tile[], players: Choice[]}} Forms */
/** @typedef {{card: string, phrase: number, field: string}} Address */
/**
 * The field whose cells are being picked on the board. Without `field` it is the first that needs cells.
 * @typedef {{card: string, phrase: number, field?: string, afresh: boolean}} Picking
 */

export const designer = part("design", {
  section: "board",
  /** The brush that was last taken in each section. */
  brushes: /** @type {Record<string, string>} */ ({}),
  symmetries: /** @type {string[]} */ ([]),
  picking: /** @type {Picking | null} */ (null),
  /** The goal for which another condition is being chosen. */
  joining: /** @type {string | null} */ (null),
  /** The id of something new in the panel, until it has been scrolled to. */
  newcomer: /** @type {string | null} */ (null),
  /** Why the last edit of this text was not made. */
  refusal: /** @type {{message: string, source: string, language: string} | null} */ (null),
  editsUnderWay: 0,
});

/** @param {Board | null | undefined} board */
export const symmetriesOn = (board) => designer.symmetries.filter((name) => board?.symmetries.includes(name));

/**
 * Changes the text by way of the server, in one step that can be undone. Null if that is refused.
 * @param {"paint" | "edit"} route
 * @param {object} order
 * @returns {Promise<{card?: string | null} | null>}
 */
export async function send(route, order) {
  const symmetries = symmetriesOn(state.compiled?.board);
  let reply = null;
  update(designer, { refusal: null, editsUnderWay: designer.editsUnderWay + 1 });
  try {
    await rewrite(async (source) => (reply = await ask(route, { ...order, source, symmetries })).source);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    update(designer, { refusal: { message: error.message, source: state.text, language: state.language } });
  } finally {
    update(designer, { editsUnderWay: designer.editsUnderWay - 1 });
  }
  return reply;
}

/**
 * @param {Address} address
 * @param {object | "clear"} change
 */
export const setField = (address, change) => send("edit", { edit: "set", ...address, change });

/** @param {Tile} tile */
export async function add({ form, role }) {
  const card = (await send("edit", { edit: "add", form }))?.card;
  if (!card || role === "layout") return;
  update(designer, { newcomer: card, joining: null, picking: { card, phrase: 0, afresh: true } });
}

/**
 * @param {Card} card
 * @param {Tile} tile
 */
export async function join({ id: card, phrases }, { form }) {
  update(designer, { joining: null });
  const isJoined = await send("edit", { edit: "join", card, form });
  if (isJoined) update(designer, { picking: { card, phrase: phrases.length, afresh: true } });
}

/**
 * An edit after which the cards of a form may be numbered otherwise.
 * @param {object} edit
 */
export function rearrange(edit) {
  update(designer, { picking: null, joining: null });
  return send("edit", edit);
}

/**
 * The field that the board now stands for, if there is one.
 * @param {Forms | null} forms
 * @returns {{address: Address, cells: string[]} | null}
 */
export function pickedField(forms) {
  if (!designer.picking) return null;
  const { card, phrase, field: key } = designer.picking;
  const fields = forms?.cards.find(({ id }) => id === card)?.phrases[phrase]?.fields ?? [];
  const field = fields.find((field) => field.control === "region" && (key ? field.key === key : field.blank === null));
  return field?.control === "region" ? { address: { card, phrase, field: field.key }, cells: field.cells } : null;
}
