// The solver's result in words.

import { marbleImage } from "../board/view.js";
import { html, note } from "../dom.js";
import { say, translated } from "../words.js";

/** @import { Board } from "../api.js" */
/** @import { Solution } from "./search.js" */

/** @param {number} horizon */
export const horizonNote = (horizon) => horizon > 0 && note(say("page-solve-horizon", { count: horizon }));

/**
 * @param {Board} board
 * @param {Solution} solution
 */
export function verdict(board, solution) {
  const winner = winnerOf(board, solution);
  const words = html("span", {}, wordsOf(board, solution, winner));
  return [
    html("p", { id: "verdict", class: "status" }, winner !== null && marbleImage(board, winner), words),
    winner !== null && solution.line?.includes("swap") && note(say("page-solve-by-person")),
    solution.value === "unknown" && horizonNote(solution.horizon),
  ];
}

/**
 * @param {Board} board
 * @param {Solution} solution
 */
function winnerOf({ players }, { value, colour }) {
  if (value === "win") return colour;
  return value === "loss" && players === 2 ? 1 - colour : null;
}

/**
 * @param {Board} board
 * @param {Solution} solution
 * @param {number | null} winner
 */
function wordsOf({ colours, players }, { value, colour, winners_moves: count }, winner) {
  if (winner !== null) {
    const player = colours[winner].label;
    return count ? say("page-solve-wins-in", { player, count }) : say("page-solve-wins", { player });
  }
  const player = colours[colour].label;
  switch (value) {
    case "solvable":
      return say("page-solve-solvable");
    case "unsolvable":
      return say("page-solve-unsolvable");
    case "draw":
      return players > 2 ? say("page-solve-holds-draw", { player }) : say("page-solve-draw");
    case "loss":
      return say("page-solve-outnumbered", { player });
    default:
      return say("page-solve-unknown");
  }
}

/**
 * Why a puzzle has no solution.
 * @param {Solution} solution
 */
export function proof({ value, reasons }) {
  if (value !== "unsolvable" || !reasons) return null;
  // Lines with a bar in them are the rows of one table, which must not be wrapped.
  const blocks = translated(reasons).match(/(^.*\|.*\n?)+|^.+/gm) ?? [];
  const block = (/** @type {string} */ text) => html(text.includes("|") ? "pre" : "p", {}, text);
  return html("details", { id: "proof", open: true }, html("summary", {}, say("page-solve-why")), blocks.map(block));
}
