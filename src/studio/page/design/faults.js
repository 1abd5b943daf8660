// What is wrong with the game, and where in the forms it can be mended.

import { html, withCode } from "../dom.js";
import { icon } from "../icons.js";
import { state } from "../state.js";
import { say } from "../words.js";
import { openSection, SECTIONS } from "./sections.js";

/** @import { Diagnostic } from "../api.js" */
/** @import { Card, Forms } from "./designer.js" */

/** More would push the rules out of sight, and the text lists them all. */
const MOST_FAULTS = 3;

/** By a fault's code, the sections that may mend it, besides that of the statement that it is found in. */
const CURES = new Map([
  ["no-first-move", ["start"]],
  ["already-won", ["start"]],
  ["unwinnable", ["goals", "moves", "start"]],
  ["player-cannot-win", ["goals", "moves", "start"]],
  ["impossible-goal", ["moves", "start"]],
  ["player-without-moves", ["moves"]],
  ["roll-loop", ["grooves"]],
  ["start-would-roll", ["grooves", "start"]],
  ["unsupported-marble", ["start"]],
  ["separate-pieces", ["board"]],
  ["cell-on-no-line", ["board", "goals"]],
  ["unreachable-cell", ["board", "moves"]],
]);

/** Warnings wait until the errors are mended. */
export function shownFaults() {
  const all = state.compiled?.diagnostics ?? [];
  const errors = all.filter(({ severity }) => severity === "error");
  return (errors.length ? errors : all).slice(0, MOST_FAULTS);
}

/**
 * @param {Diagnostic} fault
 * @param {Card} card
 */
export const liesIn = ({ start }, { places }) => places.some(([from, to]) => from <= start && start < to);

/**
 * @param {Diagnostic} fault
 * @param {Forms | null} forms
 */
export function drawFault(fault, forms) {
  const { code, severity, message, help } = fault;
  const card = forms?.cards.find((card) => liesIn(fault, card));
  const home = card?.phrases[0].section;
  const cures = [home, ...(CURES.get(code) ?? [])];
  if (code === "no-effect" && home === "moves" && rollsNothing(forms)) cures.push("grooves");
  const ways = SECTIONS.filter(({ name }) => cures.includes(name)).map(({ name, picture, label }) => {
    const click = () => openSection(name, name === home ? card?.id : "sections");
    return html("button", { type: "button", click }, icon(picture), say(label));
  });
  return html(
    "div",
    { class: `callout ${severity}` },
    html("p", {}, html("b", {}, withCode(message)), " ", withCode(help)),
    ways.length > 0 && html("div", { class: "bar" }, say("page-design-look-at"), ways),
  );
}

/** @param {Forms | null} forms */
export const rollsNothing = (forms) => !forms?.cards.some(({ phrases }) => phrases[0].form === "move roll");
