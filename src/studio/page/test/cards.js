// The stage for playtests: an earlier one beside that of the board as it is now.

import { Query } from "../api.js";
import { BoardView, marbleImage } from "../board/view.js";
import { bar, button, byId, download, html, note, patch, withCode } from "../dom.js";
import { state, stemOf, update } from "../state.js";
import { say, translated } from "../words.js";
import { comparison, goBackTo, levelName, listed, log, nameOf, question, settingsOf } from "./log.js";
import { capitalised, rulesKey } from "./offer.js";
import { oncePerClick } from "./starter.js";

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
    ? differences.of({ ...now.text, before: earlier.text.source, variants_before: earlier.text.variants }).value
    : null;
  const changes = listed(difference?.changes ?? []);
  const isInItsName = latest && listed(latest.changes) === changes;

  patch(
    stage,
    html(
      "div",
      { id: "comparison" },
      changes &&
        !isInItsName &&
        html("p", { id: "difference", class: "callout" }, withCode(say("page-test-since", { changes }))),
      html(
        "div",
        { id: "cards", class: earlier ? "pair" : "single" },
        earlier && card("earlier", earlier, earlierBoard),
        latest ? card("now", latest, now.board) : unplayedCard(now.board, running),
      ),
      latest && note(say("page-test-overlap")),
    ),
  );
  if (earlier) drawBoard("earlier", earlierBoard, earlier, []);
  drawBoard("now", now.board, latest, difference?.cells ?? []);
}

/**
 * Each card has one, and either changes both maps.
 * @param {number} players
 */
function mapChooser(players) {
  const pick = (/** @type {MapName} */ map) =>
    html(
      "button",
      { "data-map": map, "aria-pressed": map === log.map, click: () => update(log, { map }) },
      say("page-test-map", { map, players }),
    );
  return html("div", { class: "segmented", role: "group", "aria-label": say("page-test-maps") }, MAPS.map(pick));
}

/**
 * The outcomes are each player's wins, and two more.
 * @param {Standings} standings
 */
const playersIn = ({ outcomes }) => outcomes.length - 2;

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
 * @param {{name: Child, settings: string, standings?: Child, maps?: Child, caption?: string, verdict?: Child, rest?: Child}} parts
 */
const layOut = (side, { name, settings, standings, maps, caption, verdict, rest }) =>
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
    html("div", {}, standings),
    html(
      "figure",
      {},
      html("div", {}, maps),
      html("div", { id: `picture-${side}`, class: "picture", "data-own": true }),
      html("figcaption", { class: "faint" }, caption),
    ),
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
    standings: outcomes(worded, board),
    maps: mapChooser(playersIn(worded)),
    caption: translated(worded.captions[log.map]),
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
        side === "earlier" &&
          button(
            "go-back",
            say("page-test-go-back"),
            oncePerClick(() => goBackTo(playtest)),
          ),
        reports &&
          button(`report-${side}`, say("page-test-report"), () =>
            download(`${stemOf(text)}-${number}.html`, new Blob([translated(reports)], { type: "text/html" })),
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
function outcomes(standings, board) {
  const { outcomes } = standings;
  const players = playersIn(standings);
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
