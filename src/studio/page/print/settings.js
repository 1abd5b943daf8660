// The settings for one printing, and the buttons that fetch its files. Print and Puzzles share them.

import { askFile } from "../api.js";
import { button, choice, download, field, tick } from "../dom.js";
import { icon } from "../icons.js";
import { causeOf, report, resolve } from "../problems.js";
import { part, update } from "../state.js";
import { say } from "../words.js";

/** @typedef {{id: string, label: string, ending: string}} Format */

const PAPERS = ["A5", "A4", "A3", "Letter", "Legal"];

const printing = part("print", {
  paper: "",
  isLowInk: false,
  hasRules: true,
  hasCounters: true,
  /** The name of the file that is being made. */
  making: /** @type {string | null} */ (null),
});

/** @param {object} subject what is to be printed */
export const order = (subject) => ({
  ...subject,
  paper: printing.paper.toLowerCase() || null,
  low_ink: printing.isLowInk,
  rules: printing.hasRules,
  counters: printing.hasCounters,
});

/** @param {string} usual what to call the paper that is taken if none is chosen */
export function paperField(usual) {
  /** @type {[string, string][]} */
  const papers = PAPERS.map((paper) => [paper, paper]);
  papers.unshift(["", usual]);
  const paper = choice("paper", papers, printing.paper, (paper) => update(printing, { paper }));
  return field(say("page-print-paper"), paper);
}

export const rulesTick = () =>
  tick("with-rules", say("page-print-rules"), printing.hasRules, (hasRules) => update(printing, { hasRules }));

export const countersTick = () =>
  tick("with-counters", say("page-print-counters"), printing.hasCounters, (hasCounters) =>
    update(printing, { hasCounters }),
  );

export const lowInkTick = () =>
  tick("low-ink", say("page-print-low-ink"), printing.isLowInk, (isLowInk) => update(printing, { isLowInk }));

/**
 * @param {Format} format
 * @param {string} stem
 * @param {object} subject
 */
export function fileButton({ id, label, ending }, stem, subject) {
  const name = `${stem}.${ending}`;
  return button(id, [icon("download"), say(label)], () => fetchFile(name, { ...order(subject), format: id }), {
    class: id === "pdf" ? "primary" : null,
    "aria-busy": printing.making === name,
  });
}

/**
 * @param {string} name
 * @param {object} request
 */
async function fetchFile(name, request) {
  if (printing.making === name) return;
  update(printing, { making: name });
  try {
    download(name, await askFile("export", request));
    resolve("download");
  } catch (error) {
    report("download", () => say("page-print-failed", { name, cause: causeOf(error) }));
  } finally {
    update(printing, { making: null });
  }
}
