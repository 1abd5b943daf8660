// Starts the studio in a scratch folder, and opens it in headless Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../target");
const TOTIKE = process.env.TOTIKE ?? resolve(TARGET, "debug/totike");

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });

export async function openStudio(browser, { files = {}, first = ".", ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "totike-"));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const server = spawn(TOTIKE, ["studio", first, "--no-open", "--port", "0", "--json"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const { url } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  const context = await browser.newContext({
    viewport: { width: 1360, height: 820 },
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => request.url().startsWith(url) || request.url().startsWith("blob:") || faults.push(request.url()),
  );
  await page.goto(url);
  await page.locator("#soundness:not(:empty)").waitFor();

  const settled = () => page.locator("#view[aria-busy='false']").waitFor();
  const centre = async (cell) => {
    const { x, y, width, height } = await page.evaluate(
      (id) => document.getElementById(id).getBoundingClientRect().toJSON(),
      `cell-${cell}`,
    );
    return [x + width / 2, y + height / 2];
  };
  return {
    page,
    write,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    readBytes: (name) => readFileSync(join(folder, name)),
    text: () => page.inputValue("#source"),
    settled,
    async textHas(part) {
      await page.waitForFunction((part) => document.getElementById("source").value.includes(part), part);
      await settled();
    },
    /** With the mouse, wherever the cell is on the screen. */
    click: async (cell) => page.mouse.click(...(await centre(cell))),
    async drag(...cells) {
      await page.mouse.move(...(await centre(cells[0])));
      await page.mouse.down();
      for (const cell of cells.slice(1)) await page.mouse.move(...(await centre(cell)), { steps: 12 });
      await page.mouse.up();
    },
    turn: (ply) => page.locator(`#status[data-ply="${ply}"][aria-busy="false"]`).waitFor(),
    async close() {
      await context.close();
      server.kill();
      rmSync(folder, { recursive: true });
      if (faults.length) throw new Error(faults.join("\n"));
    },
  };
}
