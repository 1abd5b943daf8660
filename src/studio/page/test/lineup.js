// The boards and variants that are played side by side, and the last table that they gave.

import { ask, Job } from "../api.js";
import { isSameChoice, part, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { survey } from "../variants.js";
import { log, question } from "./log.js";
import { rulesKey } from "./offer.js";
import { headway, underWay } from "./starter.js";

/** @import { Text } from "../api.js" */
/** @import { Current } from "../state.js" */
/** @import { Translations } from "./offer.js" */
/** @import { UnderWay } from "./starter.js" */
/** @typedef {{figure: Translations, range: Translations | null, gauge: number[] | null, mark: string}} Entry */
/**
 * @typedef {object} Table
 * @property {{name: string, label: Translations}[]} columns
 * @property {{name: string, entries: Entry[]}[]} rows
 * @property {Translations[]} notes
 */
/** @typedef {{variants: string[], stamp: string | null}} Own a choice of the open board; no stamp if it has an error */
/** @typedef {{name: string, source: string, file?: string}} Other another board */
/** @typedef {{key: string, boards: Text[], level: number, games: number}} Plan its key changes with all that counts */
/** @typedef {{key: string, level: number, games: number, seed: number, table: Table, sentences: Translations[], reports?: Translations}} Compared */

export const lineup = part("lineup", {
  /** The choices of the open board that are not wanted, each as its names with commas. */
  leftOut: /** @type {string[]} */ ([]),
  others: /** @type {Other[]} */ ([]),
  last: /** @type {Compared | null} */ (null),
  running: /** @type {(UnderWay & {level: number, table?: Table}) | null} */ (null),
});

/** @param {Partial<typeof lineup>} changes */
export function changeLineup(changes) {
  update(lineup, changes);
  const { leftOut, others, last } = lineup;
  remember("lineup", { leftOut, others, last: last && { ...last, reports: undefined } });
}

/**
 * The board itself, each variant, and the present choice if that is of several. Null until they are known.
 * @param {Current} now
 * @returns {Own[] | null}
 */
export function ownChoices(now) {
  const choices = survey()?.choices;
  const { variants } = now.text;
  if (!choices || choices.some((choice) => isSameChoice(choice.variants, variants))) return choices ?? null;
  return [...choices, { variants, stamp: rulesKey(now) }];
}

/** @param {Own} choice */
export const isWanted = ({ variants, stamp }) => stamp !== null && !lineup.leftOut.includes(variants.join());

/**
 * What the ticks and the controls ask for.
 * @param {Current} now
 * @returns {Plan | null}
 */
export function plan(now) {
  const own = ownChoices(now)?.filter(isWanted);
  const games = question(now)?.games;
  if (!own || !games) return null;
  const { level } = log;
  const others = lineup.others.map(({ name, source }) => ({ name, source, variants: [] }));
  const boards = [...own.map(({ variants }) => ({ ...now.text, variants })), ...others];
  return { key: JSON.stringify([own, others, level, games]), boards, level, games };
}

/**
 * @param {string} file
 * @returns {Promise<Other>}
 */
export async function readOther(file) {
  const { source } = await ask(`file?name=${encodeURIComponent(file)}`);
  return { name: file.replace(/\.board(\.txt)?$/i, ""), source: source ?? "", file };
}

/** @param {Current} now */
export async function compare(now) {
  // A file may have changed since it was added.
  update(lineup, {
    others: await Promise.all(lineup.others.map((other) => (other.file ? readOther(other.file) : other))),
  });
  const asked = plan(now);
  if (!asked || lineup.running) return;
  const { key, boards, level, games } = asked;
  // The same seed would only give the same games again.
  const seed = lineup.last?.key === key ? lineup.last.seed + 1 : 1;
  const job = new Job({ task: "compare", boards, level, games, seed });
  const begun = { ...underWay(job), level };
  update(lineup, { running: begun });
  try {
    const result = await job.result(({ share, result }) =>
      update(lineup, { running: { ...begun, ...headway(lineup.running ?? begun, share), table: result?.table } }),
    );
    if (!result) return;
    const { table, sentences, reports } = result;
    changeLineup({ last: { key, level, games, seed, table, sentences, reports } });
  } finally {
    if (!job.isDropped) update(lineup, { running: null });
  }
}

export function abandonLineup() {
  lineup.running?.job.drop();
  update(lineup, { running: null });
}

/** Takes up the lineup of a board that has just been opened. */
export function reopenLineup() {
  abandonLineup();
  update(lineup, { leftOut: [], others: [], last: null, ...recall("lineup") });
  if (lineup.last && !log.playtests.length) update(log, { level: lineup.last.level, games: lineup.last.games });
}
