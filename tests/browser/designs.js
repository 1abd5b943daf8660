// What the tests that use the Design tab share.

import { openStudio } from "./support.js";

/** Each action waits until the text and the forms have followed it. */
export async function openDesign(t, browser, source, options = {}) {
  const studio = await openStudio(browser, { files: { "a.board": source }, first: "a.board", ...options });
  t.after(studio.close);
  const { page } = studio;
  const done = () =>
    page.locator("#forms[aria-busy='false'], #view[aria-busy='false']:not([data-tab='design'])").waitFor();
  const waiting =
    (act) =>
    async (...parts) => {
      await act(...parts);
      await done();
    };
  const centre = async (cell) => {
    const { x, y, width, height } = await page.locator(`[id="cell-${cell}"]`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await done();
  return {
    ...studio,
    done,
    centre,
    async press(...ids) {
      for (const id of ids) {
        await page.click(`[id="${id}"]`);
        await done();
      }
    },
    section: waiting((name) => page.click(`#design-${name}-section`)),
    select: waiting((id, value) => page.selectOption(`#${id}`, value)),
    click: waiting(studio.click),
    drag: waiting(studio.drag),
    type: waiting(studio.type),
    choose: waiting(studio.choose),
    /** A drag with one mouse event for each point. */
    flick: waiting(async ([first, ...others]) => {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of others) await page.mouse.move(x, y);
      await page.mouse.up();
    }),
  };
}
