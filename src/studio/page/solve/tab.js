// The Solve tab: the exact result of the position in Play, the worth of each move, and best play step by step.

import { bar, button, group, html, note, patch, withCode } from "../dom.js";
import { icon } from "../icons.js";
import { addMove, record, setMoves } from "../play/game.js";
import { half, headline, reasons, turnSoFar } from "../play/panel.js";
import { captionOf, finishedTurn, keyOf, positionAfter } from "../play/position.js";
import { choiceNamed, Selection, travelsOf } from "../play/selection.js";
import { planMarks, Table } from "../play/table.js";
import { current, part, state, update } from "../state.js";
import { say } from "../words.js";
import { forgetSearch, searchOf, startSearch, stopSearch } from "./search.js";
import { horizonNote, proof, verdict } from "./verdict.js";
import { legend, Worths } from "./worth.js";

/** @import { Badge } from "../board/marks.js" */
/** @import { Position } from "../play/position.js" */
/** @import { Choice } from "../play/selection.js" */
/** @import { Current } from "../state.js" */
/**
 * @typedef {object} Study
 * @property {Current} now
 * @property {string[]} moves those of the game in Play
 * @property {string[]} parts those of its next turn that have been made
 * @property {ReturnType<typeof searchOf>} search
 * @property {string[]} line best play from there
 * @property {Position | null} position the one shown, which may be some way along the line
 * @property {string | null} error
 * @property {Selection | null} selection null unless the moves' worths are on the board
 * @property {Worths} worths
 */

const MOST_LISTED = 400;

const UNTOUCHED = { step: 0, clicks: /** @type {string[]} */ ([]), picked: "" };
/** Where the user is looking, from the position that `key` names: along the line, or at some moves or one. */
const gaze = part("gaze", { key: "", ...UNTOUCHED });
const table = new Table("solve-board");

/** @type {import("../tabs.js").Tab} */
export const tab = {
  needsBoard: true,
  render({ stage, panel }) {
    const now = current();
    if (!now) return;
    const study = readStudy(now);
    const { moves, position, selection, worths, search } = study;
    const badges = [...(selection?.open ?? [])].map(([cell, choices]) => ({
      ...worths.badge(cell, choices),
      isSmall: cell in (position?.marbles ?? {}),
    }));
    patch(stage, table.view.root);
    table.draw(now, position, selection, [...planMarks(planned(study)), ...badges]);
    table.view.pointing = selection ? { stroke: ({ cells }) => point(selection, cells), cancel: () => goTo(0) } : {};
    const why = search.solution && proof(search.solution);
    patch(panel, half(resultCard(study), why, bestPlay(study)), half(moveList(study, badges)));
    const finished = finishedTurn(position);
    if (finished) moveOn(study, () => setMoves([...moves, finished]));
  },
  leave() {
    stopSearch();
    table.clear();
  },
  opened: forgetSearch,
};

/**
 * @param {Current} now
 * @returns {Study}
 */
function readStudy(now) {
  const { moves, parts = [] } = record();
  const key = keyOf(now, moves, parts);
  if (gaze.key !== key) update(gaze, { key, ...UNTOUCHED });
  const search = searchOf(key);
  const line = search.solution?.line ?? [];
  if (gaze.step > line.length) goTo(0);
  const { position, error } = positionAfter(now, [...moves, ...line.slice(0, gaze.step)], parts);
  const showsWorths = position && search.solution && gaze.step === 0 && !table.isMoving;
  const selection = showsWorths ? new Selection(position, gaze.clicks) : null;
  const worths = new Worths(search.solution?.moves ?? []);
  return { now, moves, parts, search, line, position, error, selection, worths };
}

/**
 * The travels of the move that has been picked, or else of the next in best play.
 * @param {Study} study
 */
function planned({ position, search }) {
  if (!position || gaze.clicks.length) return [];
  const picked = choiceNamed(position, gaze.picked);
  return picked ? travelsOf(picked) : (search.solution?.line_parts[gaze.step] ?? []).flatMap(({ travels }) => travels);
}

/** @param {number} step */
const goTo = (step) => update(gaze, { ...UNTOUCHED, step });

/**
 * Clicks narrow the moves down as they do in Play, but the last one only picks the move out.
 * @param {Selection} selection
 * @param {string[]} cells
 */
function point(selection, cells) {
  const { clicks, choice, missed } = selection.drag(cells);
  update(gaze, { clicks: choice || missed ? [] : clicks, picked: choice?.move.text ?? "" });
}

/** @param {Current} now */
function searchGame(now) {
  const { moves, parts = [] } = record();
  startSearch(now, moves, parts, keyOf(now, moves, parts));
}

/**
 * Changes the game, and searches from there if this position was searched.
 * @param {Study} study
 * @param {() => unknown} change
 */
function moveOn({ now, search }, change) {
  const wasSearched = Boolean(search.solution ?? search.job);
  change();
  if (wasSearched) searchGame(now);
}

/** @param {Study} study */
function resultCard(study) {
  const { now, moves, parts, search, position, error } = study;
  const { job, solution } = search;
  const fault = error ?? search.error;
  const isOver = gaze.step === 0 && position?.ending;
  const start = () => searchGame(now);
  const back = () =>
    moveOn(study, () => (parts.length ? setMoves(moves, parts.slice(0, -1)) : setMoves(moves.slice(0, -1))));
  const startLabel = solution ? say("page-solve-again") : say("page-solve-start");
  const startButton = button("run", [icon("solve"), startLabel], start, { class: solution ? null : "primary" });
  return html(
    "div",
    { class: "turn-card" },
    note(moves.length ? say("page-solve-from-game", { count: moves.length }) : say("page-solve-from-start")),
    position && turnSoFar(position),
    html(
      "div",
      { id: "result", role: "status", "aria-busy": Boolean(job) },
      isOver ? [html("p", { class: "status" }, headline(now.board, position)), reasons(position)] : finding(study),
    ),
    fault && html("p", { class: "callout error" }, withCode(fault)),
    job && progress(study),
    bar(
      !isOver && (job ? button("run", say("page-stop"), stopSearch) : startButton),
      moves.length + parts.length > 0 &&
        button("take-back", [icon("undo"), say("page-solve-take-back")], back, { disabled: !state.isOnline }),
    ),
  );
}

/** @param {Study} study */
const finding = ({ now, search }) =>
  search.solution
    ? verdict(now.board, search.solution)
    : html("p", { class: "status" }, say("page-solve-question", { players: now.board.players }));

/** @param {Study} study */
function progress({ search, selection }) {
  const { solution, nodes, horizon } = search;
  if (!solution) {
    const searched = say("page-solve-searched", { millions: Math.round(nodes / 1e5) / 10 });
    return html("div", { id: "effort" }, html("progress"), note(searched), horizonNote(horizon));
  }
  const value = solution.moves.length;
  const max = selection?.position.moves.length;
  return html("div", { id: "effort" }, html("progress", max ? { value, max } : {}), note(say("page-solve-weighing")));
}

/** @param {Study} study */
function bestPlay({ now, search, line, position }) {
  if (!line.length) return null;
  const next = position && search.solution?.line_parts[gaze.step];
  const forward = () => {
    if (position && next) table.carry(position, ...next.map(({ travels }) => travels));
    goTo(Math.min(gaze.step + 1, line.length));
  };
  const step = (/** @type {string} */ text, /** @type {number} */ index) =>
    button(`step-${index}`, text, () => goTo(index + 1), { "aria-pressed": index + 1 === gaze.step });
  const end = position?.ending && [html("p", {}, headline(now.board, position), " "), reasons(position)];
  const list = group(
    search.solution?.value === "solvable" ? say("page-solve-solution") : say("page-solve-best-play"),
    bar(
      button("back", say("page-solve-previous"), () => goTo(Math.max(gaze.step - 1, 0))),
      button("forward", say("page-solve-next"), forward),
      html("span", { id: "step", class: "faint", "aria-busy": !position }, `${gaze.step} / ${line.length}`),
    ),
    html("div", { id: "next-move", role: "status" }, next ? captionOf(next) : end),
    html("div", { class: "bar move-list line" }, line.map(step)),
  );
  return html("div", { id: "best-play" }, list);
}

/**
 * @param {Study} study
 * @param {Badge[]} badges
 */
function moveList(study, badges) {
  const { now, moves, selection, worths } = study;
  if (!selection?.possible.length) return null;
  const { position, possible } = selection;
  const picked = choiceNamed(position, gaze.picked);
  const play = (/** @type {Choice} */ choice) => {
    table.carry(position, travelsOf(choice));
    moveOn(study, () => addMove(position, choice.move.text));
  };
  const item = (/** @type {Choice} */ choice) => {
    const { text } = choice.move;
    const pick = () => update(gaze, { clicks: [], picked: text === gaze.picked ? "" : text });
    return button(`worth-${text}`, [worths.chip(choice), text], pick, {
      title: choice.manner.caption,
      "aria-pressed": text === gaze.picked,
      pointerenter: () => table.preview(choice),
      pointerleave: () => table.preview(),
    });
  };
  const whole = position.begun?.move;
  const isPuzzle = now.board.players === 1;
  const player = now.board.colours[position.to_move ?? 0].label;
  return group(
    isPuzzle ? say("page-solve-each-move") : say("page-solve-each-move-of", { player }),
    picked &&
      html(
        "div",
        { id: "picked", class: "callout" },
        html("p", {}, worths.chip(picked), " ", picked.manner.caption),
        button("play-picked", [icon("play"), say("page-solve-play")], () => play(picked), { class: "primary" }),
      ),
    whole && button("end-turn", say("page-play-end-turn"), () => moveOn(study, () => setMoves([...moves, whole]))),
    legend(isPuzzle, worths, badges),
    html("div", { id: "worths", class: "bar move-list" }, worths.sorted(possible).slice(0, MOST_LISTED).map(item)),
    possible.length > MOST_LISTED && note(say("page-play-more-moves", { count: possible.length - MOST_LISTED })),
  );
}
