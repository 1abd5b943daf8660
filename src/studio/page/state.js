// The page's one state. All that is on the screen is drawn from it, and only `update` changes it.

/** @import { Board, Compiled, Text } from "./api.js" */

/**
 * The open board, which may be a file of the studio's folder.
 * @typedef {object} OpenFile
 * @property {string} name a path in the folder, or a plain word for a board that is not a file
 * @property {string} title the name without its folders and ending
 * @property {string} base the text that was opened or last saved
 * @property {string | null} stamp the state of the file then; null if there was none
 * @property {boolean} isMissing whether the file has gone since, so that the text is all there is of it
 */
/**
 * A text without errors, and what it means.
 * @typedef {object} Current
 * @property {Text} text
 * @property {string} stamp changes with anything in the board
 * @property {string} rulesStamp changes only with its rules, and with the choice of variants
 * @property {Board} board
 */

export const state = {
  language: "en",
  tab: "design",
  isOnline: true,
  isTextFolded: false,
  /** @type {OpenFile} */
  file: { name: "", title: "", base: "", stamp: null, isMissing: false },
  /** How many boards have been opened. Saving one under another name does not count. */
  openings: 0,
  text: "",
  /** The variants that were chosen, in their order. The text may lack one for a moment, while it is typed. */
  wished: /** @type {string[]} */ ([]),
  /** Those of them that the text has. */
  variants: /** @type {string[]} */ ([]),
  /**
   * The last answer, which may be to an earlier text.
   * @type {(Compiled & {text: Text, language: string}) | null}
   */
  compiled: null,
  /** @type {Record<string, object>} */
  parts: {},
};

/** @type {(() => unknown)[]} */
const observers = [];
/** @type {(() => unknown)[]} */
let views = [];
let isScheduled = false;

/**
 * Adds a part to the state.
 * @template {object} T
 * @param {string} name
 * @param {T} initial
 * @returns {T}
 */
export const part = (name, initial) => (state.parts[name] = initial);

/**
 * Changes the state, or a part of it.
 * @template {object} T
 * @param {T} target
 * @param {Partial<T>} changes
 */
export function update(target, changes) {
  Object.assign(target, changes);
  redraw();
}

/** Draws the page once, after all the changes of this moment. */
export function redraw() {
  if (isScheduled || !views.length) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    for (const step of [...observers, ...views]) {
      // A bug in one part must not take Save and the text down with it.
      try {
        step();
      } catch (error) {
        reportError(error);
      }
    }
  });
}

/** @param {() => unknown} observer runs before each drawing, whichever tab is open */
export function observe(observer, { first = false } = {}) {
  if (first) observers.unshift(observer);
  else observers.push(observer);
}

/**
 * Waits until the state is so, or the server is away, since then it may never be.
 * @param {() => boolean} isSo
 */
export async function until(isSo) {
  while (state.isOnline && !isSo()) await new Promise((wake) => sleepers.push(wake));
}

/** @type {((value?: unknown) => void)[]} */
const sleepers = [];
observe(() => sleepers.splice(0).forEach((wake) => wake()));

/** @param {(() => unknown)[]} all each draws a piece of the page */
export function startDrawing(all) {
  views = all;
  redraw();
}

/**
 * @param {string[]} some
 * @param {string[]} others
 */
export const isSameChoice = (some, others) => some.join() === others.join();

/** Whether `state.compiled` is of the text and the choice as they stand. */
export function isCompiled() {
  const text = state.compiled?.text;
  return text?.source === state.text && text.name === state.file.title && isSameChoice(text.variants, state.variants);
}

/**
 * What the files of a choice are called: `abalone-quick`. A result that an earlier release kept has no variants.
 * @param {Text} text
 */
export const stemOf = ({ name, variants = [] }) => [name, ...variants].join("-");

/**
 * Null while the text has an error or has not been checked, so that no earlier board passes for it.
 * @returns {Current | null}
 */
export function current() {
  if (!state.compiled || !isCompiled()) return null;
  const { text, stamp, rules_stamp: rulesStamp, board } = state.compiled;
  return stamp && rulesStamp && board ? { text, stamp, rulesStamp, board } : null;
}
