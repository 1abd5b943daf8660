// Asks the computer for a move, one position at a time.

import { Job } from "../api.js";
import { causeOf } from "../problems.js";
import { redraw } from "../state.js";

/** @import { Current } from "../state.js" */
/** @import { Part } from "./position.js" */
/** @typedef {{move?: string, parts?: Part[], too_late?: boolean, error?: string}} Thought empty while it is thinking */

export class Computer {
  /** @type {{question: string, job: Job, thought: Thought} | null} */ #asked = null;

  /**
   * Starts to think, unless it has been asked this already. The answer redraws the page.
   * @param {Current} now
   * @param {string[]} moves
   * @param {string[]} parts those of the turn that have been made, with which its own then begin
   * @param {number} level
   * @param {{seat: number, left: number} | null} puzzle who must win, and within how many moves
   * @returns {Thought}
   */
  think(now, moves, parts, level, puzzle) {
    const question = JSON.stringify([now.rulesStamp, moves, parts, level, puzzle]);
    if (this.#asked?.question !== question) {
      this.forget();
      const seed = Math.floor(Math.random() * 2 ** 32);
      const job = new Job({ ...now.text, moves, parts, task: "move", level, seed, puzzle });
      this.#asked = { question, job, thought: {} };
      listen(job, this.#asked.thought);
    }
    return this.#asked.thought;
  }

  forget() {
    this.#asked?.job.drop();
    this.#asked = null;
  }
}

/**
 * @param {Job} job
 * @param {Thought} thought
 */
async function listen(job, thought) {
  try {
    Object.assign(thought, await job.result());
  } catch (error) {
    thought.error = causeOf(error);
  }
  redraw();
}
