// The panel for inventing: what the new boards should be like.

import { BoardView } from "../board/view.js";
import { bar, button, byId, choice, field, group, html, note, patch } from "../dom.js";
import { update } from "../state.js";
import { starter } from "../test/starter.js";
import { say } from "../words.js";
import { abandon, search, workshop } from "./searches.js";

/** @import { Board } from "../api.js" */
/** @import { Stroke } from "../board/pointer.js" */
/** @import { Current } from "../state.js" */
/** @import { Craft } from "../test/offer.js" */

/** The largest figure that is offered; the solver seldom proves a larger one in time. */
const MOST_MARBLES = 40;

const view = new BoardView("kept-board");
view.pointing = { stroke: keepOrFree };

/**
 * A drag keeps or frees all its cells, as its first cell decides.
 * @param {Stroke} stroke
 */
function keepOrFree({ cells }) {
  const others = workshop.kept.filter((cell) => !cells.includes(cell));
  update(workshop, { kept: workshop.kept.includes(cells[0]) ? others : [...others, ...new Set(cells)] });
}

/**
 * The wishes, less any that an edit of the board has left without meaning.
 * @param {Board} board
 * @param {Craft} craft
 */
function fitting(board, craft) {
  const kept = board.cells.map((cell) => cell.name).filter((name) => workshop.kept.includes(name));
  const symmetry = symmetries(board).some(([words]) => words === workshop.symmetry) ? workshop.symmetry : "";
  const size = craft.craft === "pegs" ? Math.min(workshop.size ?? craft.size, craft.most) : null;
  return { kept, symmetry, size };
}

/**
 * @param {Board} board
 * @returns {[words: string, label: string][]}
 */
function symmetries(board) {
  const mirrors = board.symmetries.filter((word) => Number.isNaN(Number(word)));
  const turns = board.symmetries.filter((word) => !mirrors.includes(word));
  /** @type {(words: string, kind: string) => [string, string]} */
  const mirror = (words, kind) => [words, say("page-invent-mirror", { kind })];
  return [
    mirror("", "none"),
    ...mirrors.map((word) => mirror(word, word)),
    ...(mirrors.length > 1 ? [mirror(mirrors.join(" "), "both")] : []),
    ...turns.map((word) => /** @type {[string, string]} */ ([word, say("page-invent-turns", { ways: Number(word) })])),
  ];
}

/**
 * @param {HTMLElement} panel
 * @param {Current} now
 * @param {Craft} craft
 */
export function showWishes(panel, now, craft) {
  const { board } = now;
  const { kept, symmetry, size } = fitting(board, craft);
  const { rounds } = workshop;
  const wishes = { symmetries: symmetry.split(" ").filter(Boolean), keep: kept.join(" + ") || null, size, rounds };
  const work = {
    label: workshop.searches.length > 0 ? say("page-invent-more") : say("page-invent-start"),
    isReady: true,
    start: () => search(now, wishes),
    abandon,
  };
  /** @type {[number, string][]} */
  const efforts = [2, 12, 40].map((rounds) => [rounds, say("page-invent-effort", { rounds })]);
  patch(
    panel,
    group(
      null,
      field(
        say("page-invent-symmetry"),
        choice("invent-symmetry", symmetries(board), symmetry, (words) => update(workshop, { symmetry: words })),
      ),
      craft.craft === "pegs" &&
        field(
          say("page-invent-size"),
          choice("size", sizes(craft.most), size ?? craft.size, (size) => update(workshop, { size: Number(size) })),
        ),
      field(
        say("page-invent-rounds"),
        choice("rounds", efforts, rounds, (rounds) => update(workshop, { rounds: Number(rounds) })),
      ),
      ...starter(work, workshop.running),
    ),
    group(
      say("page-invent-keep"),
      html("div", { id: "keeping", "data-own": true }),
      note(kept.length > 0 ? say("page-invent-kept", { cells: kept.length }) : say("page-invent-keep-help")),
      kept.length > 0 && bar(button("keep-none", say("page-invent-keep-none"), () => update(workshop, { kept: [] }))),
    ),
  );
  drawKept(board, kept);
}

/**
 * @param {number} most
 * @returns {[number, string][]}
 */
function sizes(most) {
  const sizes = Array.from({ length: Math.min(most, MOST_MARBLES) - 1 }, (_, index) => index + 2);
  return sizes.map((size) => [size, String(size)]);
}

/**
 * @param {Board} board
 * @param {string[]} kept
 */
function drawKept(board, kept) {
  view.draw({
    board,
    floors: "apart",
    targets: board.cells.map((cell) => cell.name),
    marks: kept.map((cell) => ({ tile: cell, fill: "#16466b" })),
    describe: (cell) => (kept.includes(cell) ? say("page-invent-cell-kept", { cell }) : cell),
  });
  const frame = byId("keeping");
  if (view.root.parentNode !== frame) frame.replaceChildren(view.root);
}
