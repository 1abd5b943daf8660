// The parts of Play's panel that only show the game.

import { marbleImage } from "../board/view.js";
import { choice, group, html } from "../dom.js";
import { state } from "../state.js";
import { offeredVariants, spaced } from "../variants.js";
import { say } from "../words.js";
import { challenge, levelOf, PERSON, setLevel } from "./game.js";
import { captionOf, personOf } from "./position.js";

/** @import { Board } from "../api.js" */
/** @import { Position } from "./position.js" */

const LEVELS = [1, 2, 3, 4, 5];

/**
 * A half of the panel. The two stand side by side where the panel is wide and low.
 * @param {...import("../dom.js").Child} parts
 */
export const half = (...parts) => html("div", { class: "half" }, ...parts);

/**
 * Whose turn it is, or how the game ended.
 * @param {Board} board
 * @param {Position} position
 */
export function headline(board, position) {
  const colour = position.to_move ?? position.winner;
  return [colour !== null && marbleImage(board, colour), html("span", {}, headlineWords(board, position))];
}

/**
 * @param {Board} board
 * @param {Position} position
 */
function headlineWords({ players, colours }, position) {
  const { to_move: mover, winner, movers } = position;
  if (players === 1) {
    if (mover !== null) return say("page-play-your-move");
    return winner === null ? say("page-play-failed") : say("page-play-solved");
  }
  if (mover === null)
    return winner === null ? say("page-play-drawn") : say("page-play-won", { player: colours[winner].label });
  const player = colours[mover].label;
  return personOf(position, mover) === movers.at(-1)
    ? say("page-play-again", { player })
    : say("page-play-to-move", { player });
}

/**
 * Why the game ended; nothing while it goes on.
 * @param {Position} position
 */
export const reasons = ({ ending }) => ending && html("p", { id: "why" }, ending.reasons.join(" "));

/**
 * Things to do next, of which any one will do.
 * @param {string[]} prompts
 */
export const promptList = (prompts) =>
  html(
    "div",
    { id: "prompt" },
    prompts.map((prompt, index) =>
      html("p", {}, index > 0 && html("span", { class: "or" }, say("page-play-or"), " "), prompt),
    ),
  );

/**
 * How to win, until everyone has had a move. After that the scores need its place, and the rules have it too.
 * @param {Board} board
 * @param {Position} position
 */
export function goals({ players }, { goals, movers }) {
  if (!goals.length || movers.length >= players) return null;
  const paragraphs = goals.map((goal) => html("p", {}, goal));
  return html("div", { id: "goals", class: "group" }, html("h3", {}, say("page-play-goals")), paragraphs);
}

/** What each chosen variant says of itself. */
export function variantNotes() {
  const described = state.variants.flatMap((chosen) =>
    offeredVariants().filter(({ name, about }) => name === chosen && about),
  );
  const paragraphs = described.map(({ name, about }) => html("p", {}, html("b", {}, `${spaced(name)}:`), " ", about));
  return described.length > 0 && html("div", { id: "variant-notes", class: "group" }, paragraphs);
}

/**
 * Who plays each colour, and how they stand. After a swap the people keep their places, and the colours change.
 * @param {Board} board
 * @param {Position | null} position
 */
export function players(board, position) {
  /** @type {[number, string][]} */
  const levels = LEVELS.map((level) => [level, say("page-play-level", { level })]);
  const seat = (/** @type {{label: string}} */ first, /** @type {number} */ person) => {
    const colour = position?.seats.findIndex((_, colour) => personOf(position, colour) === person) ?? person;
    const swapped = colour === person ? [] : [say("page-play-began-as", { player: first.label })];
    return html(
      "div",
      { class: position?.to_move === colour ? "seat to-move" : "seat" },
      html(
        "label",
        {},
        marbleImage(board, colour),
        html("span", {}, board.colours[colour].label),
        !challenge() &&
          choice(`seat-${person}`, [[PERSON, say("page-play-person")], ...levels], levelOf(person), (level) =>
            setLevel(person, Number(level)),
          ),
      ),
      html(
        "ul",
        { id: `standing-${person}` },
        [...swapped, ...(position?.seats[colour].standing ?? [])].map((line) => html("li", {}, line)),
      ),
    );
  };
  return group(say("page-play-players"), board.colours.slice(0, board.players).map(seat));
}

/**
 * The parts of the turn that have been made.
 * @param {Position} position
 */
export const turnSoFar = ({ begun }) =>
  begun && html("p", { id: "begun", class: "faint" }, say("page-play-begun", { caption: captionOf(begun.parts) }));

/**
 * The moves so far, and the last in words. Those that led to a repeated position stand out.
 * @param {string[]} moves
 * @param {Position | null} position
 * @param {Position | null} recent
 */
export function history(moves, position, recent) {
  const repeated = position?.ending?.occurrences ?? [];
  const item = (/** @type {string} */ text, /** @type {number} */ index) =>
    html("li", { class: repeated.includes(index + 1) ? "repeated" : null }, text);
  const list = html("div", { class: "history" }, html("ol", { id: "history" }, moves.map(item)));
  const caption = recent?.last?.caption;
  const last = caption && html("p", { id: "last-move", class: "faint" }, say("page-play-last", { caption }));
  const heading = html("h3", {}, say("page-play-history"));
  return moves.length > 0 && html("div", { id: "so-far", class: "group" }, heading, list, last);
}

/** @param {Position} position */
export const rules = (position) =>
  html(
    "details",
    { id: "play-rules" },
    html("summary", {}, say("page-play-rules")),
    html("p", { class: "rules-text" }, position.rules),
  );
