// Claims about the board, put to the solver one at a time, and written into the text if they hold.

import { ask, Job } from "../api.js";
import { bar, button, choice, field, group, html, note, withCode } from "../dom.js";
import { part, state, update } from "../state.js";
import { rewrite } from "../text.js";
import { say, translated } from "../words.js";
import { offerFor, rulesKey, wanted } from "./offer.js";
import { oncePerClick } from "./starter.js";

/** @import { Text } from "../api.js" */
/** @import { Current } from "../state.js" */
/** @import { Claim, Translations } from "./offer.js" */
/** @typedef {{verdict: "proven" | "refuted" | "conjecture", details: Translations[]}} Tried */
/** @typedef {{key: string, text: Text, claim: string}} Order */

const LONGEST_QUICK_WIN = 40;

const claims = part("claims", {
  /** By `keyOf`, so that a verdict is back when an edit is undone. */
  tried: /** @type {Record<string, Tried | undefined>} */ ({}),
  /** The first of them is being tried. */
  queue: /** @type {Order[]} */ ([]),
  job: /** @type {Job | null} */ (null),
  nodes: 0,
});

/**
 * @param {Current} now
 * @param {Claim} claim
 */
const keyOf = (now, { claim }) => `${rulesKey(now)}: ${claim}`;

/**
 * @param {Current} now
 * @param {Claim} claim
 */
const placeInQueue = (now, claim) => claims.queue.findIndex((order) => order.key === keyOf(now, claim));

/**
 * @param {Current} now
 * @param {Claim} claim
 */
const isUntried = (now, claim) => !claims.tried[keyOf(now, claim)] && placeInQueue(now, claim) < 0;

/**
 * @param {Current} now
 * @param {Claim[]} some
 */
function enqueue(now, some) {
  const untried = some.filter((claim) => isUntried(now, claim));
  const orders = untried.map((claim) => ({ key: keyOf(now, claim), text: now.text, claim: claim.claim }));
  update(claims, { queue: [...claims.queue, ...orders] });
  if (!claims.job) return tryNext();
}

async function tryNext() {
  const order = claims.queue.at(0);
  if (!order) return;
  const job = new Job({ task: "claim", ...order.text, claim: order.claim });
  update(claims, { job, nodes: 0 });
  try {
    /** @type {Tried | null} */
    const tried = await job.result(({ nodes }) => update(claims, { nodes: nodes ?? 0 }));
    if (tried) update(claims, { tried: { ...claims.tried, [order.key]: tried } });
  } finally {
    if (!job.isDropped) {
      update(claims, { job: null, queue: claims.queue.slice(1) });
      void tryNext();
    }
  }
}

/** A search that is cut short shows nothing, so its claim stays untried. */
export function stopClaims() {
  claims.job?.drop();
  update(claims, { job: null, queue: [] });
}

/**
 * @param {Claim} claim
 * @param {boolean} isStated
 */
const restate = ({ claim }, isStated) =>
  rewrite((source, variants) => ask("claim", { source, variants, claim, is_stated: isStated }));

/** The claims that somebody wins quickly are offered for one number of moves at a time. */
function withinChoice() {
  /** @type {[number, string][]} */
  const limits = Array.from({ length: LONGEST_QUICK_WIN }, (_, index) => [
    index + 1,
    say("page-claims-moves", { count: index + 1 }),
  ]);
  const change = (/** @type {string} */ count) => update(wanted, { within: Number(count) || null });
  const menu = choice("within", [[0, say("page-claims-no-limit")], ...limits], wanted.within ?? 0, change);
  return field(say("page-claims-within"), menu);
}

/** @param {Current} now */
export function claimControls(now) {
  const offered = offerFor(now).value?.claims ?? [];
  const tryAll = () => enqueue(now, offered);
  const disabled = !offered.some((claim) => isUntried(now, claim));
  return [
    group(
      null,
      button("try-all", say("page-claims-try-all"), tryAll, { class: "primary", disabled }),
      claims.job && bar(button("stop-claims", say("page-stop"), stopClaims)),
    ),
    withinChoice(),
    note(say("page-claims-help")),
    note(say("page-claims-stated-help")),
  ];
}

/** @param {Current} now */
export function claimCards(now) {
  const { value, previous, isPending } = offerFor(now);
  const offered = (isPending ? previous : value)?.claims ?? [];
  return html(
    "ul",
    { id: "claims", inert: isPending },
    offered.map((claim) => claimCard(now, claim)),
  );
}

/**
 * @param {Current} now
 * @param {Claim} claim
 */
function claimCard(now, claim) {
  const tried = claims.tried[keyOf(now, claim)];
  const place = placeInQueue(now, claim);
  const status = tried?.verdict ?? (place < 0 ? "untried" : place === 0 ? "trying" : "waiting");
  const action = (/** @type {string} */ name, /** @type {string} */ label, /** @type {() => unknown} */ act) =>
    html("button", { class: name, click: oncePerClick(act) }, label);
  return html(
    "li",
    { class: `card claim ${status}`, "data-claim": claim.claim },
    html("span", { class: "sign", "aria-hidden": true }),
    html(
      "div",
      {},
      html("h2", {}, claim.words),
      html(
        "p",
        { role: "status" },
        html(
          "b",
          {},
          place === 0 && !state.isOnline ? say("page-test-waiting") : say("page-claims-status", { status }),
        ),
        status === "trying" && claims.nodes > 0 && ` ${say("page-claims-nodes", { nodes: claims.nodes })}`,
        tried?.details.map((sentence) => [" ", withCode(translated(sentence))]),
      ),
      claim.is_stated && note(say("page-claims-stated", { claim: claim.claim })),
    ),
    bar(
      status === "untried" && action("try", say("page-claims-try"), () => enqueue(now, [claim])),
      status === "proven" &&
        !claim.is_stated &&
        now.text.variants.length < 2 &&
        action("state", say("page-claims-state"), () => restate(claim, true)),
      status === "refuted" &&
        claim.is_stated &&
        action("unstate", say("page-claims-unstate"), () => restate(claim, false)),
      status === "conjecture" && action("solve", say("page-claims-solve"), () => update(state, { tab: "solve" })),
    ),
  );
}
