import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, openStudio } from "./support.js";

const browser = await launch();
after(() => browser.close());

const FOUR = "# mine\nlayout square 7 x 6\narrows south\n";

async function studio(t, source = FOUR, options = {}) {
  const opened = await openStudio(browser, { files: { "a.board": source }, first: "a.board", ...options });
  t.after(opened.close);
  return opened;
}

async function playAlone({ page, turn }) {
  await page.click("#tab-play");
  await turn(0);
  if (await page.locator("#seat-1").count()) await page.selectOption("#seat-1", "0");
  await turn(0);
}

test("a board is typed, mended, painted, undone and saved", async (t) => {
  const { page, read, text, textHas, settled, click, drag } = await studio(t, "", { first: "new.board" });
  await page.fill("#source", "");
  await page.locator("#source").pressSequentially("layout square 4 x 4 # small\n");
  await settled();
  await page.locator("#source").pressSequentially("arrows suoth\n");
  await page.locator("#mirror .error", { hasText: "suoth" }).waitFor();
  assert.equal(await page.locator("#board .cell").count(), 16, "the last good picture stays");
  await settled();
  await page.getByRole("button", { name: "Change to south" }).click();
  await page.getByText("No mistakes").waitFor();

  await page.check("#left-right");
  await page.click("#brush-arrow-east");
  await click("a4");
  await textHas("  > v v <\n  v v v v");
  await page.click("#brush-groove");
  await drag("a1", "a3");
  await textHas("  ^ v v ^\n  ^ v v ^\n}");
  await page.keyboard.press("Control+z");
  await settled();
  assert.match(await text(), /# small\narrows \{\n {2}> v v <\n( {2}v v v v\n){3}\}/);

  await page.click("#brush-gap");
  await click("a1");
  await textHas("remove a1 + d1");
  await page.locator(".ring.gap").first().waitFor();
  await page.click("#brush-marble-1");
  await click("b1");
  await textHas("- d d");
  await page.click("#save");
  await page.getByText("saved", { exact: true }).waitFor();
  assert.equal(read("new.board"), await text());
});

test("a roll loop is marked on its cells", async (t) => {
  const { page, drag } = await studio(t);
  await drag("b2", "c2", "c3", "b3", "b2");
  await page.getByText("for ever").waitFor();
  assert.equal(await page.locator("#board .ring.error").count(), 4);
});

test("a game against the computer is played to its end", async (t) => {
  const { page, click, turn } = await studio(t);
  await page.click("#tab-play");
  await turn(0);
  for (let ply = 0; /to move/.test(await page.textContent("#status")); ply += 2) {
    await click(await page.locator(".ring.open").first().getAttribute("data-mark"));
    await page.waitForFunction((ply) => {
      const status = document.getElementById("status");
      return status.dataset.ply > ply && status.ariaBusy === "false";
    }, ply);
  }
  assert.equal(await page.textContent("#status"), "dark wins");
});

const GRID = "layout square 5 x 5\nstart light in b2:c2\nstart dark in d2\nwin when reach e5\n";
for (const [kind, source, clicks, expected] of [
  ["roll", FOUR, ["d6"], "d1"],
  ["roll that could go two ways", "layout square 5 x 5\ngrooves east west in all", ["c3", "a3"], "a3"],
  ["place", `${GRID}move place`, ["a5"], "a5"],
  ["step", `${GRID}move step`, ["b2", "b3"], "b2-b3"],
  ["jump", `${GRID}start dark in e3\nmove jump, chain`, ["c2", "e2", "e4"], "c2-e2-e4"],
  ["push", `${GRID}move push`, ["b2", "c2"], "b2-e"],
  ["shift", `${GRID}move shift, distance any`, ["b2", "b4"], "b2-n-2"],
  ["insert", `${GRID}move insert`, ["a2"], "+a2-e"],
  ["sidestep", `${GRID}move sidestep`, ["b2", "c2", "b3"], "b2:c2-n"],
  ["turn", `${GRID}move turn`, ["c3", "move-c3-turn-2"], "c3-turn-2"],
  [
    "lift",
    "layout square 3 x 3\nfloors 2\nstart dark in a1:b2 except floor 2\nstart light in c3\nmove lift\nmove place\nscore most in floor 2",
    ["c3", "a1.2"],
    "c3-a1.2",
  ],
  [
    "take back",
    `${GRID}start light in b3\nsupply 5\nmove place\ntake back 2 after square`,
    ["c3", "b2", "b3"],
    "c3-back-b3-b2",
  ],
  ["setup", `${GRID}setup 1\nmove step`, ["a1"], "a1"],
]) {
  test(`clicking makes a move: ${kind}`, async (t) => {
    const opened = await studio(t, source);
    await playAlone(opened);
    for (const target of clicks)
      await (target.startsWith("move-") ? opened.page.click(`#${target}`) : opened.click(target));
    await opened.page.locator("#history").waitFor();
    assert.equal(await opened.page.textContent("#history"), expected);
  });
}

test("marbles are seen to travel, and the keyboard is enough", async (t) => {
  const opened = await studio(t, FOUR, { reducedMotion: "no-preference" });
  const { page } = opened;
  await playAlone(opened);
  await page.focus("#board [tabindex='0']");
  const travelled = page.waitForFunction(() => document.getAnimations()[0]?.effect.getKeyframes().length);
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.equal(await (await travelled).jsonValue(), 4, "it appears on a3, and passes a2 to a1");
  await opened.turn(1);
  assert.equal(await page.textContent("#history"), "a1");
});

test("a gallery puzzle is solved and stepped through", async (t) => {
  const { page, textHas } = await studio(t, FOUR, { first: "." });
  await page.click("[data-board='solitaire-triangle']");
  await textHas("Triangle solitaire");
  await page.click("#tab-solve");
  await page.click("#run");
  await page.getByText("It can be solved").waitFor();
  for (let step = 0; step < 13; step++) await page.click("#forward");
  await page.getByText("13 / 13").waitFor();
  assert.equal(await page.locator("[data-marble]").count(), 1);
});

test("a long search shows progress and stops, and a playtest is drawn on the board", async (t) => {
  const { page } = await studio(t, "layout square 9 x 7\narrows south");
  await page.click("#tab-solve");
  await page.click("#run");
  await page.locator("#effort", { hasText: "No forced win within" }).waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.locator("#verdict", { hasText: "Not known" }).waitFor();
  await page.click("#tab-playtest");
  await page.selectOption("#games", "20");
  await page.click("#run");
  await page.getByText("20 games", { exact: true }).waitFor();
  assert.ok((await page.locator("#board .badge").count()) > 3);
});

test("the PDF, the SVG and the board file are downloaded", async (t) => {
  const { page } = await studio(t);
  await page.click("#tab-print");
  for (const [id, name, start] of [
    ["pdf", "a.pdf", "%PDF-"],
    ["json", "a.board.json", "{"],
    ["svg", "a.svg", "<svg"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(`#${id}`)]);
    assert.equal(download.suggestedFilename(), name);
    assert.ok(readFileSync(await download.path(), "latin1").startsWith(start));
  }
});

test("no work is lost to another editor or to a reload", async (t) => {
  const { page, write, read, text, textHas } = await studio(t);
  write("a.board", `${FOUR}# theirs\n`);
  await textHas("# theirs");
  await page.fill("#source", `${FOUR}# my own\n`);
  await page.reload();
  await textHas("# my own");
  write("a.board", `${FOUR}# theirs again\n`);
  await page.click("#save");
  await page.getByText("Another program has changed this file").waitFor();
  assert.match(read("a.board"), /theirs again/);
  await page.click("#keep-mine");
  await page.getByText("saved", { exact: true }).waitFor();
  assert.match(read("a.board"), /my own/);
  await page.click("#undo");
  assert.match(await text(), /theirs again/);
});

test("a board's text is never markup, in Hungarian on a tablet too", async (t) => {
  const markup = "<img src=x id=planted>";
  const { page } = await studio(t, `board "${markup}"\nabout "${markup}"\n${FOUR}colour dark "${markup}"`, {
    locale: "hu-HU",
    viewport: { width: 768, height: 1024 },
  });
  await page.locator("#mistakes", { hasText: markup }).waitFor();
  assert.equal(await page.textContent("#save"), "Mentés");
  assert.equal(await page.locator("#planted").count(), 0);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a file that was not read whole is kept, and its text is saved under another name", async (t) => {
  const damaged = Buffer.concat([Buffer.from(`\uFEFF${FOUR}# `), Buffer.from([0xf5, 0x0a])]);
  const { page, read, readBytes, text } = await studio(t, damaged);
  await page.locator("#notice:visible", { hasText: "will not save over a.board" }).waitFor();
  await page.fill("#source", `${await text()}# more\n`);
  await page.click("#save");
  await page.locator("#naming-problem", { hasText: "not valid UTF-8" }).waitFor();
  await page.fill("#new-name", "b");
  await page.keyboard.press("Enter");
  await page.getByText("saved", { exact: true }).waitFor();
  assert.deepEqual(readBytes("a.board"), damaged);
  assert.equal(read("b.board"), await text());
});

test("the server's refusals are shown, at the start too", async (t) => {
  const huge = "#".repeat(3 << 20);
  const files = { "a.board": FOUR, "b.board": huge };
  const { page, write, text, textHas, close } = await openStudio(browser, { files, first: "b.board" });
  t.after(close);
  const notice = async (hasText) => {
    await page.locator("#notice:visible", { hasText }).waitFor();
    await page.evaluate(() => (document.getElementById("notice").hidden = true));
  };
  const choose = async (name) => {
    await page.click("#open");
    await page.click(`[data-board="${name}"]`);
  };
  await notice("MiB");

  await choose("a.board");
  await textHas("# mine");
  await choose("b.board");
  await notice("MiB");
  assert.equal(await text(), FOUR, "the open board stays");
  assert.equal(await page.locator("#board .cell").count(), 42);

  await page.route("**/api/format", (route) => route.continue({ postData: "{}" }));
  await page.click("#tidy");
  await notice("missing field source");

  write("a.board", huge);
  await notice("MiB");
});
