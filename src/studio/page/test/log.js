// The open board's playtests. Each carries the text and the settings that it was played with.

import { Job } from "../api.js";
import { notify } from "../problems.js";
import { part, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { replaceText } from "../text.js";
import { choose, spaced } from "../variants.js";
import { say, translated } from "../words.js";
import { capitalised, fewEnoughToStore, offerFor, rulesKey } from "./offer.js";
import { headway, underWay } from "./starter.js";

/** @import { Text } from "../api.js" */
/** @import { Current } from "../state.js" */
/** @import { Translations } from "./offer.js" */
/** @import { UnderWay } from "./starter.js" */
/** @typedef {"deciders" | "use" | "openings"} MapName */
/**
 * @typedef {object} Outcome
 * @property {Translations} label
 * @property {number} count
 * @property {string} figure
 * @property {Translations} range
 * @property {number | null} share
 * @property {number} low
 * @property {number} high
 */
/** @typedef {{played: Translations, outcomes: Outcome[]}} Standings */
/**
 * @typedef {object} Findings
 * @property {Translations[]} verdict
 * @property {[label: Translations, figure: Translations][]} figures
 * @property {Record<MapName, Translations>} captions
 */
/** @typedef {{rules: string, level: number, games: number}} Question what a playtest answers; level 0 is random play */
/** @typedef {Question & {number: number, text: Text, seed: number}} Order */
/**
 * @typedef {object} Results
 * @property {"first" | "text" | "level" | "games" | "seed"} novelty how it differs from the one before
 * @property {Translations[]} changes to the text
 * @property {Standings & Findings} worded
 * @property {Record<MapName, {cell: string, label: string, fill: string, ink: string}[]>} maps
 * @property {Translations} [reports] too large to outlast a reload
 */
/** @typedef {Order & Results} Playtest */
/** @typedef {Order & UnderWay & {standings?: Standings}} Running */

const MOST_PLAYTESTS = 30;

export const log = part("playtests", {
  level: 2,
  /** Null for as many as are usual on the board. */
  games: /** @type {number | null} */ (null),
  map: /** @type {MapName} */ ("deciders"),
  /** The newest first. */
  playtests: /** @type {Playtest[]} */ ([]),
  running: /** @type {Running | null} */ (null),
  /** The number of the one that was picked for comparing. */
  picked: /** @type {number | null} */ (null),
});

/**
 * What the text and the controls ask for; null until the board's usual number of games is known.
 * @param {Current} now
 * @returns {Question | null}
 */
export function question(now) {
  const { value, previous } = offerFor(now);
  const games = log.games ?? (value ?? previous)?.games;
  return games ? { rules: rulesKey(now), level: log.level, games } : null;
}

/**
 * @param {Question} playtest
 * @param {Question | null} asked
 */
const answers = (playtest, asked) =>
  playtest.rules === asked?.rules && playtest.level === asked.level && playtest.games === asked.games;

/**
 * What is shown side by side. Only an answer to this very question is ever `running` or `latest`.
 * @param {Question | null} asked
 */
export function comparison(asked) {
  const running = log.running && answers(log.running, asked) ? log.running : undefined;
  const latest = running ? undefined : log.playtests.find((playtest) => answers(playtest, asked));
  const others = log.playtests.filter((playtest) => playtest !== latest);
  const earlier = others.find((playtest) => playtest.number === log.picked) ?? others.at(0);
  return { running, latest, earlier };
}

/**
 * @param {Text} text
 * @param {Question} asked
 */
export async function play(text, asked) {
  if (log.running) return;
  const last = log.playtests.at(0);
  // The same seed would only give the same games again.
  const seeds = log.playtests.filter((playtest) => answers(playtest, asked)).map((playtest) => playtest.seed);
  const order = { ...asked, text, number: (last?.number ?? 0) + 1, seed: Math.max(0, ...seeds) + 1 };
  const { level, games, seed } = order;
  const job = new Job({
    task: "playtest",
    ...text,
    level,
    games,
    seed,
    before: last?.text.source,
    variants_before: last?.text.variants,
  });
  const begun = { ...order, ...underWay(job) };
  update(log, { running: begun });
  try {
    const result = await job.result(({ share, result: standings }) =>
      update(log, { running: { ...begun, ...headway(log.running ?? begun, share), standings } }),
    );
    if (!result) return;
    if (result.games === 0) return notify(say("page-test-none-ended"));
    const { worded, maps, reports } = result;
    const changes = result.changes?.changes ?? [];
    keep([{ ...order, novelty: novelty(order, last), changes, worded, maps, reports }, ...log.playtests]);
  } finally {
    if (!job.isDropped) update(log, { running: null });
  }
}

/**
 * @param {Order} order
 * @param {Order | undefined} last
 * @returns {Playtest["novelty"]}
 */
function novelty(order, last) {
  if (!last) return "first";
  if (order.rules !== last.rules) return "text";
  if (order.level !== last.level) return "level";
  if (order.games !== last.games) return "games";
  return "seed";
}

/** @param {Playtest} playtest */
export function nameOf({ novelty, changes }) {
  return capitalised(changes.length > 0 ? listed(changes) : say("page-test-name", { novelty }));
}

/** @param {Translations[]} changes */
export const listed = (changes) => changes.map(translated).join("; ");

/** @param {number} level */
export const levelName = (level) => say("page-test-level", { level });

/**
 * "Level 2 · 1000 games · quick".
 * @param {Playtest} playtest
 */
export function settingsOf({ level, worded, text }) {
  const choice = (text.variants ?? []).map(spaced).join(" + ");
  return [capitalised(levelName(level)), translated(worded.played), choice].filter(Boolean).join(" · ");
}

/** @param {Playtest[]} playtests */
function keep(playtests) {
  update(log, { playtests: playtests.slice(0, MOST_PLAYTESTS) });
  const stored = fewEnoughToStore(log.playtests.map((playtest) => ({ ...playtest, reports: undefined })));
  remember("playtests", stored.length > 0 ? stored : null);
}

/** @param {Playtest} unwanted */
export const forget = (unwanted) => keep(log.playtests.filter((playtest) => playtest !== unwanted));

/**
 * Undo brings the present text back.
 * @param {Playtest} playtest
 */
export function goBackTo({ text, level, games }) {
  replaceText(text.source);
  choose(text.variants ?? []);
  update(log, { level, games, picked: null });
}

export function abandon() {
  log.running?.job.drop();
  update(log, { running: null });
}

/** Takes up the playtests of a board that has just been opened, with the settings of its last. */
export function reopen() {
  abandon();
  /** @type {Playtest[]} */
  const playtests = recall("playtests") ?? [];
  const last = playtests.at(0);
  update(log, { playtests, picked: null, level: last?.level ?? log.level, games: last?.games ?? null });
}
