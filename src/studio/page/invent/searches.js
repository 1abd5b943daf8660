// Searches for new boards. Each carries the key of the rules that it began from.

import { Job } from "../api.js";
import { openNew } from "../files.js";
import { part, state, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { fewEnoughToStore, rulesKey } from "../test/offer.js";
import { headway, underWay } from "../test/starter.js";

/** @import { Current } from "../state.js" */
/** @import { Translations } from "../test/offer.js" */
/** @import { UnderWay } from "../test/starter.js" */
/** @typedef {{title: string, source: string, svg: string, findings: Translations[]}} Candidate */
/** @typedef {{symmetries: string[], keep: string | null, size: number | null, rounds: number}} Wishes */
/** @typedef {{seed: number, title: string, rules: string}} Origin */
/** @typedef {Origin & {candidates: Candidate[], was_stopped: boolean}} Search */

const MOST_SEARCHES = 5;

export const workshop = part("invent", {
  /** Symmetries, with spaces between them. */
  symmetry: "",
  /** The cells to leave as they are. */
  kept: /** @type {string[]} */ ([]),
  /** Null for as many marbles as are usual on the board. */
  size: /** @type {number | null} */ (null),
  rounds: 12,
  /** The newest first. */
  searches: /** @type {Search[]} */ ([]),
  running: /** @type {(Search & UnderWay) | null} */ (null),
});

/**
 * @param {Current} now
 * @param {Wishes} wishes
 */
export async function search(now, wishes) {
  if (workshop.running) return;
  const seed = (workshop.searches.at(0)?.seed ?? 0) + 1;
  const origin = { seed, title: now.board.title, rules: rulesKey(now) };
  const job = new Job({ task: "invent", ...now.text, ...wishes, seed });
  const begun = { ...origin, ...underWay(job), candidates: [], was_stopped: false };
  update(workshop, { running: begun });
  try {
    const found = await job.result(({ share, result }) =>
      update(workshop, { running: { ...begun, ...result, ...headway(workshop.running ?? begun, share) } }),
    );
    if (found) keep({ ...origin, ...found });
  } finally {
    if (!job.isDropped) update(workshop, { running: null });
  }
}

/** Ends the search with what the page last heard of it. */
export function abandon() {
  if (!workshop.running) return;
  const { job, seed, title, rules, candidates } = workshop.running;
  job.drop();
  update(workshop, { running: null });
  keep({ seed, title, rules, candidates, was_stopped: true });
}

/** @param {Search} search */
function keep(search) {
  // That a search found nothing is of no more interest once another has ended.
  const fruitful = workshop.searches.filter(({ candidates }) => candidates.length > 0);
  update(workshop, { searches: [search, ...fruitful].slice(0, MOST_SEARCHES) });
  store();
}

function store() {
  const stored = fewEnoughToStore(workshop.searches);
  remember("inventions", stored.length > 0 ? stored : null);
}

/** Whether the board that is being opened is a candidate. */
let isOpeningCandidate = false;

/**
 * As a new board, to which the searches come along, so that the other candidates are still there.
 * @param {Candidate} candidate
 */
export async function open({ title, source }) {
  if (isOpeningCandidate || source === state.text) return;
  isOpeningCandidate = true;
  try {
    await openNew(title, source);
  } finally {
    isOpeningCandidate = false;
  }
  store();
}

/** Takes up the searches of a board that has just been opened. */
export function reopen() {
  if (isOpeningCandidate) return;
  workshop.running?.job.drop();
  update(workshop, { searches: recall("inventions") ?? [], running: null, kept: [], size: null, symmetry: "" });
}
