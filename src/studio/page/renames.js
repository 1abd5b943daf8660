// Follows a variant through a change of its name, be it made by a form, by typing or by Undo.

import { renameGames } from "./play/game.js";
import { state } from "./state.js";
import { choose } from "./variants.js";

/** The variants of each text that Undo or Redo may come back to. @type {Map<string, string[]>} */
const namesIn = new Map();
/** Those of the text that was last compiled. @type {string[]} */
let lastNames = [];

/**
 * What each name has become. A new name in the place of one that is gone is a rename.
 * @param {string[]} before
 * @param {string[]} after
 */
function renaming(before, after) {
  const isLikeForLike = before.length === after.length && new Set(before).size === new Set(after).size;
  return (/** @type {string} */ name) => {
    const heir = after[before.indexOf(name)];
    return isLikeForLike && heir && !after.includes(name) && !before.includes(heir) ? heir : name;
  };
}

export function forgetNames() {
  namesIn.clear();
  lastNames = [];
}

/**
 * Learns the variants of a text that has been compiled, and lets their games follow them.
 * @param {string} text
 * @param {string[]} names
 * @param {string[]} history the texts that can come back
 */
export function noteNames(text, names, history) {
  const reachable = new Set([...history, state.text]);
  for (const known of namesIn.keys()) if (!reachable.has(known)) namesIn.delete(known);
  namesIn.set(text, names);
  const renamed = renaming(lastNames, names);
  if (lastNames.some((name) => renamed(name) !== name)) renameGames(renamed);
  lastNames = names;
}

/**
 * Notes what an edit has made of the choice, since Undo may come before the new text is compiled.
 * @param {{source: string, variants: string[]}} before
 * @param {{source: string, variants: string[], card?: string | null}} after
 */
export function noteEdit(before, after) {
  const names = namesIn.get(before.source) ?? [];
  // A variant that is added is chosen in place of another too, but the text then has both.
  if (!after.card) namesIn.set(after.source, names.map(renaming(before.variants, after.variants)));
}

/**
 * Keeps the same variants chosen in a text that is about to come back.
 * @param {string} text
 */
export function keepChoiceIn(text) {
  const renamed = renaming(namesIn.get(state.text) ?? [], namesIn.get(text) ?? []);
  if (state.wished.some((name) => renamed(name) !== name)) choose(state.wished.map(renamed));
}
