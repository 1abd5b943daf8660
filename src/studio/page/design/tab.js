// The Design tab: the board to paint on, forms for all the rest, and the rules that they come to.

import { painted, Query } from "../api.js";
import { BoardView } from "../board/view.js";
import { button, byId, html, note, patch, patchFrom, withCode } from "../dom.js";
import { icon } from "../icons.js";
import { isCompiled, state, update } from "../state.js";
import { undo } from "../text.js";
import { say, translated } from "../words.js";
import { brushInHand, palette, symmetryControls } from "./brushes.js";
import { cardsIn, fillLayouts, layoutShelf, tilesIn } from "./cards.js";
import { designer } from "./designer.js";
import { rollsNothing } from "./faults.js";
import { reading } from "./reading.js";
import { sectionBar, SECTIONS } from "./sections.js";
import { target } from "./variants.js";

/** @import { Board } from "../api.js" */
/** @import { Mark } from "../board/marks.js" */
/** @import { Stroke } from "../board/pointer.js" */
/** @import { Brush } from "./brushes.js" */
/** @import { Forms } from "./designer.js" */

const view = new BoardView("design-board");
/** The picture goes first. @type {Query<Forms>} */
let forms = new Query("forms", painted);
/** What can be added is the same for every text. @type {Query<Forms>} */
const catalogue = new Query("forms");
/** The last compilation whose forms have come. */
let formsCompiled = state.compiled;
/** It stays up, pale, while the layout is being typed. @type {Board | null} */
let lastBoard = null;
/** The stroke that is being drawn, or is on its way to the text. @type {Mark[]} */
let preview = [];

/** @type {import("../tabs.js").Tab} */
export const tab = {
  render({ stage, panel }) {
    const board = state.compiled?.board ?? null;
    lastBoard = board ?? lastBoard;
    const offers = catalogue.of({ source: "" }).value?.offers;
    const answer = state.compiled && forms.of({ ...state.compiled.text, without_offers: true, with_rules: true });
    const latest = answer?.value ?? answer?.previous;
    const shown = latest && offers ? { ...latest, offers } : null;
    const brush = board ? brushInHand(board, shown) : undefined;
    const isOutdated = !isCompiled() || !answer || answer.isPending || !offers;
    drawBoard(brush, board === null);
    patch(
      stage,
      html("div", { id: "design-bar", "data-own": true }),
      view.root,
      reading(shown, isOutdated, refusal() ?? loss()),
    );
    const tools = [state.language, brush?.help ?? board?.title, board?.symmetries.join(), designer.symmetries];
    patchFrom(byId("design-bar"), tools, () => toolbar(board, brush));

    // The forms of an earlier text stay as they are until the new ones have come.
    if (!isOutdated) formsCompiled = state.compiled;
    const sources = [formsCompiled, latest, offers, answer?.error, state.variants, ...Object.values(designer)];
    patchFrom(panel, sources, () => {
      const failure = answer?.error && html("p", { class: "callout error" }, withCode(answer.error));
      const contents = failure
        ? [failure]
        : shown && [designer.section !== "variants" && target(), ...sectionContents(board, shown, brush)];
      return [sectionBar(), html("div", { id: "forms" }, ...(contents ?? []))];
    });
    if (shown) fillLayouts(shown);
    const isBusy = isOutdated || designer.editsUnderWay > 0;
    byId("forms").ariaBusy = String(isBusy);
    if (!isBusy) showNewcomer();
  },

  opened() {
    lastBoard = null;
    forms = new Query("forms", painted);
    update(designer, { picking: null, joining: null, newcomer: null, refusal: null, typing: null });
    update(designer, { symmetries: [], brushes: {}, loss: null, shelf: null, route: [] });
  },
};

/**
 * @param {Brush | undefined} brush
 * @param {boolean} isStale
 */
function drawBoard(brush, isStale) {
  const marks = [...(brush?.marks ?? []), ...faultMarks()];
  const targets = brush?.targets.map(({ name }) => name);
  // Stacked, some cells of a pyramid lie just over others, and could not be picked.
  const floors = brush?.id === "pick" ? "apart" : "stacked";
  const hasSpots = brush?.id === "points";
  view.draw({ board: lastBoard, marks: [...marks, ...preview], targets, floors, hasSpots, isStale });
  const show = (/** @type {Mark[]} */ stroke) => view.mark([...marks, ...(preview = stroke)]);
  /** @type {(stroke: Stroke) => Mark[]} */
  const traced = ({ cells }) => {
    if (brush?.id === "groove") return [{ way: [...cells], isDirect: true }];
    if (brush?.id === "points") return [{ way: [...cells], kind: "evidence" }];
    if (brush?.id === "line") return [{ way: [cells[0], cells[cells.length - 1]], isDirect: true }];
    return cells.map((ring) => ({ ring, kind: "chosen" }));
  };
  view.pointing = {
    trace: (stroke) => show(traced(stroke)),
    cancel: () => show([]),
    async stroke(stroke) {
      const drawn = preview;
      await Promise.resolve(brush?.paint(stroke)).finally(() => {
        if (preview === drawn) preview = [];
        update(designer, {});
      });
    },
  };
}

/**
 * Arrows that go round in a loop make no grooves, so the picture lacks them and they are added here.
 * @returns {Mark[]}
 */
function faultMarks() {
  const arrows = new Map(state.compiled?.board?.cells.map(({ name, arrow }) => [name, arrow]));
  return (state.compiled?.diagnostics ?? []).flatMap(({ cells, severity }) =>
    cells.flatMap((name) => {
      const ring = { ring: name, kind: severity };
      const text = severity === "error" && arrows.get(name);
      return text ? [ring, { badge: name, text, fill: "#b3261e", ink: "white" }] : [ring];
    }),
  );
}

/**
 * @param {Board | null} board
 * @param {Brush | undefined} brush
 */
function toolbar(board, brush) {
  const help = html("p", { id: "brush-help", class: brush ? null : "status" }, brush?.help ?? board?.title);
  return [help, board && brush && symmetryControls(board)];
}

function refusal() {
  const { refusal } = designer;
  if (refusal?.source !== state.text || refusal.language !== state.language) return null;
  const close = () => update(designer, { refusal: null });
  return html(
    "div",
    { id: "design-refusal", class: "callout warning", role: "alert" },
    html("p", {}, withCode(refusal.message)),
    button("close-refusal", icon("close"), close, { class: "icon quiet", "aria-label": say("page-close") }),
  );
}

function loss() {
  if (designer.loss?.source !== state.text) return null;
  const close = () => update(designer, { loss: null });
  return html(
    "div",
    { id: "design-loss", class: "callout warning", role: "alert" },
    html("p", {}, withCode(translated(designer.loss.words))),
    button("undo-loss", [icon("undo"), say("page-undo")], undo),
    button("close-loss", icon("close"), close, { class: "icon quiet", "aria-label": say("page-close") }),
  );
}

/**
 * @param {Board | null} board
 * @param {Forms} forms
 * @param {Brush | undefined} brush
 */
function sectionContents(board, forms, brush) {
  if (!board) return [note(say("page-design-no-board")), layoutShelf(forms)];
  const { name, offer } = SECTIONS.find(({ name }) => name === designer.section) ?? SECTIONS[0];
  const cards = cardsIn(name, { board, forms });
  const tiles = offer && tilesIn(name, say(offer), forms);
  if (name === "variants") return [tiles, cards];
  if (name === "board") return [layoutShelf(forms), cards, palette(board, brush)];
  return [
    palette(board, brush),
    name === "grooves" && rollsNothing(forms) && html("p", { class: "callout" }, say("page-design-no-roll")),
    cards,
    tiles,
  ];
}

function showNewcomer() {
  if (!designer.newcomer) return;
  document.getElementById(designer.newcomer)?.scrollIntoView({ block: "nearest" });
  update(designer, { newcomer: null });
}
