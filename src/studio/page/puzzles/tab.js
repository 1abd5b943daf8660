// The Puzzles tab: the computer finds proven puzzles, to print as a worksheet or to try in Play.

import { choice, field, group, html, imageUrl, note, patch } from "../dom.js";
import { icon } from "../icons.js";
import { startPuzzle } from "../play/game.js";
import { fileButton, lowInkTick, paperField, rulesTick } from "../print/settings.js";
import { current, part, state, stemOf, update } from "../state.js";
import { starter } from "../test/starter.js";
import { say, translated } from "../words.js";
import { abandon, forgetSearch, searchOf, startSearch } from "./search.js";

/** @import { Current } from "../state.js" */
/** @import { Puzzle } from "./search.js" */

const COUNTS = [4, 6, 8, 12, 16, 24];
const LENGTHS = ["1", "1-2", "2", "2-3", "2-4", "3", "3-4", "4", "4-6"];
const FILES = [
  { id: "pdf", label: "page-print-pdf", ending: "pdf" },
  { id: "zip", label: "page-print-svg", ending: "svg.zip" },
];

/** A size of 0 leaves it to the search. */
const wishes = part("puzzle-wishes", { count: 8, lengths: "2-4", size: 0 });

/** @type {import("../tabs.js").Tab} */
export const tab = {
  needsBoard: true,

  render({ stage, panel }) {
    const now = current();
    if (!now) return;
    const { seed, running, found, error } = searchOf(now);
    const puzzles = found?.puzzles ?? [];
    patch(stage, seed ? shelf(now) : welcome(now));
    patch(
      panel,
      controls(now),
      error && html("p", { class: "callout error", role: "alert" }, error),
      puzzles.length > 0 && !running && downloads(now, seed, puzzles),
    );
  },

  opened() {
    forgetSearch();
    update(wishes, { size: 0 });
  },
};

/** @param {Current} now */
function welcome({ board }) {
  const help = html("p", {}, say("page-puzzles-help", { players: board.players }));
  return html("div", { id: "no-puzzles", class: "empty" }, icon("puzzles"), help);
}

/** @param {Current} now */
function shelf(now) {
  const { seed, running, found } = searchOf(now);
  const puzzles = found?.puzzles ?? [];
  const count = puzzles.length;
  return html(
    "section",
    { id: "puzzles", class: "inventions", "aria-busy": Boolean(running) },
    html("h2", {}, say("page-puzzles-worksheet", { seed })),
    html(
      "p",
      { class: "faint", role: "status" },
      say(running ? "page-puzzles-running" : "page-puzzles-done", { count }),
    ),
    found?.shortage && html("p", { id: "shortage", class: "callout warning" }, translated(found.shortage)),
    html("div", { class: "candidates" }, puzzles.map(card)),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function card(puzzle, index) {
  const number = index + 1;
  const open = () => {
    startPuzzle({ number, moves: puzzle.moves, in: puzzle.in, seat: puzzle.seat, task: puzzle.task });
    update(state, { tab: "play" });
  };
  return html(
    "button",
    { id: `puzzle-${number}`, class: "card candidate", click: open },
    html("img", { src: imageUrl(puzzle.svg), alt: "" }),
    html("b", {}, `${number}. ${translated(puzzle.task)}`),
    html("span", { class: "faint" }, say("page-puzzles-grade", { grade: puzzle.grade })),
    puzzle.notes && html("span", { class: "faint" }, translated(puzzle.notes)),
    html("span", { class: "action" }, say("page-puzzles-try")),
  );
}

/** @param {Current} now */
function controls(now) {
  const { seed, running } = searchOf(now);
  const cells = now.board.cells.length;
  const size = wishes.size <= cells ? wishes.size : 0;
  const work = {
    label: seed ? say("page-puzzles-more") : say("page-puzzles-start"),
    isReady: true,
    start: () => startSearch(now, { count: wishes.count, in: wishes.lengths, size: size || null }),
    abandon,
  };
  /** @type {[number, string][]} */
  const counts = COUNTS.map((count) => [count, String(count)]);
  return group(
    null,
    field(
      say("page-puzzles-count"),
      choice("puzzle-count", counts, wishes.count, (count) => update(wishes, { count: Number(count) })),
    ),
    now.board.players === 1 ? sizeField(cells, size) : lengthsField(),
    ...starter(work, running),
  );
}

function lengthsField() {
  /** @type {[string, string][]} */
  const options = LENGTHS.map((lengths) => [lengths, lengths.replace("-", "–")]);
  const change = (/** @type {string} */ lengths) => update(wishes, { lengths });
  return field(say("page-puzzles-lengths"), choice("puzzle-lengths", options, wishes.lengths, change));
}

/**
 * @param {number} cells
 * @param {number} chosen
 */
function sizeField(cells, chosen) {
  /** @type {[number, string][]} */
  const options = Array.from({ length: cells + 1 }, (_, size) => [
    size,
    size ? String(size) : say("page-puzzles-usual-size"),
  ]);
  const change = (/** @type {string} */ size) => update(wishes, { size: Number(size) });
  return field(say("page-puzzles-size"), choice("puzzle-size", options, chosen, change));
}

/**
 * @param {Current} now
 * @param {number} seed
 * @param {Puzzle[]} found
 */
function downloads({ text }, seed, found) {
  const puzzles = found.map(({ moves, solution, in: length, grade }) => ({ moves, solution, in: length, grade }));
  const stem = `${stemOf(text)}-puzzles-${seed}`;
  const buttons = FILES.map((file) => fileButton(file, stem, { ...text, worksheet: { seed, puzzles } }));
  return [
    group(say("page-print-settings"), paperField(say("page-puzzles-usual-paper")), rulesTick(), lowInkTick()),
    group(say("page-download"), buttons, note(say("page-puzzles-solutions"))),
  ];
}
