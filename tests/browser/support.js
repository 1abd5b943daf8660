// Starts the studio in a scratch folder, and opens it in headless Chromium.
//
// TOTIKE names the program, and CHROMIUM the browser. With PAGE_FROM_DISK=1 the page's files come from
// the working tree, so that a change to them needs no build.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const ROOT = join(import.meta.dirname, "../..");
const TOTIKE = process.env.TOTIKE ?? resolve(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/totike");

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });

/** A tablet and a phone. */
export const SMALL_SCREENS = [
  { width: 1024, height: 768 },
  { width: 390, height: 844 },
];

/** The text of whatever the open tab has that reaches past the window's right edge. */
export const tooWide = (page) =>
  page.$$eval("#view :not(svg *)", (all) =>
    all.filter((one) => one.getBoundingClientRect().right > innerWidth + 1).map((one) => one.textContent),
  );

/** `first` is what to open, or a list of that and some flags. */
async function serve(folder, first, port) {
  const server = spawn(TOTIKE, ["studio", ...[first].flat(), "--no-open", "--port", port, "--json"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const [line] = await once(createInterface(server.stdout), "line");
  return {
    url: JSON.parse(line).url,
    signal: (signal) => server.kill(signal),
    async stop() {
      server.kill();
      // A suspended program does not end until it goes on.
      server.kill("SIGCONT");
      await exited;
    },
  };
}

function servePageFromDisk(context) {
  const isPageFile = ({ pathname }) => !pathname.startsWith("/api/") && /(\/|\.js|\.css)$/.test(pathname);
  return context.route(isPageFile, (route) => {
    const name = new URL(route.request().url()).pathname.replace(/\/$/, "/index.html");
    return route.fulfill({ path: join(ROOT, "src/studio/page", name) });
  });
}

/** What a user does in one window. */
function actionsOn(page) {
  const settled = () => page.locator("#view[aria-busy='false']").waitFor();
  /** The middle of a thin triangle's box lies on its edge, so a polygon goes by its corners. */
  const centre = (cell) =>
    page.evaluate((id) => {
      const target = document.getElementById(id);
      const { x, y, width, height } = target.getBoundingClientRect();
      if (!target.points) return [x + width / 2, y + height / 2];
      const corners = [...target.points].map((corner) => corner.matrixTransform(target.getScreenCTM()));
      return ["x", "y"].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
    }, `cell-${cell}`);
  return {
    page,
    settled,
    text: () => page.inputValue("#source"),
    /** Replaces the whole text. It does not wait for the server, which may have been stopped. */
    async type(text) {
      if (await page.locator("#text").isHidden()) await page.click("#fold");
      await page.fill("#source", text);
    },
    async textHas(part) {
      await page.waitForFunction((part) => document.getElementById("source").value.includes(part), part);
      await settled();
    },
    async tab(name) {
      await page.click(`#tab-${name}`);
      await settled();
    },
    /** A board of the gallery, or a file or its draft. */
    async choose(name) {
      if (!(await page.locator("#chooser[open]").count())) await page.click("#open");
      await page.click(
        name.includes(".") ? `[data-board="${name}"], [data-draft="${name}"]` : `[data-gallery="${name}"]`,
      );
      await page.locator("#file-name", { hasText: name }).waitFor();
      await settled();
    },
    async reload() {
      await page.reload();
      await settled();
    },
    async download(act) {
      const [file] = await Promise.all([page.waitForEvent("download"), act()]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
    /** With the mouse, wherever the cell is on the screen. */
    click: async (cell) => page.mouse.click(...(await centre(cell))),
    async drag(...cells) {
      await page.mouse.move(...(await centre(cells[0])));
      await page.mouse.down();
      for (const cell of cells.slice(1)) await page.mouse.move(...(await centre(cell)), { steps: 12 });
      await page.mouse.up();
    },
  };
}

/** `options` are those of a Playwright context. `close` throws if a page met an error or left the studio. */
export async function openStudio(browser, { files = {}, first = ".", ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "totike-"));
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  let server = await serve(folder, first, "0");
  const { url } = server;

  const context = await browser.newContext({
    viewport: { width: 1360, height: 820 },
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  if (process.env.PAGE_FROM_DISK) await servePageFromDisk(context);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    if (!request.url().startsWith(url) && !request.url().startsWith("blob:")) faults.push(request.url());
  });

  const openWindow = async () => {
    const actions = actionsOn(await context.newPage());
    await actions.page.goto(url);
    await actions.settled();
    return actions;
  };
  const close = async () => {
    await context.close();
    await server.stop();
    rmSync(folder, { recursive: true });
    if (faults.length) throw new Error(faults.join("\n"));
  };
  const window = await openWindow().catch(async (error) => {
    await close();
    throw error;
  });
  return {
    ...window,
    folder,
    write,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    readBytes: (name) => readFileSync(join(folder, name)),
    openWindow,
    stopServer: () => server.stop(),
    signalServer: (signal) => server.signal(signal),
    /** `start` is the file or folder to give it, if not the same as before. */
    async startServer(start = first) {
      server = await serve(folder, start, new URL(url).port);
    },
    close,
  };
}
