// A position on the board view: its marbles at rest or on their way, its marks, and the cells to click.

import { after, lookOf, marblesOf } from "../board/marbles.js";
import { isFlip } from "../board/travel.js";
import { BoardView } from "../board/view.js";
import { redraw, state } from "../state.js";
import { say } from "../words.js";
import { travelsOf } from "./selection.js";

/** @import { Board } from "../api.js" */
/** @import { Marbles } from "../board/marbles.js" */
/** @import { Mark } from "../board/marks.js" */
/** @import { Travel } from "../board/travel.js" */
/** @import { Current } from "../state.js" */
/** @import { Position } from "./position.js" */
/** @import { Choice, Selection } from "./selection.js" */

/**
 * Arrows for a move that has not been made, and a ring on each marble that it would remove or flip.
 * @param {Travel[]} travels
 * @returns {Mark[]}
 */
export const planMarks = (travels) =>
  travels.map((travel) => {
    const { path, leaves } = travel;
    if (isFlip(travel)) return { ring: path[0], kind: "flipping" };
    return leaves && path.length === 1 ? { ring: path[0], kind: "error" } : { way: path };
  });

/**
 * Those of the last move, or of the turn so far.
 * @param {Position} position
 * @returns {Mark[]}
 */
function lastMoveMarks({ last, begun, marbles }) {
  const travels = begun?.parts.flatMap(({ travels }) => travels) ?? last?.travels ?? [];
  return travels.flatMap((travel) => {
    const { path, enters, leaves } = travel;
    const ring = path[path.length - 1];
    // What took a marble by landing on it has a ring there already.
    if (leaves && path.length === 1 && ring in marbles) return [];
    const end = { ring, kind: leaves ? "gone" : isFlip(travel) ? "flipped" : "last" };
    return enters || path.length === 1 ? [end] : [{ way: path, kind: "last" }, end];
  });
}

/**
 * @param {Position} position
 * @returns {Mark[]}
 */
const evidenceMarks = ({ ending }) => [
  ...(ending?.lines ?? []).map((way) => ({ way, kind: "evidence" })),
  ...(ending?.cells ?? []).map((ring) => ({ ring, kind: "evidence" })),
];

export class Table {
  isMoving = false;
  /** What to show until the server has answered. @type {{rulesStamp: string, marbles: Marbles} | null} */
  #resting = null;
  /** @type {Mark[]} */ #marks = [];
  /** @type {Mark[]} */ #preview = [];
  /** @type {string[]} */ #targets = [];

  /** @param {string} id */
  constructor(id) {
    this.view = new BoardView(id);
  }

  /**
   * @param {Current} now
   * @param {Position | null} position null while it is not known
   * @param {Selection | null} selection null while nobody may click
   * @param {Mark[]} marks the tab's own
   */
  draw({ board, rulesStamp }, position, selection, marks) {
    if (this.#resting?.rulesStamp !== rulesStamp) {
      this.#resting = null;
      this.#targets = [];
    }
    const shown = this.isMoving ? null : position;
    const open = selection?.open ?? new Map();
    if (shown) {
      const travelled = selection?.travelled;
      const marbles = after(marblesOf(shown), travelled ? [{ ...travelled, leaves: false }] : []);
      this.#resting = { rulesStamp, marbles };
      this.#targets = targetsOf(board, marbles, [...(selection?.clicks ?? []), ...open.keys()]);
    }
    const chosen = (selection?.clicks ?? []).map((ring) => ({ ring, kind: "chosen" }));
    this.#marks = shown ? [...evidenceMarks(shown), ...lastMoveMarks(shown), ...chosen, ...marks] : [];
    if (!selection) this.#preview = [];
    const marbles = this.#resting?.marbles;
    const describe = (/** @type {string} */ name) => {
      const piece = marbles?.[name];
      return [name, piece && lookOf(board, piece).label, open.has(name) && say("page-play-can-be-chosen")]
        .filter(Boolean)
        .join(", ");
    };
    // The targets stay while nobody may click, or the keyboard would lose its place at every move.
    this.view.draw({
      board,
      marbles,
      marks: [...this.#marks, ...this.#preview],
      targets: this.#targets,
      describe,
      isStale: !position && !state.isOnline,
    });
  }

  /**
   * Shows a move for as long as the pointer is over it.
   * @param {Choice} [choice]
   * @param {string[]} [clicks]
   */
  preview(choice, clicks) {
    this.#preview = choice && !this.isMoving ? planMarks(travelsOf(choice, clicks)) : [];
    this.view.mark([...this.#marks, ...this.#preview]);
  }

  /**
   * Lets the marbles of a move go their ways.
   * @param {Position} position the one before the move
   * @param {Travel[][]} stages the travels of each part of it
   */
  async carry(position, ...stages) {
    if (this.isMoving) return;
    this.isMoving = true;
    this.#preview = [];
    let marbles = marblesOf(position);
    for (const travels of stages) {
      await this.view.animate(travels);
      marbles = after(marbles, travels);
      if (!this.#resting) break;
      this.#resting = { ...this.#resting, marbles };
      this.view.setMarbles(marbles);
    }
    this.isMoving = false;
    redraw();
  }

  /** Forgets what it showed, which is not this board's or no longer this game's. */
  clear() {
    this.#resting = null;
    this.#preview = [];
  }
}

/**
 * The ground, the marbles above it, and on top of them all the cells that matter now.
 * @param {Board} board
 * @param {Marbles} marbles
 * @param {string[]} foremost
 */
function targetsOf(board, marbles, foremost) {
  const front = new Set(foremost);
  const seen = board.cells.filter(({ name, floor = 1 }) => !front.has(name) && (floor === 1 || name in marbles));
  return [...seen.map(({ name }) => name), ...front];
}
