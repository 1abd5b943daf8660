// Talks to the server, which holds all the rules.

import { say } from "./words.js";

/** @typedef {{name: string, x: number, y: number, floor?: number, supported?: boolean, start?: number | null, arrow?: string | null}} Cell */
/**
 * @typedef {object} Board
 * @property {string} title
 * @property {string} svg
 * @property {[text: string, x: number, y: number, size: number][]} labels
 * @property {[number, number, number, number]} bounds
 * @property {number} unit
 * @property {number} radius
 * @property {Cell[]} cells
 * @property {Cell[]} gaps
 * @property {{name: string, svg: string}[]} colours
 * @property {number} players
 * @property {{name: string, arrow: string}[]} directions
 * @property {string[]} symmetries
 */
/** @typedef {[number, number, string]} Token */
/**
 * @typedef {object} Diagnostic
 * @property {string} severity
 * @property {string} message
 * @property {string} help
 * @property {number} start
 * @property {number} end
 * @property {string | null} suggestion
 * @property {string[]} cells
 */
/** @typedef {{ok: boolean, stamp?: string, tokens: Token[], diagnostics: Diagnostic[], board: Board | null}} Compiled */
/** @typedef {{colour: number, path: string[], enters: boolean, leaves: boolean, hops: boolean}} Travel */
/** @typedef {{text: string, kind: string, clicks: string[], taken_back: string[], rolls: string[][], travels: Travel[]}} Move */
/**
 * @typedef {object} Position
 * @property {Record<string, number>} marbles
 * @property {number | null} to_move
 * @property {number | null} winner
 * @property {{hand: number | null, setup: number, taken: number, out: boolean}[]} seats
 * @property {Move[]} moves
 * @property {string} rules
 */
/** @typedef {{source: string, name: string}} Text */
/** @typedef {{done: boolean, share: number, nodes?: number, horizon?: number, result?: any, error?: string}} News */

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 */
export async function send(method, route, body) {
  // Half of an emoji is no text, and the server would refuse the whole request for it.
  const json = body && JSON.stringify(body, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
  const response = await fetch(`/api/${route}`, {
    method,
    body: json,
    headers: { "content-type": "application/json" },
  }).catch(() => {
    throw new Refusal(say("offline"), 0);
  });
  if (response.ok) return response;
  // Any long paste can be too large, so the page says that in the user's language.
  if (response.status === 413) throw new Refusal(say("tooLarge"), response.status);
  const refusal = await response.json().catch(() => ({ error: `${response.status} ${response.statusText}` }));
  throw new Refusal(refusal.error, response.status);
}

/**
 * @param {string} route
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<any>}
 */
export const ask = async (route, body, method = body ? "POST" : "GET") => (await send(method, route, body)).json();

/** A search on the server. */
export class Job {
  #id;
  /** Whether its result is no longer wanted. */
  isDropped = false;

  /** @param {object} order */
  constructor(order) {
    this.#id = ask("jobs", order).then((started) => started.id);
  }

  /**
   * Null if it was dropped.
   * @param {(news: News) => unknown} [hear]
   */
  async result(hear) {
    for (let pause = 10; ; pause = Math.min(200, pause * 1.5)) {
      /** @type {News} */
      const news = await ask(`jobs/${await this.#id}`);
      if (this.isDropped) return null;
      if (news.error) throw new Refusal(news.error, 422);
      if (news.done) return news.result;
      hear?.(news);
      await new Promise((wake) => setTimeout(wake, pause));
    }
  }

  /** Ends it early, with what it has found. */
  stop() {
    this.#id.then((id) => fetch(`/api/jobs/${id}`, { method: "DELETE", keepalive: true })).catch(() => {});
  }

  drop() {
    this.isDropped = true;
    this.stop();
  }
}
