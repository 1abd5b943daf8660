// From an edit to the new picture on the screen, for a board of 100 cells, in headless Chromium.
// Run `cargo build --release && TOTIKE=$PWD/target/release/totike node benches/studio.js`.

import { launch, openStudio } from "../tests/browser/support.js";

const EDITS = 60;
const TEN = "layout square 10 x 10\narrows south\n";

/** Runs in the page. The milliseconds until the frame with the text's picture has been painted. */
async function timeEdit(text) {
  const area = document.getElementById("source");
  const begun = performance.now();
  const loaded = new Promise((done) => {
    document.getElementById("stage").addEventListener("load", done, { capture: true, once: true });
  });
  area.value = text;
  area.dispatchEvent(new Event("input"));
  await loaded;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - begun;
}

const browser = await launch();
const { page, tab, close } = await openStudio(browser, { files: { "a.board": TEN }, first: "a.board" });
for (const name of ["design", "play"]) {
  await tab(name);
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(100);
    const corner = `${"bcdefg"[edit % 6]}${1 + Math.floor(edit / 6)}`;
    times.push(await page.evaluate(timeEdit, `${TEN}arrows west in a1:${corner}\n`));
  }
  times.sort((a, b) => a - b);
  const within = (share) => times[Math.floor(share * EDITS)].toFixed(1);
  console.log(`${name}: edit to picture, median ${within(0.5)} ms, nine in ten within ${within(0.9)} ms`);
}
await close();
await browser.close();
