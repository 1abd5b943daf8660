import assert from "node:assert/strict";
import { after, test } from "node:test";
import { FOUR, openPlay } from "./games.js";
import { launch } from "./support.js";

const browser = await launch();
after(() => browser.close());

async function openSolve(t, board, moves, options) {
  const game = await openPlay(t, browser, board, options);
  const { page } = game;
  if (moves) await game.play(moves);
  await game.tab("solve");
  await page.click("#run");
  return {
    ...game,
    finished: () => page.locator("#result[aria-busy='false'] #verdict").waitFor(),
    badge: (cell) => page.textContent(`.badge[data-mark="${cell}"]`),
    worth: (move) => page.textContent(`[id="worth-${move}"] .worth`),
  };
}

test("a puzzle is solved and stepped through", async (t) => {
  const { page, finished } = await openSolve(t, "solitaire-triangle");
  await finished();
  assert.equal(await page.textContent("#verdict"), "It can be solved");
  for (let step = 0; step < 13; step++) await page.click("#forward");
  await page.locator("#step[aria-busy='false']", { hasText: "13 / 13" }).waitFor();
  await page.getByText("One marble is left.").waitFor();
  assert.equal(await page.locator("[data-marble]").count(), 1);
});

test("two moves to one cell each have their own worth", async (t) => {
  const { page, finished, badge, worth, click } = await openSolve(t, "solitaire-triangle", "a3-a5 c1-a3");
  await finished();
  assert.equal(await worth("c3-c1"), "✗");
  assert.equal(await page.locator(".badge[data-mark='c1']").count(), 0);
  await click("c3");
  assert.equal(await badge("c1"), "✗");
  assert.match(await page.textContent("#legend"), /✓can still be solved✗leaves no solution\?not known/);

  await click("c1");
  await page.click("#play-picked");
  await page.locator("#verdict", { hasText: "It has no solution" }).waitFor();
  await page.click("#take-back");
  await page.locator("#verdict", { hasText: "It can be solved" }).waitFor();
});

test("every move of a large board has a worth or a question mark", async (t) => {
  const { page, badge } = await openSolve(t, "amoba", "h3 a1 h4 a3 h5 a5 h6 a7");
  for (const cell of ["h2", "h7"]) await page.locator(`.badge[data-mark="${cell}"]`, { hasText: "+1" }).waitFor();
  assert.equal(await page.locator(".badge").count(), 15 * 15 - 8);
  assert.match(await badge("o15"), /^(\?|\+3)$/);
  assert.equal(await page.textContent("#verdict"), "light can win in one move");
});

test("the quickest wins stand out from the others", async (t) => {
  const { page, finished, badge } = await openSolve(
    t,
    "layout square 4 x 4\nmove place\nwin when line 3\n",
    "b2 a1 c2 d4",
  );
  await finished();
  const fill = (cell) => page.getAttribute(`.badge[data-mark="${cell}"] rect`, "fill");
  assert.deepEqual([await badge("a2"), await badge("d2"), await badge("b4")], ["+1", "+1", "+3"]);
  assert.equal(await fill("a2"), await fill("d2"));
  assert.notEqual(await fill("a2"), await fill("b4"));
  assert.match(await page.textContent("#legend"), /wins, but not as soon/);
});

test("a puzzle is asked whether it can be solved", async (t) => {
  const { page, tab } = await openPlay(t, browser, "solitaire-triangle");
  await tab("solve");
  assert.equal(await page.textContent("#result"), "Can it be solved from here?");
});

test("a long search shows progress and stops", async (t) => {
  const { page, finished, badge } = await openSolve(t, "layout square 9 x 7\narrows south\n");
  await page.locator("#effort", { hasText: "Nobody can force a win within" }).waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await finished();
  assert.equal(await page.textContent("#verdict"), "Not known");
  assert.equal(await badge("e1"), "?");
});

test("a move that takes back its own marble can be played from the list", async (t) => {
  const game = await openSolve(t, "pylos", "a1 d4 b1 d3 a2 c4", { reducedMotion: "no-preference" });
  const { page } = game;
  await page.getByRole("button", { name: "Stop" }).click();
  await page.click("#worth-b2-back-b2");
  await page.click("#play-picked");
  await game.tab("play");
  await game.turn(7);
  assert.equal((await game.history()).at(-1), "b2-back-b2");
  assert.equal(await page.locator("[data-marble]").count(), 6);
});

test("a result is shown only for its own rules and position", async (t) => {
  const game = await openSolve(t, FOUR, "a1 a2 b1 b2 c1 c2");
  const { page } = game;
  await page.locator("#verdict").waitFor();
  await game.type(`board "Renamed"\n${FOUR}`);
  await game.settled();
  assert.equal(await game.badge("d1"), "+1");
  await game.type(`${FOUR}win when line 5\n`);
  await game.settled();
  assert.equal(await page.locator("#verdict, .badge").count(), 0);
});
