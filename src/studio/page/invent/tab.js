// The Invent tab: the computer varies the board, and its best finds open with one click.

import { html, imageUrl, note, patch, withCode } from "../dom.js";
import { icon } from "../icons.js";
import { current, state } from "../state.js";
import { offerFor, rulesKey } from "../test/offer.js";
import { say, translated } from "../words.js";
import { open, reopen, workshop } from "./searches.js";
import { showWishes } from "./wishes.js";

/** @import { Current } from "../state.js" */
/** @import { Candidate, Search } from "./searches.js" */

/** @type {import("../tabs.js").Tab} */
export const tab = {
  needsBoard: true,

  render({ stage, panel }) {
    const now = current();
    if (!now) return;
    const { value, previous, error } = offerFor(now);
    const offer = value ?? previous;
    if (error) patch(panel, html("p", { class: "callout error", role: "alert" }, error));
    else if (offer?.invent) showWishes(panel, now, offer.invent);
    else patch(panel, offer && note(say("page-invent-how-to")));

    const searches = workshop.running ? [workshop.running, ...workshop.searches] : workshop.searches;
    if (searches.length > 0) {
      const shelves = searches.map((search) => shelf(search, now));
      patch(stage, html("div", { id: "searches" }, shelves));
    } else {
      const craft = offer?.invent?.craft ?? "none";
      patch(
        stage,
        offer &&
          html(
            "div",
            { id: "no-search", class: "empty" },
            icon("invent"),
            html("p", {}, say("page-invent-help", { craft })),
          ),
      );
    }
  },

  opened: reopen,
};

/**
 * @param {Search} search
 * @param {Current} now
 */
function shelf(search, now) {
  const { seed, title, candidates } = search;
  const isOpen = (/** @type {Candidate} */ candidate) => candidate.source === state.text;
  const isOfOtherRules = search.rules !== rulesKey(now) && !candidates.some(isOpen);
  return html(
    "section",
    { id: `search-${seed}`, class: "inventions" },
    html("h2", {}, html("span", { class: "number" }, String(seed)), " ", say("page-invent-from", { title })),
    isOfOtherRules && html("p", { class: "callout warning" }, say("page-invent-other-rules")),
    html("p", { class: "faint", role: "status" }, withCode(status(search))),
    html(
      "div",
      { class: "candidates" },
      candidates.map((candidate) => card(candidate, isOpen(candidate))),
    ),
  );
}

/** @param {Search} search */
function status(search) {
  const found = search.candidates.length;
  if (search === workshop.running && !state.isOnline) return say("page-test-waiting");
  if (search === workshop.running) return say("page-invent-running", { found });
  if (search.was_stopped) return say("page-invent-stopped", { found });
  return say("page-invent-done", { found });
}

/**
 * @param {Candidate} candidate
 * @param {boolean} isOpen
 */
const card = (candidate, isOpen) =>
  html(
    "button",
    { class: "card candidate", "aria-current": isOpen, click: () => open(candidate) },
    html("img", { src: imageUrl(candidate.svg), alt: "" }),
    html("b", {}, candidate.title),
    candidate.findings.map((finding) => html("span", { class: "faint" }, translated(finding))),
    html("span", { class: "action" }, isOpen ? say("page-invent-is-open") : say("page-invent-open")),
  );
