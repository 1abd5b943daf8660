// Kinds, effects, turns in parts and the swap, as they are clicked in Play, Solve and Design.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openDesign } from "./designs.js";
import { openPlay } from "./games.js";
import { launch } from "./support.js";

const browser = await launch();
after(() => browser.close());

const afterParts = (page, count) => page.locator(`#status[data-parts="${count}"][aria-busy="false"]`).waitFor();
const marble = (page, cell, trait) => page.getAttribute(`[data-marble="${cell}"]`, `data-${trait}`);

test("a turn of Amazons is made, taken back and kept part by part", async (t) => {
  const game = await openPlay(t, browser, "amazons");
  const { page } = game;
  await game.clicks("d1 g1 d1 e3");
  assert.match(await page.textContent("#missed"), /d1.*e3/);
  await game.click("d6");
  await afterParts(page, 1);
  await page.click("#take-back");
  await afterParts(page, 0);
  await game.drag("d1", "d6");
  await afterParts(page, 1);
  await game.reload();
  await afterParts(page, 1);
  await game.click("g9");
  await game.turn(1);
  assert.deepEqual(await game.history(), ["d1-d6-then-g9"]);
  assert.equal(await marble(page, "g9", "colour"), "2");
});

test("the seats follow the people through a swap", async (t) => {
  const game = await openPlay(t, browser, "layout square 4 x 4\nmove place\nswap\nwin when line 4\n");
  const { page } = game;
  await game.play("b2");
  await page.click("#choice-swap");
  await game.turn(2);
  assert.match(await page.textContent("#standing-0"), /light/i);
  // Whoever began is now dark, and to move.
  await page.selectOption("#seat-0", "1");
  await game.turn(3);
  assert.equal(await page.locator("[data-marble][data-colour='1']").count(), 1);
  assert.equal(await page.locator("#choice-swap").count(), 0);
});

test("a chain may stop, and its marble is crowned where it does", async (t) => {
  const rules = "move jump, chain, may stop\nkind king { move step }\npromote to king in c1\nlose when stuck\n";
  const game = await openPlay(t, browser, `layout square 6 x 1\nstart { l d . d . . }\n${rules}`);
  await game.clicks("a1 c1");
  assert.deepEqual(await game.marked(".ring.open"), ["e1"]);
  await game.click("c1");
  await game.turn(1);
  assert.equal(await marble(game.page, "c1", "kind"), "king");
});

test("a mill takes the marble that is clicked, and a wrong click is told why in Hungarian", async (t) => {
  const game = await openPlay(t, browser, "nine-mens-morris", { locale: "hu-HU" });
  await game.play("a1 b2 d1 d2");
  await game.clicks("g1 a1");
  assert.match(await game.page.textContent("#missed"), /a1.*golyó/);
  await game.click("d2");
  await game.turn(5);
  assert.equal((await game.history()).at(-1), "g1-take-d2");
});

test("Solve weighs the parts of a turn", async (t) => {
  const source = "layout square 5 x 1\nstart dark in c1\nmove place, then place\nwin when line 2\n";
  const game = await openPlay(t, browser, source);
  const { page } = game;
  await game.click("e1");
  await afterParts(page, 1);
  await game.tab("solve");
  await page.click("#run");
  await page.locator("#result[aria-busy='false'] #verdict").waitFor();
  assert.equal(await page.textContent("#worth-d1 .worth"), "+1");
  assert.equal(await page.textContent("#worth-a1 .worth"), "−2");
  await page.click("#worth-d1");
  await page.click("#play-picked");
  await page.locator("#result #why").waitFor();
});

test("a king, a capture and a second part are designed by mouse", async (t) => {
  const design = await openDesign(t, browser, "layout square 4 x 4\nstart light in a1 # mine\nmove step # slow\n");
  await design.section("moves");
  await design.press("move-step-0-directions-forward", "move-step-0-then", "join-move-place");
  await design.page.click("#more-moves summary");
  await design.press("add-flanked", "add-promote");
  await design.section("players");
  await design.press("kind-0-rule", "join-move-fly");
  await design.section("start");
  await design.press("brush-marble-1-king");
  await design.click("d4");
  const text = await design.text();
  for (const part of ["move step forward, then place # slow", "take flanked", "promote to king in far row", "# mine"]) {
    assert.ok(text.includes(part), text);
  }
  assert.match(text, /kind king \{\n {2}move fly\n\}/);
  assert.equal(await marble(design.page, "d4", "kind"), "king");
});
