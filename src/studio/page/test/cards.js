// The stage for playtests: an earlier one beside that of the board as it is now.

import { Query } from "../api.js";
import { BoardView, marbleImage } from "../board/view.js";
import { bar, button, byId, download, html, note, patch, withCode } from "../dom.js";
import { state, update } from "../state.js";
import { say, translated } from "../words.js";
import { comparison, goBackTo, levelName, listed, log, nameOf, question, settingsOf } from "./log.js";
import { capitalised, rulesKey } from "./offer.js";

/** @import { Board } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { MapName, Outcome, Playtest, Running, Standings } from "./log.js" */
/** @import { Current } from "../state.js" */
/** @import { Translations } from "./offer.js" */
/** @typedef {"earlier" | "now"} Side */

/** @type {MapName[]} */
const MAPS = ["deciders", "use", "openings"];

const views = { earlier: new BoardView("earlier-board"), now: new BoardView("now-board") };
const drawings = new Query("compile");
const differences = new Query("changes");

/**
 * @param {HTMLElement} stage
 * @param {Current} now
 */
export function showCards(stage, now) {
  const { running, latest, earlier } = comparison(question(now));
  const isOfOtherRules = earlier && earlier.rules !== rulesKey(now);
  /** @type {Board | null} */
  const earlierBoard = isOfOtherRules ? (drawings.of(earlier.text).value?.board ?? null) : now.board;
  /** @type {{changes: Translations[], cells: string[]} | null | undefined} */
  const difference = isOfOtherRules
    ? differences.of({ before: earlier.text.source, source: now.text.source }).value
    : null;

  patch(
    stage,
    html(
      "div",
      { id: "comparison" },
      (latest ?? earlier) && mapChooser(now.board),
      earlier &&
        Boolean(difference?.changes.length) &&
        html(
          "p",
          { id: "difference", class: "callout" },
          withCode(say("page-test-since", { number: earlier.number, changes: listed(difference?.changes ?? []) })),
        ),
      html(
        "div",
        { id: "cards", class: earlier ? "pair" : "single" },
        earlier && card("earlier", earlier, earlierBoard),
        latest ? card("now", latest, now.board) : unplayedCard(now.board, running),
      ),
      latest && earlier && note(say("page-test-overlap")),
    ),
  );
  if (earlier) drawBoard("earlier", earlierBoard, earlier, []);
  drawBoard("now", now.board, latest, difference?.cells ?? []);
}

/** @param {Board} board */
function mapChooser({ players }) {
  const pick = (/** @type {MapName} */ map) =>
    button(`map-${map}`, say("page-test-map", { map, players }), () => update(log, { map }), {
      "aria-pressed": map === log.map,
    });
  return html(
    "div",
    { id: "maps", class: "segmented", role: "group", "aria-label": say("page-test-maps") },
    MAPS.map(pick),
  );
}

/**
 * Floors are set apart under a heat map, or the upper ones would hide the figures of the lower.
 * @param {Side} side
 * @param {Board | null} board
 * @param {Playtest | undefined} playtest
 * @param {string[]} changed
 */
function drawBoard(side, board, playtest, changed) {
  const view = views[side];
  const rings = changed.map((cell) => ({ ring: cell, kind: /** @type {const} */ ("last") }));
  const badges = playtest?.maps[log.map].map(({ cell, label, fill, ink }) => ({ badge: cell, text: label, fill, ink }));
  view.draw({ board, marks: [...rings, ...(badges ?? [])], floors: playtest ? "apart" : "stacked" });
  const frame = byId(`picture-${side}`);
  if (view.root.parentNode !== frame) frame.replaceChildren(view.root);
}

/**
 * Every card has the same parts, so that they line up from one to the next.
 * @param {Side} side
 * @param {{name: Child, settings: string, caption?: string, standings?: Child, verdict?: Child, rest?: Child}} parts
 */
const layOut = (side, { name, settings, caption, standings, verdict, rest }) =>
  html(
    "article",
    { id: `card-${side}`, class: "card trial" },
    html(
      "header",
      {},
      html("span", { class: `when ${side}` }, say("page-test-when", { side })),
      html("h2", {}, name),
      html("p", { class: "faint settings" }, settings),
    ),
    html(
      "figure",
      {},
      html("div", { id: `picture-${side}`, class: "picture", "data-own": true }),
      html("figcaption", { class: "faint" }, caption),
    ),
    html("div", {}, standings),
    html("div", {}, verdict),
    html("div", { class: "rest" }, rest),
  );

/**
 * @param {Side} side
 * @param {Playtest} playtest
 * @param {Board | null} board
 */
function card(side, playtest, board) {
  const { number, worded, reports, text, seed } = playtest;
  const figure = (/** @type {[Translations, Translations]} */ [label, words]) =>
    html("div", {}, html("dt", {}, capitalised(translated(label))), html("dd", {}, translated(words)));
  return layOut(side, {
    name: [html("span", { class: "number" }, String(number)), " ", ...withCode(nameOf(playtest))],
    settings: settingsOf(playtest),
    caption: translated(worded.captions[log.map]),
    standings: outcomes(worded, board),
    verdict: html(
      "ul",
      { class: "verdict" },
      worded.verdict.map((sentence) => html("li", {}, translated(sentence))),
    ),
    rest: [
      html(
        "details",
        {},
        html("summary", {}, say("page-test-figures")),
        html(
          "dl",
          {},
          worded.figures.map(figure),
          html("div", {}, html("dt", {}, say("page-test-seed")), html("dd", {}, String(seed))),
        ),
      ),
      bar(
        side === "earlier" && button("go-back", say("page-test-go-back"), () => goBackTo(playtest)),
        reports &&
          button(`report-${side}`, say("page-test-report"), () =>
            download(`${text.name}-${number}.html`, new Blob([translated(reports)], { type: "text/html" })),
          ),
      ),
    ],
  });
}

/**
 * @param {Board} board
 * @param {Running | undefined} running
 */
function unplayedCard(board, running) {
  const level = capitalised(levelName(log.level));
  if (!running) return layOut("now", { name: say("page-test-unplayed"), settings: level });
  const { standings } = running;
  return layOut("now", {
    name: state.isOnline ? say("page-test-playing") : say("page-test-waiting"),
    settings: standings ? `${level} · ${translated(standings.played)}` : level,
    standings: standings && outcomes(standings, board),
  });
}

/**
 * @param {Standings} standings
 * @param {Board | null} board
 */
function outcomes({ outcomes }, board) {
  const players = outcomes.length - 2;
  // That no game was cut off goes without saying.
  const shown = outcomes.at(-1)?.count === 0 ? outcomes.slice(0, -1) : outcomes;
  const marble = (/** @type {number} */ seat) => board && players > 1 && seat < players && marbleImage(board, seat);
  return html(
    "ul",
    { class: "outcomes" },
    shown.map((outcome, seat) => outcomeRow(outcome, marble(seat))),
  );
}

/**
 * @param {Outcome} outcome
 * @param {Child} marble
 */
function outcomeRow({ label, figure, range, share, low, high }, marble) {
  const style = { "--share": share ?? 0, "--low": low, "--high": high };
  return html(
    "li",
    {},
    html("span", { class: "label" }, marble, capitalised(translated(label))),
    html("b", {}, figure),
    html("span", { class: "faint range" }, translated(range)),
    html("span", { class: "gauge", style }),
  );
}
