// What the tests of Play and Solve share.

import { openStudio } from "./support.js";

export const FOUR = "layout square 7 x 6\narrows south\n";

/** Opens Play on a source, or on a gallery board by its name, with a person in every seat unless one is wanted. */
export async function openPlay(t, browser, board, { hasComputer = false, ...options } = {}) {
  const isSource = board.includes("\n");
  const files = { "a.board": isSource ? board : FOUR };
  const studio = await openStudio(browser, { files, first: "a.board", ...options });
  t.after(studio.close);
  const { page } = studio;
  const game = {
    ...studio,
    /** Waits until so many moves have been made and shown. */
    turn: (ply) => page.locator(`#status[data-ply="${ply}"][aria-busy="false"]`).waitFor(),
    history: () => page.locator("#history li").allTextContents(),
    marked: async (selector) =>
      (await page.locator(selector).evaluateAll((marks) => marks.map((mark) => mark.dataset.mark))).sort(),
    async clicks(cells) {
      for (const cell of cells.split(" ")) await studio.click(cell);
    },
    /** Makes moves whose names are the cells to click. */
    async play(moves) {
      for (const move of moves.split(" ")) {
        const ply = (await game.history()).length;
        await game.clicks(move.replaceAll("-", " "));
        await game.turn(ply + 1);
      }
    },
    /** The computer may have begun already, so the game then starts again. */
    async seatPeople() {
      for (const seat of await page.locator(".seat select").all()) await seat.selectOption("0");
      if (await page.isEnabled("#restart")) await page.click("#restart");
      await game.turn(0);
    },
  };
  if (!isSource) await studio.choose(board);
  await studio.tab("play");
  await (hasComputer ? game.turn(0) : game.seatPeople());
  return game;
}
