// Choosing a board: a new one, the folder's files, or the gallery in pictures.

import { ask } from "./api.js";
import { byId, html, refill } from "./dom.js";
import { familyName, say } from "./words.js";

/** @import { Files } from "./files.js" */
/** @typedef {{name: string, family: string, title: string, author: string | null, source: string}} Entry */

export const NEW_BOARD = "my-game";
const FAMILIES = ["rolling", "invented", "solitaire", "hunting", "stacking", "pushing"];

/** @type {Entry[] | undefined} */
let entries;

/** @returns {Promise<Entry[]>} */
const gallery = async () => (entries ??= await ask("gallery"));

/**
 * @param {Files} files
 * @param {string} name a file, a gallery board, or else a new one
 */
export async function openBoard(files, name) {
  const entry = name.includes(".") ? undefined : (await gallery()).find((entry) => entry.name === name);
  await files.open(name, entry?.source ?? say("starter"));
}

/**
 * @param {Files} files
 * @param {(name: string) => Promise<void>} open
 */
export async function chooseBoard(files, open) {
  const dialog = byId("start", HTMLDialogElement);
  const [folder, entries] = await Promise.all([ask("folder"), gallery()]);
  const tile = (/** @type {string} */ name, /** @type {import("./dom.js").Child[]} */ ...children) =>
    html("button", { "data-board": name, click: () => (dialog.close(), open(name)) }, ...children);
  const note = (/** @type {string | null | false} */ text) => text && html("span", { class: "faint" }, text);
  const shelf = (/** @type {string} */ heading, /** @type {Element[]} */ tiles) => [
    html("h3", {}, heading),
    html("div", { class: "shelf" }, ...tiles),
  ];

  /** @type {string[]} */
  const own = [...new Set([...folder.files, ...files.drafts])].filter((name) => name !== NEW_BOARD);
  const unsaved = (/** @type {string} */ name) => note(files.drafts.includes(name) && say("unsaved"));
  const mine = [
    tile(NEW_BOARD, html("strong", {}, say("newBoard")), unsaved(NEW_BOARD)),
    ...own.map((name) => tile(name, name, unsaved(name))),
  ];
  const families = [...new Set([...FAMILIES, ...entries.map(({ family }) => family)])].flatMap((wanted) => {
    const tiles = entries
      .filter(({ family }) => family === wanted)
      .map(({ name, title, author }) =>
        tile(name, html("img", { src: `/api/gallery/${name}`, alt: "", loading: "lazy" }), title, note(author)),
      );
    return tiles.length ? shelf(familyName(wanted), tiles) : [];
  });
  refill(byId("shelves"), ...shelf(say("yourBoards"), mine), ...families);
  dialog.showModal();
}
