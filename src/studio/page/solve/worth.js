// How the worth of a move is shown: on the board, in a list and in the legend.

import { html } from "../dom.js";
import { say } from "../words.js";

/** @import { Badge } from "../board/marks.js" */
/** @import { Choice } from "../play/selection.js" */
/** @typedef {"win" | "solvable" | "draw" | "unknown" | "loss" | "unsolvable"} Value */
/** @typedef {{value: Value, plies?: number | null}} Worth */
/** @typedef {{sign: string, fill: string, ink: string, meaning: string}} Look */

const GOOD = { fill: "#2c6e31", ink: "white" };
const BAD = { fill: "#b3261e", ink: "white" };

/**
 * From the best to the worst.
 * @type {Record<Value, Look>}
 */
const LOOKS = {
  win: { sign: "+", ...GOOD, meaning: "page-solve-legend-win" },
  solvable: { sign: "✓", ...GOOD, meaning: "page-solve-legend-solvable" },
  draw: { sign: "=", fill: "#16466b", ink: "white", meaning: "page-solve-legend-draw" },
  unknown: { sign: "?", fill: "#d9d3c3", ink: "#1d2127", meaning: "page-solve-legend-unknown" },
  loss: { sign: "−", ...BAD, meaning: "page-solve-legend-loss" },
  unsolvable: { sign: "✗", ...BAD, meaning: "page-solve-legend-unsolvable" },
};
/** For a win where another move wins sooner, so that the best moves stand out. */
const SLOWER = { sign: "+", fill: "#cfe6cb", ink: "#1d4a21", meaning: "page-solve-legend-slower" };
/** For a cell where moves of different worth begin. */
const MIXED = { sign: "…", fill: "#f2c14e", ink: "#1d2127", meaning: "page-solve-legend-mixed" };

/** @type {Worth} */
const UNKNOWN = { value: "unknown" };

/** @param {Worth} worth */
const labelOf = ({ value, plies }) => LOOKS[value].sign + (plies ?? "");

/**
 * @param {Look} look
 * @param {string} label
 */
const chip = ({ fill, ink }, label) => html("span", { class: "worth", style: { "--fill": fill, "--on": ink } }, label);

export class Worths {
  #byMove;
  /** How long the quickest known win takes. */
  #quickest;

  /** @param {(Worth & {move: string})[]} known */
  constructor(known) {
    this.#byMove = new Map(known.map((worth) => [worth.move, worth]));
    const wins = known.filter(({ value }) => value === "win");
    this.#quickest = Math.min(...wins.map(({ plies }) => plies ?? Infinity));
  }

  /** @param {Worth} worth */
  #lookOf({ value, plies }) {
    return value === "win" && plies && plies > this.#quickest ? SLOWER : LOOKS[value];
  }

  get hasSlowerWins() {
    return [...this.#byMove.values()].some((worth) => this.#lookOf(worth) === SLOWER);
  }

  /**
   * @param {Choice} choice
   * @returns {Worth}
   */
  of({ move }) {
    return this.#byMove.get(move.text) ?? UNKNOWN;
  }

  /**
   * The best first: a quick win before a slow one, and a slow loss before a quick one.
   * @param {Choice[]} choices
   */
  sorted(choices) {
    const ranks = Object.keys(LOOKS);
    const length = (/** @type {Worth} */ { plies }) => plies ?? Number.MAX_SAFE_INTEGER;
    return choices.toSorted((one, other) => {
      const [a, b] = [this.of(one), this.of(other)];
      const longer = length(a) - length(b);
      return ranks.indexOf(a.value) - ranks.indexOf(b.value) || (a.value === "loss" ? -longer : longer);
    });
  }

  /** @param {Choice} choice */
  chip(choice) {
    const worth = this.of(choice);
    return chip(this.#lookOf(worth), labelOf(worth));
  }

  /**
   * A cell's badge says only what is true of every move that goes on through it.
   * @param {string} cell
   * @param {Choice[]} choices
   * @returns {Badge}
   */
  badge(cell, choices) {
    const worths = this.sorted(choices).map((choice) => this.of(choice));
    const [best] = worths;
    const look = worths.every(({ value }) => value === best.value) ? this.#lookOf(best) : MIXED;
    const isAlike = worths.every((worth) => labelOf(worth) === labelOf(best));
    return { badge: cell, text: isAlike ? labelOf(best) : look.sign, fill: look.fill, ink: look.ink };
  }
}

/**
 * @param {boolean} isPuzzle
 * @param {Worths} worths
 * @param {Badge[]} badges those on the board
 */
export function legend(isPuzzle, worths, badges) {
  const wins = worths.hasSlowerWins ? [LOOKS.win, SLOWER] : [LOOKS.win];
  const looks = isPuzzle ? [LOOKS.solvable, LOOKS.unsolvable] : [...wins, LOOKS.draw, LOOKS.loss];
  const mixed = badges.some(({ text }) => text === MIXED.sign) ? [MIXED] : [];
  const entry = (/** @type {Look} */ look) => html("li", {}, chip(look, look.sign), say(look.meaning));
  return html(
    "div",
    { id: "legend" },
    html("ul", {}, [...looks, LOOKS.unknown, ...mixed].map(entry)),
    badges.some(({ text }) => text.length > 1) && html("p", { class: "faint" }, say("page-solve-legend-number")),
  );
}
