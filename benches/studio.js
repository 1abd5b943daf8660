// From an edit to the new picture on the screen, for a board of 100 cells, in headless Chromium.
// Run `cargo build --release && TOTIKE=$PWD/target/release/totike node benches/studio.js`.

import { launch, openStudio } from "../tests/browser/support.js";

const browser = await launch();
const { page, close } = await openStudio(browser, { files: { "a.board": "layout square 10 x 10" }, first: "a.board" });
const times = await page.evaluate(async () => {
  const [source, picture, times] = [document.getElementById("source"), document.querySelector("#board > image"), []];
  for (let edit = 0; edit < 60; edit++) {
    await new Promise((wake) => setTimeout(wake, 50));
    const [begun, loaded] = [
      performance.now(),
      new Promise((done) => picture.addEventListener("load", done, { once: true })),
    ];
    source.value = `layout square 10 x 10\narrows south\narrows west in a1:${"bcdefg"[edit % 6]}${1 + Math.floor(edit / 6)}`;
    source.dispatchEvent(new Event("input"));
    await loaded;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - begun);
  }
  return times.sort((a, b) => a - b);
});
console.log(`edit to picture: median ${times[30].toFixed(1)} ms, nine in ten within ${times[54].toFixed(1)} ms`);
await close();
await browser.close();
