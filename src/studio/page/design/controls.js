// One control for each kind of field. None knows what its field means.

import { button, choice, html } from "../dom.js";
import { icon } from "../icons.js";
import { update } from "../state.js";
import { say } from "../words.js";
import { compass } from "./compass.js";
import { designer, pickedField, setField, typedInto, typeInto } from "./designer.js";

/** @import { Board } from "../api.js" */
/** @import { Address, Choice, Field, Forms } from "./designer.js" */
/** @typedef {{board: Board, forms: Forms}} Scene */

/** @param {Address} address */
const idOf = ({ card, phrase, field }) => `${card}${phrase ? `-and-${phrase}` : ""}-${field.replaceAll(" ", "-")}`;

/**
 * A control keeps what was typed or chosen in it while it has the focus, even if that was refused.
 * @param {Promise<unknown>} edit
 */
export async function resetIfRefused(edit) {
  const control = document.activeElement;
  if ((await edit) || control !== document.activeElement || !(control instanceof HTMLElement)) return;
  control.blur();
  update(designer, { resets: designer.resets + 1 });
  queueMicrotask(() => control.focus({ preventScroll: true }));
}

/**
 * A field with its label.
 * @param {Field} field
 * @param {Address} address
 * @param {Scene} scene
 */
export function row(field, address, scene) {
  const id = idOf(address);
  const label = html("label", { for: id }, field.label);
  return html("div", { id: `${id}-row`, class: `row ${field.control}-row` }, label, control(field, address, scene));
}

/**
 * @param {Field} field
 * @param {Address} address
 * @param {Scene} scene
 */
export function control(field, address, scene) {
  const id = idOf(address);
  const set = (/** @type {object | "clear"} */ change) => resetIfRefused(setField(address, change));
  switch (field.control) {
    case "switch":
      return button(id, null, () => set({ switch: !field.is_given }), {
        role: "switch",
        "aria-checked": field.is_given,
      });
    case "number":
      return stepper(id, field, set);
    case "menu":
      return menu(id, field, field.chosen[0], set);
    case "chips":
      return chips(id, field, set);
    case "compass":
      return directions(id, field, scene.board, set);
    case "shape":
      return shape(id, field, set);
    case "region":
      return region(field, address, scene.forms, set);
    case "line":
      return html("input", {
        ...writing(field, address, scene.forms, set),
        value: typedInto(id) ?? field.text,
        autocomplete: "off",
        spellcheck: "false",
      });
    case "paragraph":
      return html("textarea", { ...writing(field, address, scene.forms, set), rows: 3 }, typedInto(id) ?? field.text);
    case "route":
      return html("span", { id, class: "faint" }, field.text.replaceAll(" ", " – "));
    case "paint":
      return swatches(id, field, set);
  }
}

/** @typedef {(change: object | "clear") => unknown} Setter */

/**
 * The attributes of a field for words. Most go into the text key by key. But half a name may clash
 * with another, a label cannot be empty, and one of several paragraphs would give way to the next as soon as it was empty.
 * @param {Field} field
 * @param {Address} address
 * @param {Forms} forms
 * @param {Setter} set
 */
function writing({ label, blank }, address, { cards }, set) {
  const id = idOf(address);
  const form = cards.find((card) => card.id === address.card)?.phrases[0].form;
  const waits = blank === null || cards.filter(({ phrases }) => phrases[0].form === form).length > 1;
  const change = (/** @type {any} */ { target }) => set({ word: target.value });
  const input = (/** @type {any} */ { target, timeStamp }) => typeInto(id, address, target.value, timeStamp);
  return { id, "aria-label": label, ...(waits ? { change } : { input }) };
}

/**
 * @param {string} id
 * @param {Field & {control: "number"}} field
 * @param {Setter} set
 */
function stepper(id, { label, number, least, most, blank }, set) {
  const change = (/** @type {any} */ { target }) => set(target.value ? { number: target.valueAsNumber } : "clear");
  return html(
    "div",
    { class: "stepper" },
    button(`${id}-less`, icon("minus"), () => set({ step: -1 }), {
      class: "icon",
      "aria-label": say("page-design-less", { label }),
      disabled: number === null || (number <= least && blank === null),
    }),
    html("input", { id, type: "number", step: "any", value: number ?? "", placeholder: blank, change }),
    button(`${id}-more`, icon("plus"), () => set({ step: 1 }), {
      class: "icon",
      "aria-label": say("page-design-more", { label }),
      disabled: number !== null && number >= most,
    }),
  );
}

/**
 * What the text says is among the options, even if the form would not offer it.
 * @param {string} id
 * @param {{choices: Choice[], blank: string | null}} field
 * @param {string | undefined} chosen
 * @param {Setter} set
 * @param {string} [otherLabel]
 */
function menu(id, { choices, blank }, chosen, set, otherLabel) {
  /** @type {[string, string][]} */
  const options = choices.map(({ word, label }) => [word, label]);
  if (blank !== null) options.unshift(["", blank]);
  if (chosen && !choices.some(({ word }) => word === chosen)) options.push([chosen, otherLabel ?? chosen]);
  return choice(id, options, chosen ?? "", (word) => set(word ? { word } : "clear"));
}

/**
 * The rare choices wait in a menu until they are chosen.
 * @param {string} id
 * @param {Field & {chosen: string[], choices: Choice[]}} field
 * @param {Setter} set
 */
function chips(id, { label, chosen, choices }, set) {
  const chip = (/** @type {Choice} */ { word, label }) =>
    button(`${id}-${word.replaceAll(" ", "-")}`, label, () => set({ toggle: word }), {
      "aria-pressed": chosen.includes(word),
    });
  const isShown = (/** @type {Choice} */ { word, is_rare: isRare }) => !isRare || chosen.includes(word);
  const unoffered = chosen.filter((word) => !choices.some((choice) => choice.word === word));
  /** @type {[string, string][]} */
  const waiting = choices.filter((choice) => !isShown(choice)).map(({ word, label }) => [word, label]);
  const others = say("page-design-other-marbles");
  return html(
    "div",
    { class: "chips", role: "group", "aria-label": label },
    [...choices.filter(isShown), ...unoffered.map((word) => ({ word, label: word }))].map(chip),
    waiting.length > 0 &&
      choice(`${id}-others`, [["", others], ...waiting], "", (toggle) => set({ toggle }), { "aria-label": others }),
  );
}

/**
 * @param {string} id
 * @param {Field & {control: "compass"}} field
 * @param {Board} board
 * @param {Setter} set
 */
function directions(id, field, board, set) {
  const { label, chosen, choices } = field;
  const choose = (/** @type {string} */ toggle) => set({ toggle });
  const title = say("page-design-every-way");
  const middle = button(`${id}-any`, icon("star"), () => choose("any"), {
    class: "icon quiet middle",
    title,
    "aria-label": title,
  });
  const relative = chosen.filter((word) => !board.directions.some(({ name }) => name === word));
  const facing = chips(id, { ...field, chosen: relative, label: say("page-design-relative") }, set);
  return [compass(id, board, { label, chosen, choose, middle }), choices.length > 0 && facing];
}

/**
 * A little board of its own, with a ring of spare cells round the shape.
 * @param {string} id
 * @param {Field & {control: "shape"}} field
 * @param {Setter} set
 */
function shape(id, { label, spots }, set) {
  const [across, down] = [0, 1].map((axis) => 1 + Math.max(...spots.map(({ at }) => at[axis])));
  const cells = spots.map(({ word, at: [x, y], is_chosen: isChosen }) =>
    button(`${id}-${word}`, null, () => set({ toggle: word }), {
      "aria-label": say("page-design-spot", { row: y + 1, column: Math.floor(x) + 1 }),
      "aria-pressed": isChosen,
      style: { "--x": x, "--y": y },
    }),
  );
  const style = { "--across": across, "--down": down };
  return html("div", { class: "shape", role: "group", "aria-label": label, style }, cells);
}

/**
 * Enough of some cells to tell one region from another.
 * @param {string[]} cells
 */
const outline = (cells) => (cells.length > 2 ? `${cells[0]} … ${cells.at(-1)}` : cells.join(", "));

/**
 * @param {Field & {control: "region"}} field
 * @param {Address} address
 * @param {Forms} forms
 * @param {Setter} set
 */
function region(field, address, forms, set) {
  const id = idOf(address);
  const picked = pickedField(forms);
  const isPicking = picked !== null && idOf(picked.address) === id;
  const [chosen] = field.chosen;
  const count = say("page-design-cells", { count: field.cells.length });
  // Cells that were picked are changed by picking; a named region is replaced.
  const afresh = field.choices.some(({ word }) => word === chosen);
  const toggle = () => update(designer, { picking: isPicking ? null : { ...address, afresh } });
  const choose = (/** @type {object | "clear"} */ change) => {
    update(designer, { picking: null });
    return set(change);
  };
  return html(
    "div",
    { class: "bar" },
    field.choices.length
      ? menu(id, field, chosen, choose, `${count}: ${outline(field.cells)}`)
      : html("span", { class: "faint" }, count),
    button(`${id}-pick`, [icon("pick"), say("page-design-pick")], toggle, { "aria-pressed": isPicking }),
  );
}

/**
 * @param {string} id
 * @param {Field & {control: "paint"}} field
 * @param {Setter} set
 */
function swatches(id, { label, paint, choices, blank }, set) {
  const swatch = (/** @type {Choice} */ { word, label }, /** @type {number} */ index) =>
    button(`${id}-${index}`, null, () => set({ word }), {
      title: label,
      "aria-label": label,
      "aria-pressed": word === paint,
      style: { "--paint": word },
    });
  const title = say("page-design-other-paint");
  const change = (/** @type {any} */ { target }) => set({ word: target.value });
  const other = html("input", {
    id,
    type: "color",
    value: paint.startsWith("#") ? paint : "#ffffff",
    title,
    "aria-label": title,
    change,
  });
  const instead = (/** @type {string} */ word, /** @type {string} */ title, /** @type {Node} */ picture) =>
    button(`${id}-${word || "usual"}`, picture, () => set(word ? { word } : "clear"), {
      title,
      "aria-label": title,
      "aria-pressed": word === paint,
    });
  return html(
    "div",
    { class: "swatches", role: "group", "aria-label": label },
    blank !== null && [instead("", blank, icon("star")), instead("none", say("page-design-no-tint"), icon("close"))],
    choices.map(swatch),
    other,
  );
}
