// The solving view: the exact result of the position being played, and best play step by step.

import { ask, Job } from "./api.js";
import { bar, button, group, html, refill } from "./dom.js";
import { travelsOf } from "./play.js";
import { say } from "./words.js";

/** @import { News, Position } from "./api.js" */
/** @import { Studio, View } from "./main.js" */
/** @typedef {"win" | "loss" | "draw" | "solvable" | "unsolvable" | "unknown"} Value */
/**
 * @typedef {object} Answer
 * @property {Value} value
 * @property {number} seat
 * @property {number} horizon
 * @property {number | null} winners_moves
 * @property {string[]} [line]
 * @property {string} [reason]
 * @property {{move: string, cell: string, value: Value, plies: number | null}[]} moves
 */

const [GOOD, LEVEL, BAD] = ["#2c6e31", "#6b6557", "#b3261e"];
/** @type {Record<Value, [sign: string, fill: string]>} */
const LOOKS = {
  win: ["+", GOOD],
  solvable: ["✓", GOOD],
  draw: ["=", LEVEL],
  unknown: ["?", LEVEL],
  loss: ["−", BAD],
  unsolvable: ["✗", BAD],
};

/** @implements {View} */
export class Solve {
  #studio;
  /** @type {Job | undefined} */ #job;
  /** @type {News | undefined} */ #news;
  /** @type {Answer | undefined} */ #answer;
  /** @type {Position | undefined} */ #position;
  /** The board and the moves that the answer is for. */
  #question = "";
  #step = 0;
  #steps = Promise.resolve();
  #isShown = false;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
  }

  leave() {
    this.#job?.drop();
    [this.#job, this.#isShown] = [undefined, false];
  }

  async show() {
    this.leave();
    const { text, moves, view } = this.#studio;
    const question = JSON.stringify([text, moves]);
    if (question !== this.#question) this.#answer = undefined;
    [this.#question, this.#isShown] = [question, true];
    view.offer([]);
    await this.#go(() => 0);
  }

  /** @param {(step: number) => number} where */
  #go(where) {
    const going = this.#steps.then(async () => {
      const { text, moves, view } = this.#studio;
      const line = this.#answer?.line ?? [];
      const step = Math.max(0, Math.min(where(this.#step), line.length));
      const move = step === this.#step + 1 && this.#position?.moves.find((move) => move.text === line[this.#step]);
      if (!this.#isShown) return;
      view.setMarks([]);
      const [position] = await Promise.all([
        ask("position", { ...text, moves: [...moves, ...line.slice(0, step)] }),
        move && view.animate(travelsOf(move)),
      ]);
      if (!this.#isShown) return;
      [this.#position, this.#step] = [position, step];
      view.setMarbles(position.marbles);
      this.#render();
    });
    this.#steps = going.catch(() => {});
    return going;
  }

  async #run() {
    const { text, moves } = this.#studio;
    const job = (this.#job = new Job({ ...text, moves, task: "solve" }));
    [this.#answer, this.#news] = [undefined, undefined];
    await this.#go(() => 0);
    try {
      const hear = (/** @type {News} */ news) => {
        const isNew = (news.result?.moves.length ?? -1) > (this.#answer?.moves.length ?? -1);
        [this.#news, this.#answer] = [news, news.result];
        // Building the panel again would take the Stop button from under a click.
        if (isNew) this.#render();
        document.getElementById("effort")?.replaceChildren(this.#effort());
      };
      const answer = await job.result(hear);
      if (answer) this.#answer = answer;
    } finally {
      if (!job.isDropped) {
        this.#job = undefined;
        this.#render();
      }
    }
  }

  #effort() {
    const { nodes = 0, horizon = 0 } = this.#news ?? {};
    return `${say("searched", Math.round(nodes / 1e6))} ${horizon ? say("noWinWithin", horizon) : ""}`;
  }

  /** @param {Answer} answer */
  #verdict({ value, seat, horizon, winners_moves: moves }) {
    const { colours = [], players = 2 } = this.#studio.view.board ?? {};
    if (value === "unknown") return `${say("unknown")} ${horizon ? say("noWinWithin", horizon) : ""}`;
    if (value !== "win" && value !== "loss") return say(value === "draw" ? "bestDraw" : value);
    if (value === "loss" && players > 2) return say("othersWin", colours[seat].name);
    const winner = colours[value === "win" ? seat : 1 - seat].name;
    return moves ? say("winsIn", winner, moves) : say("won", winner);
  }

  /** @param {Answer} answer */
  #marks(answer) {
    const { view } = this.#studio;
    const next = this.#position?.moves.find((move) => move.text === answer.line?.[this.#step]);
    // Several moves may end on one cell, which shows the best of them.
    const rank = (/** @type {Answer["moves"][0]} */ { value, plies }) =>
      LOOKS[value][1] === GOOD ? 1e6 - (plies ?? 0) : value === "draw" ? 1e5 : (plies ?? 0);
    const worths = new Map(
      this.#step ? [] : answer.moves.toSorted((a, b) => rank(a) - rank(b)).map((worth) => [worth.cell, worth]),
    );
    const badges = [...worths].map(([cell, { value, plies }]) =>
      view.badge(cell, LOOKS[value][0] + (plies ?? ""), LOOKS[value][1], "white"),
    );
    return [...(next ? travelsOf(next).map(({ path }) => view.way(path)) : []), ...badges];
  }

  #render() {
    const [{ view, panel, moves }, answer, job] = [this.#studio, this.#answer, this.#job];
    const line = answer?.line ?? [];
    view.setMarks(answer ? this.#marks(answer) : []);
    // Lines with a bar in them are the rows of one table.
    const reason = answer?.value === "unsolvable" ? (answer.reason?.match(/(^.*\|.*\n)+|^.+/gm) ?? []) : [];
    const step = (/** @type {string} */ move, /** @type {number} */ index) =>
      button(`step-${index}`, move, () => this.#go(() => index), { "aria-pressed": String(index === this.#step) });
    refill(
      panel,
      group(
        null,
        html("p", { class: "faint" }, moves.length ? say("fromPosition", moves.length) : say("fromStart")),
        job
          ? button("run", say("stop"), () => job.stop())
          : button("run", say("findResult"), () => this.#run(), { class: "primary" }),
        job && html("progress"),
        job && html("p", { id: "effort", class: "faint" }, this.#effort()),
      ),
      answer &&
        group(
          null,
          html("p", { id: "verdict", class: "status", role: "status" }, this.#verdict(answer)),
          answer.moves.some(({ plies }) => plies) && html("p", { class: "faint" }, say("worthHelp")),
          html(
            "div",
            { lang: "en" },
            ...reason.map((text) => html("p", { class: text.includes("|") ? "reason" : "prose" }, text)),
          ),
        ),
      line.length > 0 &&
        group(
          say(answer?.value === "solvable" ? "solution" : "bestPlay"),
          bar(
            button("back", say("back"), () => this.#go((step) => step - 1)),
            button("forward", say("forward"), () => this.#go((step) => step + 1)),
            html("span", { id: "step", class: "faint", role: "status" }, `${this.#step} / ${line.length}`),
          ),
          html("div", { class: "bar moves" }, ...line.map(step)),
        ),
    );
  }
}
