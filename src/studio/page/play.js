// The playing view. The server lists the legal moves and their clicks; this only matches them.

import { ask, Job } from "./api.js";
import { bar, button, choice, group, html, refill } from "./dom.js";
import { language, levels, say } from "./words.js";

/** @import { Move, Position } from "./api.js" */
/** @import { Studio, View } from "./main.js" */

const PERSON = 0;
const MOST_BUTTONS = 60;

/**
 * A move's travels, with a rolling marble set on the cell that was pointed at.
 * @param {Move} move
 * @param {string} [entry]
 */
export function travelsOf(move, entry = "") {
  const roll = move.rolls.find((cells) => cells.includes(entry)) ?? move.rolls[0];
  const from = roll && entry !== roll.at(-1) ? Math.max(roll.indexOf(entry), 0) : 0;
  return move.travels.map((travel, index) => (roll && index === 0 ? { ...travel, path: roll.slice(from) } : travel));
}

/**
 * Where a move can be clicked next. Marbles are taken back in any order.
 * @param {Move} move
 * @param {string[]} done
 */
function nextClicks({ clicks, taken_back: back }, done) {
  return done.length < clicks.length
    ? [clicks[done.length]]
    : back.filter((cell) => !done.includes(cell, clicks.length));
}

/** @implements {View} */
export class Play {
  #studio;
  /** For each seat, the computer's level, or `PERSON`. */
  #seats = [PERSON, 3, 3, 3, 3, 3];
  /** @type {Position | null} */ #position = null;
  /** @type {string[]} */ #clicks = [];
  /** @type {string[]} */ #arrivals = [];
  /** @type {Move | undefined} */ #hint;
  /** @type {Job | undefined} */ #job;
  #isBusy = false;
  #showsRules = false;
  /** Changes whenever the game does, so that late answers can be told from wanted ones. */
  #turn = 0;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
  }

  leave() {
    this.#job?.drop();
    this.#turn++;
  }

  /** @param {string[]} [arrivals] where the last move's marbles came to rest */
  async show(arrivals = []) {
    this.leave();
    const [turn, studio] = [this.#turn, this.#studio];
    this.#isBusy = true;
    document.getElementById("status")?.setAttribute("aria-busy", "true");
    /** @type {Position} */
    const position = await ask("position", { ...studio.text, moves: studio.moves, lang: language() });
    if (turn !== this.#turn) return;
    [this.#position, this.#clicks, this.#arrivals, this.#hint] = [position, [], arrivals, undefined];
    const level = position.to_move === null ? PERSON : this.#seats[position.to_move];
    this.#isBusy = level !== PERSON;
    studio.view.setMarbles(position.marbles);
    studio.view.pointing = {
      stroke: (cells) => this.#point(cells),
      hover: (cell) => this.#mark(cell ? this.#matching([...this.#clicks, cell]) : [], cell),
    };
    this.#render();
    const move = level !== PERSON && (await this.#think(level));
    if (move) await this.#make(move);
  }

  /** @param {number} level */
  async #think(level) {
    const [turn, { text, moves }] = [this.#turn, this.#studio];
    this.#job?.drop();
    this.#job = new Job({ ...text, moves, task: "move", level, seed: Math.floor(Math.random() * 2 ** 32) });
    const result = await this.#job.result();
    return turn === this.#turn ? this.#position?.moves.find((move) => move.text === result?.move) : undefined;
  }

  /**
   * @param {Move} move
   * @param {string} [entry]
   */
  async #make(move, entry) {
    this.leave();
    const [turn, { view, moves }] = [this.#turn, this.#studio];
    this.#isBusy = true;
    this.#render();
    view.setMarks([]);
    await view.animate(travelsOf(move, entry));
    if (turn !== this.#turn) return;
    moves.push(move.text);
    await this.show(move.travels.flatMap(({ path, leaves }) => (leaves ? [] : path.slice(-1))));
  }

  /**
   * The moves that begin with some clicks. A cell that no move names may be where a marble is set to roll.
   * @param {string[]} clicks
   */
  #matching(clicks) {
    const moves = this.#isBusy ? [] : (this.#position?.moves ?? []);
    const named = moves.filter((move) =>
      clicks.every((cell, index) => nextClicks(move, clicks.slice(0, index)).includes(cell)),
    );
    return named.length || clicks.length > 1
      ? named
      : moves.filter(({ rolls }) => rolls.some((cells) => cells.includes(clicks[0])));
  }

  /** @param {string[]} stroke a click, or a drag from its first cell to its last */
  async #point(stroke) {
    if (this.#isBusy) return;
    for (const cell of new Set([stroke[0], stroke[stroke.length - 1]])) {
      const onward = [...this.#clicks, cell];
      const isPutBack = !this.#matching(onward).length && this.#clicks.at(-1) === cell;
      this.#clicks = [onward, isPutBack ? [] : [cell]].find((clicks) => this.#matching(clicks).length) ?? [];
      // Where a marble could roll several ways, the second click says which.
      const rolled =
        onward.length === 2 &&
        this.#matching(onward.slice(0, 1)).find((move) => move.rolls.length && move.clicks[0] === cell);
      if (rolled) return this.#make(rolled, onward[0]);
      const [only, ...others] = this.#matching(this.#clicks);
      if (only && !others.length && !nextClicks(only, this.#clicks).length) return this.#make(only, cell);
    }
    this.#render();
  }

  /**
   * @param {Move[]} [previewed]
   * @param {string | null} [entry]
   */
  #mark(previewed = [], entry) {
    if (this.#isBusy) return;
    const { view } = this.#studio;
    const shown = previewed.length === 1 ? previewed[0] : this.#hint;
    const ways = shown ? travelsOf(shown, entry ?? "").map(({ path }) => view.way(path)) : [];
    view.setMarks([
      ...this.#arrivals.map((cell) => view.ring(cell, "last")),
      ...[...this.#open()].map((cell) => view.ring(cell, "open")),
      ...this.#clicks.map((cell) => view.ring(cell, "chosen")),
      ...ways,
    ]);
  }

  /** The cells that can be clicked next. */
  #open() {
    const next = (/** @type {Move} */ move) => nextClicks(move, move.clicks[0] === this.#clicks[0] ? this.#clicks : []);
    return new Set(this.#matching(this.#clicks).flatMap(next));
  }

  async #undo() {
    this.leave();
    const { moves, text } = this.#studio;
    // The computer's replies go too, or it would only make them again.
    do moves.pop();
    while (moves.length && this.#seats[(await ask("position", { ...text, moves })).to_move] !== PERSON);
    await this.show();
  }

  #render() {
    const [{ view, panel, moves }, position, board] = [this.#studio, this.#position, this.#studio.view.board];
    if (!position || !board) return;
    const [open, names] = [this.#open(), board.colours.map(({ name }) => name)];
    const cells = [
      ...board.cells.filter(({ name, floor }) => floor === 1 && !open.has(name)),
      ...board.cells.filter(({ name }) => open.has(name)),
    ];
    view.offer(cells, (name) =>
      [name, names[position.marbles[name]], open.has(name) && say("canClick")].filter(Boolean).join(", "),
    );
    if (this.#isBusy) view.setMarks(this.#arrivals.map((cell) => view.ring(cell, "last")));
    this.#mark();

    const marble = (/** @type {number | null} */ colour) =>
      colour !== null && html("img", { src: view.sprite(colour), alt: "" });
    const { to_move: mover, winner } = position;
    const ending =
      board.players === 1
        ? say(winner === null ? "failed" : "solved")
        : winner === null
          ? say("drawn")
          : say("won", names[winner]);
    const status = mover === null ? ending : say(this.#seats[mover] === PERSON ? "toMove" : "thinking", names[mover]);
    const seats = position.seats.flatMap(({ hand, setup, taken, out }, seat) => {
      const stock = [
        setup > 0 && say("toSet", setup),
        hand !== null && say("inHand", hand),
        taken > 0 && say("taken", taken),
        out && say("out"),
      ];
      const change = (/** @type {string} */ level) => ((this.#seats[seat] = Number(level)), this.show(this.#arrivals));
      return [
        html(
          "label",
          {},
          marble(seat),
          names[seat],
          choice(`seat-${seat}`, [[PERSON, say("person")], ...levels()], this.#seats[seat], change),
        ),
        stock.some(Boolean) && html("p", { class: "faint" }, stock.filter(Boolean).join(", ")),
      ];
    });
    const hint = async () => {
      this.#hint = await this.#think(4);
      this.#render();
    };
    const offered = this.#matching(this.#clicks);
    const offer = (/** @type {Move} */ move) => {
      const [look, away] = [() => this.#mark([move]), () => this.#mark()];
      return button(`move-${move.text}`, move.text, () => this.#make(move), {
        pointerenter: look,
        focus: look,
        pointerleave: away,
      });
    };
    const rules = html(
      "details",
      { open: this.#showsRules, toggle: (event) => (this.#showsRules = event.target.open) },
      html("summary", {}, say("rules")),
    );
    rules.append(html("p", { class: "prose" }, position.rules));
    refill(
      panel,
      html(
        "p",
        { id: "status", class: "status", role: "status", "data-ply": moves.length, "aria-busy": String(this.#isBusy) },
        marble(mover ?? winner),
        status,
      ),
      group(null, ...seats),
      group(
        null,
        bar(
          button("restart", say("restart"), () => ((moves.length = 0), this.show()), { disabled: !moves.length }),
          button("take-back", say("takeBack"), () => this.#undo(), { disabled: !moves.length }),
          button("hint", say("hint"), hint, { disabled: this.#isBusy || mover === null }),
        ),
        this.#hint && html("p", { role: "status" }, say("try", this.#hint.text)),
      ),
      offered.length > 0 &&
        group(
          say(this.#clicks.length ? "whichMove" : "legalMoves"),
          offered.length <= MOST_BUTTONS
            ? html("div", { class: "bar moves" }, ...offered.map(offer))
            : html("p", { class: "faint" }, say("clickToMove")),
        ),
      moves.length > 0 && group(say("history"), html("p", { id: "history", class: "faint" }, moves.join("  "))),
      rules,
    );
  }
}
