// The panel for playtests: who plays how many games, and the playtests so far.

import { button, choice, field, group, html, note, withCode } from "../dom.js";
import { icon } from "../icons.js";
import { update } from "../state.js";
import { say } from "../words.js";
import { abandon, comparison, forget, levelName, log, nameOf, play, question, settingsOf } from "./log.js";
import { capitalised, offerFor } from "./offer.js";
import { oncePerClick, starter } from "./starter.js";

/** @import { Playtest } from "./log.js" */
/** @import { Current } from "../state.js" */

/**
 * Who plays, and how many games.
 * @param {Current} now
 */
export function effortFields(now) {
  /** @type {[number, string][]} */
  const levels = [0, 1, 2, 3, 4, 5].map((level) => [level, capitalised(levelName(level))]);
  /** @type {[number, string][]} */
  const counts = [20, 100, 1000, 10_000].map((games) => [games, String(games)]);
  return [
    field(
      say("page-test-players"),
      choice("level", levels, log.level, (level) => update(log, { level: Number(level) })),
    ),
    field(
      say("page-test-games", { players: now.board.players }),
      choice("games", counts, question(now)?.games ?? 100, (games) => update(log, { games: Number(games) })),
    ),
  ];
}

/** @param {Current} now */
export function controls(now) {
  const asked = question(now);
  const { latest, earlier } = comparison(asked);
  const work = {
    label: latest ? say("page-test-play-again") : say("page-test-play"),
    isReady: asked !== null && Boolean(log.games ?? offerFor(now).value),
    start: () => asked && play(now.text, asked),
    abandon,
  };
  return [
    group(null, effortFields(now), ...starter(work, log.running)),
    log.playtests.length === 0
      ? note(say("page-test-help", { players: now.board.players }))
      : group(
          say("page-test-so-far"),
          html(
            "ol",
            { id: "playtests" },
            log.playtests.map((playtest) => entry(playtest, playtest === latest, playtest === earlier)),
          ),
          log.playtests.some((playtest) => playtest !== latest && playtest !== earlier) &&
            note(say("page-test-so-far-help")),
        ),
  ];
}

/**
 * @param {Playtest} playtest
 * @param {boolean} isLatest
 * @param {boolean} isCompared
 */
function entry(playtest, isLatest, isCompared) {
  const { number } = playtest;
  const remove = say("page-test-forget", { number });
  return html(
    "li",
    { id: `playtest-${number}` },
    html(
      "button",
      {
        class: "entry",
        "aria-pressed": isCompared,
        "aria-current": isLatest,
        disabled: isLatest,
        click: () => update(log, { picked: number }),
      },
      html("span", { class: "number" }, String(number)),
      html("span", { class: "name" }, withCode(nameOf(playtest))),
      html("span", { class: "faint" }, settingsOf(playtest)),
    ),
    button(
      `forget-${number}`,
      icon("close"),
      oncePerClick(() => forget(playtest)),
      {
        class: "quiet icon",
        title: remove,
        "aria-label": remove,
      },
    ),
  );
}
