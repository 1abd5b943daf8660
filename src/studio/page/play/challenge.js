// A puzzle that is being tried in Play: how it stands, and its card.

import { bar, button, html } from "../dom.js";
import { icon } from "../icons.js";
import { state, update } from "../state.js";
import { say, translated } from "../words.js";
import { challenge, setMoves } from "./game.js";

/** @import { Challenge } from "./game.js" */
/** @import { Position } from "./position.js" */

/**
 * Less than 0 once the player has gone on past the puzzle's length.
 * @param {Challenge} puzzle
 * @param {Position} position
 */
const movesLeft = (puzzle, { movers }) =>
  puzzle.in - movers.slice(puzzle.moves.length).filter((seat) => seat === puzzle.seat).length;

/**
 * What the computer must know to hold out as long as it can, or to hint at the quickest win.
 * @param {Position} position
 */
export function terms(position) {
  const puzzle = challenge();
  if (!puzzle || position.seats.length === 1) return null;
  return { seat: puzzle.seat, left: Math.max(movesLeft(puzzle, position), 0) };
}

/**
 * One player may take any number of moves.
 * @param {Challenge} puzzle
 * @param {Position} position
 */
function standing(puzzle, position) {
  const left = movesLeft(puzzle, position);
  const isAlone = position.seats.length === 1;
  if (position.winner === puzzle.seat && (isAlone || left >= 0)) return "solved";
  if (position.ending) return "failed";
  return !isAlone && (left < 0 || (left === 0 && position.to_move === puzzle.seat)) ? "failed" : "open";
}

/** @param {Position | null} position */
export function challengeCard(position) {
  const puzzle = challenge();
  if (!puzzle || !position) return null;
  const verdict = standing(puzzle, position);
  const left = movesLeft(puzzle, position);
  const isFresh = position.movers.length === puzzle.moves.length && !position.begun;
  return html(
    "div",
    { id: "challenge", class: "turn-card", "data-verdict": verdict },
    html("b", {}, `${puzzle.number}. ${translated(puzzle.task)}`),
    position.seats.length > 1 && html("p", { role: "status" }, say("page-puzzles-standing", { verdict, left })),
    bar(
      button("puzzle-again", [icon("undo"), say("page-try-again")], () => setMoves(puzzle.moves), {
        class: verdict === "failed" ? "primary" : null,
        disabled: isFresh,
      }),
      button("all-puzzles", [icon("puzzles"), say("page-tab-puzzles")], () => update(state, { tab: "puzzles" }), {
        class: verdict === "solved" ? "primary" : null,
      }),
    ),
  );
}
