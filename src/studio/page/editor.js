// The text: its colours, its mistakes, and one history for typing and painting alike.

import { button, byId, html, refill, withCode } from "./dom.js";
import { say } from "./words.js";

/** @import { Compiled, Diagnostic, Token } from "./api.js" */

/**
 * A suggestion may be a whole picture, which no button has room for.
 * @param {string} suggestion
 */
function shortened(suggestion) {
  const MOST_SHOWN = 40;
  const letters = [...suggestion.trim().replace(/\s+/g, " ")];
  return letters.slice(0, MOST_SHOWN).join("") + (letters.length > MOST_SHOWN ? "…" : "");
}

/** Keys pressed within so many milliseconds of each other are undone together. */
const BURST = 700;

/**
 * How many characters two texts share at their starts, and then at their ends.
 * @param {string} before
 * @param {string} after
 */
function shared(before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { head, tail };
}

export class Editor {
  #area = byId("source", HTMLTextAreaElement);
  #text = "";
  /** @type {Token[]} */ #tokens = [];
  /** @type {Diagnostic[]} */ #diagnostics = [];
  /** @type {string[]} */ #past = [];
  /** @type {string[]} */ #future = [];
  #typedAt = -Infinity;
  #changed;

  /** @param {() => unknown} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#area.addEventListener("input", ({ timeStamp }) => {
      this.#record(this.#area.value, timeStamp - this.#typedAt > BURST);
      this.#typedAt = timeStamp;
    });
    this.#area.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      if (event.inputType === "historyUndo") this.undo();
      else this.redo();
    });
    byId("undo").addEventListener("click", () => this.undo());
    byId("redo").addEventListener("click", () => this.redo());
  }

  get text() {
    return this.#text;
  }

  /**
   * Begins another file. If the text is a draft, Undo goes back to what it began as.
   * @param {string} text
   * @param {string} base
   */
  load(text, base) {
    [this.#past, this.#future] = [text === base ? [] : [base], []];
    this.#show(text);
    this.#area.setSelectionRange(0, 0);
  }

  /**
   * Changes the text, in one step that can be undone.
   * @param {string} text
   */
  replace(text) {
    this.#typedAt = -Infinity;
    if (text !== this.#text) this.#record(text, true);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {Compiled} compiled what the server made of the present text */
  annotate({ tokens, diagnostics }) {
    [this.#tokens, this.#diagnostics] = [tokens, diagnostics];
    this.#colour();
    const errors = diagnostics.filter(({ severity }) => severity === "error").length;
    const soundness = byId("soundness");
    soundness.className = errors ? "error" : diagnostics.length ? "warning" : "";
    soundness.textContent = errors
      ? say("errors", errors)
      : diagnostics.length
        ? say("warnings", diagnostics.length)
        : say("sound");
    refill(byId("mistakes"), ...diagnostics.map((diagnostic, index) => this.#listed(diagnostic, index)));
  }

  /**
   * @param {Diagnostic} diagnostic
   * @param {number} index
   */
  #listed({ severity, message, help, start, end, suggestion }, index) {
    const text = this.#text;
    const point = () => {
      this.#area.focus({ preventScroll: true });
      this.#area.setSelectionRange(start, end);
      byId("mirror").querySelector(`[data-start="${start}"]`)?.scrollIntoView({ block: "center", inline: "nearest" });
    };
    const mend = () => text === this.#text && this.replace(text.slice(0, start) + suggestion + text.slice(end));
    const line = `${say("line", text.slice(0, start).split("\n").length)}: `;
    return html(
      "li",
      { class: severity },
      html("button", { id: `mistake-${index}`, class: "where", click: point }, line, ...withCode(message)),
      html("p", { class: "faint", lang: "en" }, ...withCode(help)),
      suggestion !== null && button(`mend-${index}`, say("mend", shortened(suggestion)), mend, { class: "mend" }),
    );
  }

  /**
   * @param {string} text
   * @param {boolean} isNewStep
   */
  #record(text, isNewStep) {
    if (isNewStep) this.#past.push(this.#text);
    this.#future = [];
    this.#show(text);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.#text);
    this.#typedAt = -Infinity;
    this.#show(text);
  }

  /** @param {string} text */
  #show(text) {
    const { head, tail } = shared(this.#text, text);
    if (this.#area.value !== text) {
      this.#area.value = text;
      this.#area.setSelectionRange(text.length - tail, text.length - tail);
    }
    // Until the server answers, the old colours move with the text around the change.
    const [kept, growth] = [this.#text.length - tail, text.length - this.#text.length];
    const untouched = this.#tokens.filter(([start, end]) => end <= head || start >= kept);
    this.#tokens = untouched.map(([start, end, kind]) =>
      end <= head ? [start, end, kind] : [start + growth, end + growth, kind],
    );
    [this.#text, this.#diagnostics] = [this.#area.value, []];
    this.#colour();
    byId("undo", HTMLButtonElement).disabled = !this.#past.length;
    byId("redo", HTMLButtonElement).disabled = !this.#future.length;
    this.#changed();
  }

  #colour() {
    const classes = new Array(this.#text.length).fill("");
    for (const [start, end, kind] of this.#tokens) classes.fill(kind, start, end);
    for (const { start, end, severity } of this.#diagnostics) {
      for (let at = start; at < end; at++) classes[at] += ` ${severity}`;
    }
    const pieces = document.createDocumentFragment();
    for (let start = 0, end = 0; start < classes.length; start = end) {
      while (classes[end] === classes[start]) end++;
      const text = this.#text.slice(start, end);
      pieces.append(classes[start] ? html("span", { class: classes[start], "data-start": start }, text) : text);
    }
    byId("mirror").replaceChildren(pieces, "\n");
  }
}
