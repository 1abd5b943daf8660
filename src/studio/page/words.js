// The page's words. They are entries of the program's Fluent catalogues, which the server sends parsed.

import { state } from "./state.js";

/** @typedef {(string | {variable: string} | {by: string, variants: Record<string, Pattern>, default: string})[]} Pattern */
/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, Record<string, Pattern>>} */
let catalogues = {};

/** @param {typeof catalogues} all by the code of their language */
export function setCatalogues(all) {
  catalogues = all;
}

/**
 * Each language's code, and its name for itself.
 * @returns {[string, string][]}
 */
export const languages = () =>
  Object.entries(catalogues).map(([code, words]) => [code, fill(words["page-autonym"], {})]);

/**
 * The first of some tags, such as `hu-HU`, that has a catalogue.
 * @param {string[]} tags
 */
export const firstSpoken = (tags) => tags.map((tag) => tag.split("-")[0]).find((code) => code in catalogues) ?? "en";

/**
 * @param {string} id
 * @param {Values} [values]
 */
export function say(id, values = {}) {
  const pattern = catalogues[state.language]?.[id];
  return pattern ? fill(pattern, values) : id;
}

/** @param {Record<string, string>} translations what the server has worded in every language */
export const translated = (translations) => translations[state.language];

/**
 * @param {Pattern} pattern
 * @param {Values} values
 * @returns {string}
 */
function fill(pattern, values) {
  const pieces = pattern.map((piece) => {
    if (typeof piece === "string") return piece;
    if ("variable" in piece) return values[piece.variable]?.toLocaleString(state.language);
    const value = values[piece.by];
    const plural = typeof value === "number" ? new Intl.PluralRules(state.language).select(value) : value;
    const key = [value, plural].find((key) => Object.hasOwn(piece.variants, key)) ?? piece.default;
    return fill(piece.variants[key], values);
  });
  return pieces.join("");
}
