// The text: a transparent text area over a coloured copy, and the list of its mistakes.

import { button, byId, html, note, patch, patchFrom, withCode } from "../dom.js";
import { icon } from "../icons.js";
import { isCompiled, state } from "../state.js";
import { redo, replaceText, tidy, typeText, undo } from "../text.js";
import { otherMistakes } from "../variants.js";
import { say } from "../words.js";

/** @import { Diagnostic, Token } from "../api.js" */

/** A longer text is left plain, to keep typing quick. */
const MOST_COLOURED = 50_000;
/** A suggestion may be a whole picture, which no button has room for. */
const MOST_SUGGESTED = 40;

const area = byId("source", HTMLTextAreaElement);
const mirror = byId("mirror");
/** What the editor was last drawn from. */
let drawn = { text: "", compiled: state.compiled, openings: 0 };

area.addEventListener("input", (event) => typeText(area.value, event.timeStamp));
area.addEventListener("beforeinput", (event) => {
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  if (event.inputType === "historyUndo") undo();
  else redo();
});

export function renderEditor() {
  const { text, compiled, openings } = state;
  byId("text").hidden = state.isTextFolded;
  area.ariaLabel = say("page-source");
  patchFrom(byId("text-bar"), [state.language], () => [
    html("h2", {}, say("page-source")),
    button("tidy", [icon("tidy"), say("page-tidy")], tidy, { class: "quiet", title: say("page-tidy-help") }),
  ]);

  if (openings !== drawn.openings) {
    area.value = text;
    area.setSelectionRange(0, 0);
    byId("editor").scrollTo(0, 0);
  } else if (text !== drawn.text && area.value !== text) {
    const caret = text.length - sharedEnds(area.value, text).tail;
    area.value = text;
    area.setSelectionRange(caret, caret);
  }
  if (text !== drawn.text || compiled !== drawn.compiled) patch(mirror, colouredLines());
  drawn = { text, compiled, openings };

  // The list would blink at every key if it were emptied for each wait, so it fades after a moment.
  const mistakes = byId("mistakes");
  mistakes.ariaLabel = say("page-mistakes");
  mistakes.ariaBusy = String(!isCompiled());
  const all = [...(compiled?.diagnostics ?? []), ...otherMistakes()];
  patch(mistakes, compiled && all.map((mistake, index) => listed(mistake, index, compiled.text.source)));
}

/**
 * How many characters two texts share at their starts, and then at their ends.
 * @param {string} before
 * @param {string} after
 */
function sharedEnds(before, after) {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { head, tail };
}

/**
 * Until the server answers, the old colours move with the text around the change.
 * @returns {Token[]}
 */
function tokens() {
  const { text, compiled } = state;
  if (!compiled) return [];
  const old = compiled.text.source;
  const { head, tail } = sharedEnds(old, text);
  const growth = text.length - old.length;
  return compiled.tokens
    .filter(([start, end]) => end <= head || start >= old.length - tail)
    .map(([start, end, kind]) => (end <= head ? [start, end, kind] : [start + growth, end + growth, kind]));
}

function colouredLines() {
  const { text, compiled } = state;
  if (text.length > MOST_COLOURED) return `${text}\n`;
  const classes = new Array(text.length).fill("");
  for (const [start, end, kind] of tokens()) classes.fill(kind, start, end);
  for (const { start, end, severity } of compiled && isCompiled() ? compiled.diagnostics : []) {
    for (let at = start; at < end; at++) classes[at] += ` ${severity}`;
  }

  let lineStart = 0;
  return text.split("\n").map((line) => {
    const pieces = runs(line, classes.slice(lineStart, lineStart + line.length));
    lineStart += line.length + 1;
    return html("div", {}, pieces);
  });
}

/**
 * A line, cut wherever its class changes.
 * @param {string} line
 * @param {string[]} classes one for each character
 */
function runs(line, classes) {
  const pieces = [];
  for (let start = 0, end = 0; start < line.length; start = end) {
    while (classes[end] === classes[start]) end++;
    const piece = line.slice(start, end);
    pieces.push(classes[start] ? html("span", { class: classes[start] }, piece) : piece);
  }
  return pieces;
}

/** @param {string} suggestion */
function shortened(suggestion) {
  const letters = [...suggestion.trim().replace(/\s+/g, " ")];
  return letters.slice(0, MOST_SUGGESTED).join("") + (letters.length > MOST_SUGGESTED ? "…" : "");
}

/**
 * @param {Diagnostic} mistake
 * @param {number} index
 * @param {string} source the text that has it
 */
function listed({ severity, message, help, start, end, suggestion }, index, source) {
  const line = source.slice(0, start).split("\n").length;
  const point = () => {
    area.focus({ preventScroll: true });
    area.setSelectionRange(start, end);
    mirror.children[line - 1]?.scrollIntoView({ block: "nearest" });
  };
  const mend = () => source === state.text && replaceText(source.slice(0, start) + suggestion + source.slice(end));
  const where = html("span", { class: "line" }, say("page-line", { line }));
  return html(
    "li",
    { class: severity },
    button(`mistake-${index}`, [where, " ", withCode(message)], point, { class: "where" }),
    help && note(help),
    suggestion !== null && button(`mend-${index}`, mendLabel(shortened(suggestion)), mend, { class: "mend" }),
  );
}

/** @param {string} suggestion */
const mendLabel = (suggestion) =>
  html("span", {}, withCode(suggestion ? say("page-mend", { suggestion }) : say("page-mend-by-removing")));
