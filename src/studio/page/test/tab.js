// The Test tab: evidence from the computer's games, and proof from the solver.

import { button, html, patch } from "../dom.js";
import { current, part, update } from "../state.js";
import { say } from "../words.js";
import { showCards } from "./cards.js";
import { claimCards, claimControls, stopClaims } from "./claims.js";
import { controls } from "./controls.js";
import { reopenLineup } from "./lineup.js";
import { reopen } from "./log.js";
import { offerFor } from "./offer.js";
import { comparisonTable, lineupControls } from "./table.js";

/** @typedef {"playtests" | "compare" | "claims"} Topic */

/** @type {Topic[]} */
const TOPICS = ["playtests", "compare", "claims"];

const test = part("test", { topic: TOPICS[0] });

function topicChooser() {
  const pick = (/** @type {Topic} */ topic) =>
    button(`topic-${topic}`, say("page-test-topic", { topic }), () => update(test, { topic }), {
      "aria-pressed": topic === test.topic,
    });
  return html("div", { id: "topics", class: "segmented" }, TOPICS.map(pick));
}

/** @type {import("../tabs.js").Tab} */
export const tab = {
  needsBoard: true,

  render({ stage, panel }) {
    const now = current();
    if (!now) return;
    const { error } = offerFor(now);
    const failure = error && html("p", { id: "no-offer", class: "callout error", role: "alert" }, error);
    if (test.topic === "claims") {
      patch(panel, topicChooser(), claimControls(now), failure);
      patch(stage, claimCards(now));
    } else if (test.topic === "compare") {
      patch(panel, topicChooser(), lineupControls(now), failure);
      patch(stage, comparisonTable(now));
    } else {
      patch(panel, topicChooser(), controls(now), failure);
      showCards(stage, now);
    }
  },

  opened() {
    reopen();
    reopenLineup();
    stopClaims();
  },
};
