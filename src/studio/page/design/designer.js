// The Design tab's part of the state, and the ways in which it changes the text.

import { ask, Refusal } from "../api.js";
import { part, state, update } from "../state.js";
import { rewrite } from "../text.js";

/** @import { Board } from "../api.js" */
/** @typedef {[x: number, y: number]} Spot */
/** @typedef {{dots: {at: Spot, kind: string}[], arrows: {from: Spot, to: Spot, is_curved: boolean}[], faces?: Spot[][], joins?: Spot[][], rings?: number[]}} Sketch */
/** @typedef {{form: string, section: string, role: string, name: string, hint: string, sketch: Sketch, is_rare?: boolean}} Tile */
/** @typedef {{word: string, label: string, is_rare?: boolean}} Choice */
/**
 * @typedef {{control: "switch"}
 *   | {control: "number", number: number | null, least: number, most: number}
 *   | {control: "menu" | "chips", chosen: string[], choices: Choice[]}
 *   | {control: "compass", chosen: string[], choices: Choice[]}
 *   | {control: "shape", spots: {word: string, at: Spot, is_chosen: boolean}[]}
 *   | {control: "region", chosen: string[], choices: Choice[], cells: string[]}
 *   | {control: "line" | "paragraph" | "route", text: string}
 *   | {control: "paint", paint: string, choices: Choice[]}} Control
 */
/** @typedef {{key: string, label: string, blank: string | null, is_given: boolean, is_rare: boolean} & Control} Field */
/**
 * `link` joins it to the phrase before. A movement has the forms of its possible `requirements`.
 * @typedef {Tile & {fields: Field[], link?: "and" | "if" | "then", requirements?: string[]}} Phrase
 */
/**
 * @typedef {object} Card
 * @property {string} id
 * @property {Phrase[]} phrases
 * @property {boolean | null} wins
 * @property {string | null} owner
 * @property {string} [kind] the one that it declares, or in whose block it stands
 * @property {boolean} [goes_by_kind] whether it could stand in such a block
 * @property {boolean} [can_advance]
 * @property {string[]} [sequels] the forms that can be added at its end
 * @property {Choice[]} [copies] the players who could get a region of this name for themselves
 * @property {boolean} is_default
 * @property {boolean} is_removable
 * @property {[start: number, end: number][]} places
 * @property {string} [variant] the one in which it is written
 * @property {string[]} [changes] of a variant's own card, its lines
 */
/** @typedef {{cards: Card[], offers: Tile[], players: Choice[], kinds?: Choice[], rules?: Rules}} Forms */
/** @typedef {{heading: string, paragraphs: string[]}[]} Rules */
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
  /** The id of the button that has unfolded tiles in its card. */
  joining: /** @type {string | null} */ (null),
  /** The id of something new in the panel, until it has been scrolled to. */
  newcomer: /** @type {string | null} */ (null),
  /** Why the last edit of this text was not made. */
  refusal: /** @type {{message: string, source: string, language: string} | null} */ (null),
  /** What the edit that made this text had no room for. */
  loss: /** @type {{words: Record<string, string>, source: string} | null} */ (null),
  /** Which layouts are offered; null for those among which the board's own is. */
  shelf: /** @type {string | null} */ (null),
  /** The cells of the line that is being drawn. */
  route: /** @type {string[]} */ ([]),
  editsUnderWay: 0,
  /** How often a control has had to be put back, for which the panel is drawn again. */
  resets: 0,
  /** What is in the field that is being typed into, and the text that came of it, once there is one. */
  typing: /** @type {{id: string, typed: string, source: string | null} | null} */ (null),
});

/** @param {Board | null | undefined} board */
export const symmetriesOn = (board) => designer.symmetries.filter((name) => board?.symmetries.includes(name));

/**
 * Changes the text by way of the server, in one step that can be undone. Null if that is refused.
 * @param {"paint" | "edit"} route
 * @param {object} order
 * @param {{time: number, isOvertaken: () => boolean}} [key] if it comes of one; a later key may make it needless
 * @returns {Promise<{card?: string | null} | null>}
 */
export async function send(route, order, key) {
  const symmetries = symmetriesOn(state.compiled?.board);
  let reply = null;
  update(designer, { refusal: null, editsUnderWay: designer.editsUnderWay + 1 });
  try {
    await rewrite(async (source, variants) => {
      if (key?.isOvertaken()) return { source };
      reply = await ask(route, { ...order, source, variants, symmetries });
      update(designer, { loss: reply.lost && { words: reply.lost, source: reply.source } });
      return reply;
    }, key?.time);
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

/**
 * Writes each key into the text, so that a reload loses none.
 * @param {string} id of the control
 * @param {Address} address
 * @param {string} typed
 * @param {number} time of the key
 */
export async function typeInto(id, address, typed, time) {
  const typing = { id, typed, source: null };
  update(designer, { typing });
  const isOvertaken = () => designer.typing !== typing && designer.typing?.id === id;
  await send("edit", { edit: "set", ...address, change: { word: typed } }, { time, isOvertaken });
  if (designer.typing === typing) update(designer, { typing: { ...typing, source: state.text } });
}

/**
 * The text lags behind the keys, and drops a space at the end, so a field shows what was typed until
 * something else changes the text.
 * @param {string} id
 */
export function typedInto(id) {
  const { typing } = designer;
  return typing?.id === id && [null, state.text].includes(typing.source) ? typing.typed : null;
}

/**
 * @param {Tile} tile
 * @param {string} [kind] the kind of marble that it is for
 */
export async function add({ form, role, section }, kind) {
  const card = (await send("edit", { edit: "add", form, kind }))?.card;
  if (!card || role === "layout") return;
  update(designer, { newcomer: card, joining: null, picking: { card, phrase: 0, afresh: true } });
  if (kind) update(designer, { section });
}

/**
 * @param {Card} card
 * @param {Tile} tile
 * @param {number} phrase the one that it follows
 */
export async function join({ id: card }, { form }, phrase) {
  update(designer, { joining: null });
  const isJoined = await send("edit", { edit: "join", card, form, phrase });
  if (isJoined) update(designer, { picking: { card, phrase: phrase + 1, afresh: true } });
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
