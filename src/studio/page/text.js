// The board's text: one history for typing, painting and the forms alike, and the compiler that follows it.

import { ask, Refusal } from "./api.js";
import { resolve } from "./problems.js";
import { Queue } from "./queue.js";
import { forgetNames, keepChoiceIn, noteEdit, noteNames } from "./renames.js";
import { isCompiled, isSameChoice, observe, part, redraw, state, until, update } from "./state.js";
import { choose } from "./variants.js";

/** @import { Compiled, Text } from "./api.js" */

/** Keys pressed within so many milliseconds of each other are undone together. */
const BURST = 700;

export const history = part("history", { past: /** @type {string[]} */ ([]), future: /** @type {string[]} */ ([]) });

const rewrites = new Queue();
let rewritesUnderWay = 0;
let typedAt = -Infinity;
let isCompiling = false;

/**
 * Begins another board's text. If it is a draft, Undo goes back to what it began as.
 * @param {string} text
 * @param {string} base
 */
export function loadText(text, base) {
  typedAt = -Infinity;
  forgetNames();
  update(history, { past: base && base !== text ? [base] : [], future: [] });
  update(state, { text, compiled: null });
}

/**
 * Changes the text, in one step that can be undone.
 * @param {string} text
 */
export function replaceText(text) {
  typedAt = -Infinity;
  if (text === state.text) return;
  update(history, { past: [...history.past, state.text], future: [] });
  update(state, { text });
}

/**
 * @param {string} text
 * @param {number} time of the key, in milliseconds
 */
export function typeText(text, time) {
  if (text === state.text) return;
  if (time - typedAt > BURST) replaceText(text);
  else update(state, { text });
  typedAt = time;
}

/**
 * Changes the text by way of the server. Changes wait for each other, and one that typing has
 * overtaken is made again on the new text. One that another board has overtaken is dropped.
 * @param {(source: string, variants: string[]) => Promise<{source: string, variants?: string[]}>} change
 * @param {number} [keyTime] if the change comes of a key, so that it is undone with the keys round it
 */
export function rewrite(change, keyTime) {
  const { openings } = state;
  const apply = (/** @type {string} */ text) => (keyTime === undefined ? replaceText(text) : typeText(text, keyTime));
  rewritesUnderWay++;
  const done = rewrites.add(async () => {
    while (state.openings === openings) {
      const { text: source, variants } = state;
      const changed = await change(source, variants);
      if (state.openings !== openings || state.text !== source) continue;
      if (changed.variants && !isSameChoice(changed.variants, variants)) {
        noteEdit({ source, variants }, { ...changed, variants: changed.variants });
        choose(changed.variants);
      }
      return apply(changed.source);
    }
  });
  return done.finally(() => {
    rewritesUnderWay--;
    redraw();
  });
}

/** Waits until what has been painted, or typed into a form, is in the text. */
export function caughtUp() {
  const field = document.activeElement;
  // A name or a number is handed in only when its field is left.
  if (field instanceof HTMLInputElement) {
    field.blur();
    field.focus({ preventScroll: true });
  }
  return until(() => rewritesUnderWay === 0);
}

export function undo() {
  const text = history.past.at(-1);
  if (text !== undefined) travel(text, history.past.slice(0, -1), [...history.future, state.text]);
}

export function redo() {
  const text = history.future.at(-1);
  if (text !== undefined) travel(text, [...history.past, state.text], history.future.slice(0, -1));
}

/**
 * @param {string} text
 * @param {string[]} past
 * @param {string[]} future
 */
function travel(text, past, future) {
  typedAt = -Infinity;
  keepChoiceIn(text);
  update(history, { past, future });
  update(state, { text });
}

export async function tidy() {
  await rewrite((source) => ask("format", { source }));
  resolve("refusal");
}

/**
 * A text that the server will not even read has that as its one mistake.
 * @param {Text} text
 * @returns {Promise<Compiled>}
 */
async function compile(text) {
  try {
    return await ask("compile", text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message } = error;
    const mistake = {
      severity: "error",
      code: "too-large",
      message,
      help: "",
      start: 0,
      end: 0,
      suggestion: null,
      cells: [],
    };
    return { ok: false, stamp: null, rules_stamp: null, tokens: [], diagnostics: [mistake], board: null, variants: [] };
  }
}

/** One request runs at a time; whatever is typed meanwhile goes into the next. */
async function keepCompiled() {
  const { language, openings } = state;
  if (isCompiling || !openings || (isCompiled() && state.compiled?.language === language)) return;
  isCompiling = true;
  const text = { source: state.text, name: state.file.title, variants: state.variants };
  const compiled = await compile(text).finally(() => (isCompiling = false));
  if (state.openings !== openings) return redraw();
  const names = compiled.variants.map(({ name }) => name);
  noteNames(text.source, names, [...history.past, ...history.future]);
  // The answer for a variant that the text lacks is only a complaint, and is not shown.
  const isOffered = (/** @type {string} */ name) => names.includes(name);
  if (state.text === text.source) update(state, { variants: state.wished.filter(isOffered) });
  update(state, text.variants.every(isOffered) ? { compiled: { ...compiled, text, language } } : {});
}

observe(keepCompiled);
