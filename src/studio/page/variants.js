// The choice among the text's variants, which every tab follows.

import { Query, sleep } from "./api.js";
import { isCompiled, state, update } from "./state.js";
import { recall, remember } from "./storage.js";

/** @import { Diagnostic } from "./api.js" */
/** @typedef {{choices: {variants: string[], stamp: string | null}[], diagnostics: Diagnostic[]}} Survey */

/** Milliseconds for which the other variants wait, so that the chosen one is drawn first. */
const PAUSE = 150;

/** @type {Query<Survey>} */
const surveys = new Query("variants", () => sleep(PAUSE));

/** @param {string[]} variants */
export function choose(variants) {
  update(state, { variants, wished: variants });
  remember("variants", variants.length ? variants : null);
}

/** Takes up the choice that was kept with the board that is being opened. */
export function recallChoice() {
  const kept = recall("variants");
  const variants = Array.isArray(kept) ? kept.map(String) : [];
  update(state, { variants, wished: variants });
}

/** All that the text has. */
export const offeredVariants = () => state.compiled?.variants ?? [];

/** Each variant alone; null until it is known for the text as it stands. */
export function survey() {
  if (!state.compiled || !isCompiled()) return null;
  const { source, name } = state.compiled.text;
  return surveys.of({ source, name }).value;
}

/** The mistakes inside the variants that are not chosen. */
export function otherMistakes() {
  const all = offeredVariants().length ? (survey()?.diagnostics ?? []) : [];
  return all.filter(({ variant = "" }) => !state.variants.includes(variant));
}

/**
 * A name as it is shown.
 * @param {string} name
 */
export const spaced = (name) => name.replaceAll("_", " ");
