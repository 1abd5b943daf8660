// The playtesting view: the computer plays itself, and the figures are drawn on the board.

import { Job } from "./api.js";
import { bar, button, choice, download, group, html, refill } from "./dom.js";
import { levels, say } from "./words.js";

/** @import { Studio, View } from "./main.js" */
/** @typedef {"openings" | "deciders" | "use"} MapName */
/**
 * @typedef {object} Results
 * @property {number} games
 * @property {Record<string, number>} wins
 * @property {Record<string, [number, number]>} intervals
 * @property {number} draws
 * @property {number} unfinished
 * @property {number} mean_plies
 * @property {number} mean_setup_plies
 * @property {number} mean_branching
 * @property {boolean} puzzle
 * @property {{games: number, wins: number, losses: number} | null} skill
 * @property {string[]} verdict
 * @property {Record<MapName, {cell: string, label: string, fill: string, ink: string}[]>} maps
 * @property {string} html
 */

/** @type {MapName[]} */
const MAPS = ["deciders", "use", "openings"];

/**
 * Never 0% or 100% unless it is exactly that.
 * @param {number} count
 * @param {number} of
 */
function percent(count, of) {
  const rounded = Math.round((100 * count) / of);
  if (rounded === 0 && count > 0) return "<1%";
  if (rounded === 100 && count < of) return ">99%";
  return `${rounded}%`;
}

/** @param {[number, number]} interval */
const range = ([low, high]) => `${Math.floor(100 * low)}–${Math.ceil(100 * high)}`;

/** @implements {View} */
export class Playtest {
  #studio;
  #level = 2;
  #games = 1000;
  #map = MAPS[0];
  /** @type {Job | undefined} */ #job;
  /** @type {Results | undefined} */ #results;
  #isShown = false;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
  }

  /** The games go on meanwhile. */
  leave() {
    this.#isShown = false;
  }

  /** The board has changed. */
  forget() {
    this.#job?.drop();
    [this.#job, this.#results] = [undefined, undefined];
  }

  async #run() {
    const { text } = this.#studio;
    const job = (this.#job = new Job({ ...text, task: "playtest", level: this.#level, games: this.#games, seed: 1 }));
    this.#results = undefined;
    this.show();
    try {
      const results = await job.result(({ share }) =>
        document.getElementById("share")?.setAttribute("value", String(share)),
      );
      if (results) this.#results = results;
    } finally {
      if (!job.isDropped) {
        this.#job = undefined;
        if (this.#isShown) this.show();
      }
    }
  }

  show() {
    const [{ view, panel }, job, results] = [this.#studio, this.#job, this.#results];
    this.#isShown = true;
    view.offer([]);
    view.setStart();
    view.setMarks(
      results?.maps[this.#map].map(({ cell, label, fill, ink }) => view.badge(cell, label, fill, ink)) ?? [],
    );
    /** @type {[number, string][]} */
    const counts = [20, 100, 1000, 10_000].map((games) => [games, String(games)]);
    refill(
      panel,
      group(
        null,
        html(
          "label",
          {},
          say("players"),
          choice("level", [[0, say("random")], ...levels()], this.#level, (level) => (this.#level = Number(level))),
        ),
        html(
          "label",
          {},
          say("games"),
          choice("games", counts, this.#games, (games) => (this.#games = Number(games))),
        ),
        job
          ? button("run", say("stop"), () => job.stop())
          : button("run", say("runGames"), () => this.#run(), { class: "primary" }),
        job && html("progress", { id: "share", value: 0 }),
      ),
      ...(results ? this.#shown(results) : [html("p", { class: "faint" }, say("playtestHelp"))]),
    );
  }

  /** @param {Results} results */
  #shown(results) {
    const { games, skill, puzzle, unfinished } = results;
    const verdict = group(
      null,
      html("ul", { class: "faint", lang: "en" }, ...results.verdict.map((sentence) => html("li", {}, sentence))),
    );
    if (games === 0) return [verdict];
    const row = (/** @type {string} */ label, /** @type {string} */ figure, note = "") =>
      html("tr", {}, html("td", {}, label), html("td", {}, figure), html("td", { class: "faint" }, note));
    const rows = [
      ...Object.entries(results.wins).map(([name, wins]) =>
        row(puzzle ? say("solvedTries") : say("wonBy", name), percent(wins, games), range(results.intervals[name])),
      ),
      row(say(puzzle ? "failedTries" : "draws"), percent(results.draws, games)),
      unfinished > 0 && row(say("unfinished"), percent(unfinished, games)),
      results.mean_setup_plies > 0 && row(say("setupLength"), results.mean_setup_plies.toFixed(0)),
      row(say("length"), `${unfinished > 0 ? "≥ " : ""}${results.mean_plies.toFixed(0)}`),
      row(say("branching"), results.mean_branching.toFixed(0)),
      skill && row(say("skill"), `${skill.wins}/${skill.games}`),
      skill && row(say("skillLosses"), `${skill.losses}/${skill.games}`),
    ];
    const pick = (/** @type {MapName} */ map) =>
      button(`map-${map}`, say(map), () => ((this.#map = map), this.show()), {
        "aria-pressed": String(map === this.#map),
      });
    return [
      group(say(puzzle ? "triesMade" : "gamesPlayed", games), html("table", { id: "results" }, ...rows)),
      group(
        say("onTheBoard"),
        html("div", { class: "bar moves" }, ...MAPS.map(pick)),
        html("p", { class: "faint" }, say(`${this.#map}Help`)),
      ),
      verdict,
      bar(button("report", say("report"), () => download(`${this.#studio.text.name}.html`, results.html))),
    ];
  }
}
