// Playtests side by side: the panel that picks the rows, and their table on the stage.

import { ask } from "../api.js";
import { bar, button, download, group, html, note, tick } from "../dom.js";
import { icon } from "../icons.js";
import { part, state, update } from "../state.js";
import { offeredVariants, spaced } from "../variants.js";
import { say, translated } from "../words.js";
import { effortFields } from "./controls.js";
import { abandonLineup, changeLineup, compare, isWanted, lineup, ownChoices, plan, readOther } from "./lineup.js";
import { levelName } from "./log.js";
import { capitalised } from "./offer.js";
import { starter } from "./starter.js";

/** @import { Current } from "../state.js" */
/** @import { Entry, Other, Own, Table } from "./lineup.js" */

/** The boards that can be added, once the list has been asked for. */
const shelves = part("shelves", {
  isOpen: false,
  files: /** @type {string[]} */ ([]),
  gallery: /** @type {{name: string, titles: Record<string, string>, source: string}[]} */ ([]),
});

/** @param {Current} now */
export function lineupControls(now) {
  const asked = plan(now);
  const work = {
    label: asked?.key === lineup.last?.key && asked ? say("page-test-play-again") : say("page-test-play"),
    isReady: (asked?.boards.length ?? 0) > 1,
    start: () => compare(now),
    abandon: abandonLineup,
  };
  const own = ownChoices(now);
  return [
    group(null, effortFields(now), ...starter(work, lineup.running)),
    group(
      say("page-compare-rows"),
      html("div", { id: "lineup", "aria-busy": !own }, own?.map(ownTick), lineup.others.map(otherRow)),
      shelves.isOpen ? otherBoards() : button("add-other", [icon("plus"), say("page-compare-add")], openShelves),
    ),
  ];
}

/** The sentences call the board by its file's name, and the strip of variants "the board itself". */
function ownName() {
  const name = state.file.title;
  return offeredVariants().length ? say("page-compare-itself", { name }) : name;
}

/** @param {Own} choice */
function ownTick(choice) {
  const key = choice.variants.join();
  const label = choice.variants.map(spaced).join(" + ") || ownName();
  if (choice.stamp === null)
    return html("p", { class: "tick faint" }, icon("warning"), say("page-compare-faulty", { label }));
  const others = lineup.leftOut.filter((other) => other !== key);
  return tick(`row-${key}`, label, isWanted(choice), (isOn) =>
    changeLineup({ leftOut: isOn ? others : [...others, key] }),
  );
}

/** @param {Other} other */
function otherRow(other) {
  const title = say("page-design-remove", { name: other.name });
  const remove = () => changeLineup({ others: lineup.others.filter((kept) => kept !== other) });
  const attributes = { class: "quiet icon", title, "aria-label": title, click: remove };
  return html(
    "div",
    { class: "other" },
    icon("boards"),
    html("span", {}, other.name),
    html("button", attributes, icon("close")),
  );
}

async function openShelves() {
  const [{ files }, gallery] = await Promise.all([ask("folder"), ask("gallery")]);
  update(shelves, { isOpen: true, files, gallery });
}

function otherBoards() {
  const option = (/** @type {string} */ value, /** @type {string} */ label) => html("option", { value }, label);
  const files = shelves.files.filter((name) => name !== state.file.name).map((name) => option(name, name));
  const gallery = shelves.gallery.map(({ name, titles }) => option(name, translated(titles)));
  const change = async (/** @type {any} */ { target: { value } }) => {
    const entry = shelves.gallery.find(({ name }) => name === value);
    update(shelves, { isOpen: false });
    const other = entry ? { name: entry.name, source: entry.source } : await readOther(value);
    changeLineup({ others: [...lineup.others, other] });
  };
  return html(
    "select",
    { id: "other-board", "aria-label": say("page-compare-add"), change },
    option("", say("page-compare-choose")),
    files.length > 0 && html("optgroup", { label: say("page-your-boards") }, files),
    html("optgroup", { label: say("page-compare-gallery") }, gallery),
  );
}

/** @param {Current} now */
export function comparisonTable(now) {
  const { running, last } = lineup;
  if (running) {
    const heading = state.isOnline ? say("page-test-playing") : say("page-test-waiting");
    return sheet("running", heading, capitalised(levelName(running.level)), running.table && drawTable(running.table));
  }
  if (!last)
    return html("div", { id: "no-table", class: "empty" }, icon("variants"), html("p", {}, say("page-compare-help")));

  const { table, sentences, reports, level, seed } = last;
  const asked = plan(now);
  const save = () => reports && download(`${now.text.name}-playtests.html`, translated(reports));
  return sheet(
    asked?.key === last.key ? "current" : "earlier",
    say("page-compare-heading"),
    `${capitalised(levelName(level))} · ${say("page-test-seed")}: ${seed}`,
    asked &&
      asked.key !== last.key &&
      html("p", { id: "outdated", class: "callout warning" }, say("page-compare-outdated")),
    drawTable(table),
    html(
      "ul",
      { class: "verdict" },
      sentences.map((sentence) => html("li", {}, translated(sentence))),
    ),
    note([...table.notes.map(translated), say("page-compare-ranges")].join(" ")),
    reports && bar(button("table-report", [icon("download"), say("page-test-report")], save)),
  );
}

/**
 * @param {"running" | "current" | "earlier"} standing
 * @param {string} heading
 * @param {string} settings
 * @param {import("../dom.js").Child[]} parts
 */
const sheet = (standing, heading, settings, ...parts) =>
  html(
    "article",
    { id: "abreast", class: `card ${standing}` },
    html("header", {}, html("h2", {}, heading), html("p", { class: "faint" }, settings)),
    ...parts,
  );

/** @param {Table} table */
function drawTable({ columns, rows }) {
  const labels = columns.map(({ label }) => capitalised(translated(label)));
  const cell = (/** @type {Entry} */ { figure, range, gauge, mark }, /** @type {number} */ place) =>
    html(
      "td",
      { "data-column": columns[place].name, "data-label": labels[place] },
      html("span", { class: mark ? "figure marked" : "figure" }, translated(figure), mark && ` ${mark}`),
      gauge && html("span", { class: "gauge", style: { "--share": gauge[0], "--low": gauge[1], "--high": gauge[2] } }),
      range && html("small", { class: "faint" }, translated(range)),
    );
  const row = (/** @type {Table["rows"][number]} */ { name, entries }) =>
    html("tr", {}, html("th", { scope: "row" }, name === state.file.title ? ownName() : name), entries.map(cell));
  const headings = labels.map((label) => html("th", { scope: "col" }, label));
  return html("table", {}, html("thead", {}, html("tr", {}, html("td"), headings)), html("tbody", {}, rows.map(row)));
}
