// Joins the parts: whenever the text changes it is compiled, and the open view shows the result.

import { ask, Refusal } from "./api.js";
import { BoardView } from "./board.js";
import { byId, html, notify, refill } from "./dom.js";
import { Draw } from "./draw.js";
import { Editor } from "./editor.js";
import { Files, stored } from "./files.js";
import { Play } from "./play.js";
import { Playtest } from "./playtest.js";
import { Print } from "./print.js";
import { Solve } from "./solve.js";
import { chooseBoard, NEW_BOARD, openBoard } from "./start.js";
import { language, say, setLanguage } from "./words.js";

/** @import { Compiled, Text } from "./api.js" */
/**
 * What the views share.
 * @typedef {object} Studio
 * @property {Editor} editor
 * @property {BoardView} view
 * @property {HTMLElement} panel
 * @property {Compiled} compiled
 * @property {Text} text a source of the last board that had no error
 * @property {string[]} moves the game being played on it
 */
/** @typedef {{show(): unknown, leave?(): void}} View */

addEventListener("unhandledrejection", (event) => {
  notify(event.reason?.message ?? String(event.reason));
  // Once it is shown, a refusal is no fault of the page's.
  if (event.reason instanceof Refusal) event.preventDefault();
});

/** @type {Studio} */
const studio = {
  editor: new Editor(() => (files.changed(), compile())),
  view: new BoardView(),
  panel: byId("panel"),
  compiled: { ok: false, tokens: [], diagnostics: [], board: null },
  text: { source: "", name: "" },
  moves: [],
};
const folder = await ask("folder");
const files = new Files(studio.editor, folder.path);
const playtest = new Playtest(studio);
/** @type {Record<string, View>} */
const views = {
  draw: new Draw(studio),
  play: new Play(studio),
  solve: new Solve(studio),
  playtest,
  print: new Print(studio),
};
let tab = "draw";
let isCompiling = false;
/** Of the board in play. A change to the text that leaves it the same does not end the game. */
let stamp = "";

/** One request at a time; whatever is typed meanwhile goes into the next. */
async function compile() {
  if (isCompiling) return;
  isCompiling = true;
  byId("view").ariaBusy = "true";
  try {
    for (let source; source !== studio.editor.text;) {
      source = studio.editor.text;
      const compiled = await ask("compile", { source, name: files.title });
      if (source === studio.editor.text) receive(compiled, source);
    }
  } finally {
    isCompiling = false;
    byId("view").ariaBusy = "false";
  }
}

/**
 * @param {Compiled} compiled
 * @param {string} source
 */
function receive(compiled, source) {
  const { view, editor } = studio;
  const isNewGame = compiled.ok && (compiled.stamp !== stamp || !studio.text.source);
  studio.compiled = compiled;
  editor.annotate(compiled);
  if (isNewGame) playtest.forget();
  if (isNewGame) [studio.text, studio.moves, stamp] = [{ source, name: files.title }, [], compiled.stamp ?? ""];
  if (compiled.board && (compiled.ok || !studio.text.source)) view.show(compiled.board);
  studio.text.name = files.title;
  view.root.classList.toggle("stale", !compiled.ok);
  if (isNewGame || tab === "draw" || !studio.text.source) showTab(tab);
}

/** @param {string} name */
function showTab(name) {
  views[tab].leave?.();
  tab = name;
  for (const other of Object.keys(views)) {
    byId(`tab-${other}`).setAttribute("aria-selected", String(other === tab));
    byId(`tab-${other}`).tabIndex = other === tab ? 0 : -1;
  }
  const isReady = tab === "draw" || studio.text.source !== "";
  byId("view").setAttribute("aria-labelledby", `tab-${tab}`);
  byId("pages").hidden = tab !== "print" || !isReady;
  studio.view.root.toggleAttribute("hidden", !byId("pages").hidden);
  studio.view.pointing = {};
  if (isReady) views[tab].show();
  else refill(studio.panel, html("p", { class: "faint" }, say("mendFirst")));
}

/** @param {string} name */
async function open(name) {
  views[tab].leave?.();
  [studio.text, studio.moves] = [{ source: "", name: "" }, []];
  studio.view.clear();
  try {
    await openBoard(files, name);
  } catch (error) {
    // The text that was open stays, and needs its picture back.
    await (files.name ? compile() : openBoard(files, NEW_BOARD));
    notify(error instanceof Error ? error.message : String(error));
  }
}

/** @param {string} code */
function speak(code) {
  setLanguage(code);
  byId("language", HTMLSelectElement).value = language();
  stored((store) => store.setItem("language", language()));
}

const names = Object.keys(views);
for (const name of names) byId(`tab-${name}`).addEventListener("click", () => showTab(name));
byId("tabs").addEventListener("keydown", ({ key }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step) return;
  showTab(names[(names.indexOf(tab) + step + names.length) % names.length]);
  byId(`tab-${tab}`).focus();
});
byId("open").addEventListener("click", () => chooseBoard(files, open));
byId("tidy").addEventListener("click", async () => {
  const source = studio.editor.text;
  const tidy = await ask("format", { source });
  if (source === studio.editor.text) studio.editor.replace(tidy.source);
});
byId("language").addEventListener("change", () => {
  speak(byId("language", HTMLSelectElement).value);
  files.changed();
  studio.editor.annotate(studio.compiled);
  showTab(tab);
});
addEventListener("keydown", (event) => {
  const [key, { editor }] = [event.key.toLowerCase(), studio];
  const action = {
    s: () => files.save(),
    y: () => editor.redo(),
    z: () => (event.shiftKey ? editor.redo() : editor.undo()),
  }[key];
  if (!action || !(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  action();
});
addEventListener("pagehide", () => (views[tab].leave?.(), playtest.forget()));

speak(stored((store) => store.getItem("language")) ?? navigator.language);
const first = files.recent ?? folder.first;
await open(first ?? NEW_BOARD);
if (!first) await chooseBoard(files, open);
