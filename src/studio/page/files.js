// The file being edited: saving it, noticing another editor, and keeping a draft in the browser.

import { ask, Refusal } from "./api.js";
import { byId, notify, refill, withCode } from "./dom.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @typedef {{source: string | null, stamp: string | null, warning?: string}} OnDisk */
/**
 * @typedef {object} Draft
 * @property {string} name a file's path in the folder, or a gallery board's name
 * @property {string} text
 * @property {string} base the text that was opened or last saved
 * @property {string | null} stamp the state of the file then; null if there was none
 */

/** @param {string} name */
const isFileName = (name) => /\.board(\.txt)?$/i.test(name);

/**
 * A browser may refuse to store anything.
 * @template T
 * @param {(store: Storage) => T} use
 * @param {"localStorage" | "sessionStorage"} [which]
 */
export function stored(use, which = "localStorage") {
  try {
    return use(window[which]);
  } catch {
    return undefined;
  }
}

export class Files {
  name = "";
  #base = "";
  /** @type {string | null} */ #stamp = null;
  /** The draft as this tab last stored it. Another tab may have stored its own since. */
  #kept = "";
  /** @type {OnDisk | null} */ #conflict = null;
  /** @type {Editor} */ #editor;
  /** @type {string} */ #prefix;
  /** Why the server last refused to read the file. */
  #unreadable = "";
  /** Saving, opening and looking at the disk take turns. */
  #queue = Promise.resolve();

  /**
   * @param {Editor} editor
   * @param {string} folder
   */
  constructor(editor, folder) {
    [this.#editor, this.#prefix] = [editor, `draft:${folder}:`];
    byId("save").addEventListener("click", () => this.save());
    byId("keep-mine").addEventListener("click", () => this.#resolve(true));
    byId("take-theirs").addEventListener("click", () => this.#resolve(false));
    addEventListener("beforeunload", (event) => this.#keepDraft() || event.preventDefault());
    setInterval(() => this.#inTurn(() => this.#watch()), 1000);
  }

  /** The name without its folders and ending. */
  get title() {
    return this.name.replace(/^.*\//, "").replace(/\.board(\.txt)?$/i, "");
  }

  /** What this tab had open before the page was reloaded. */
  get recent() {
    return stored((store) => store.getItem(this.#prefix), "sessionStorage");
  }

  /** The names that have unsaved changes. */
  get drafts() {
    const keys = stored((store) => Object.keys(store)) ?? [];
    return keys
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length))
      .sort();
  }

  get #isChanged() {
    return this.#editor.text !== this.#base;
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {string} name
   * @param {string} fallback the text if there is no such file and no draft
   */
  open(name, fallback) {
    return this.#inTurn(async () => {
      this.#keepDraft();
      /** @type {Draft | null | undefined} */
      const draft = stored((store) => JSON.parse(store.getItem(this.#prefix + name) ?? "null"));
      /** @type {OnDisk} */
      const disk = isFileName(name)
        ? await ask(`file?name=${encodeURIComponent(name)}`)
        : { source: null, stamp: null };
      const base = draft?.base ?? disk.source ?? fallback;
      [this.name, this.#base, this.#stamp, this.#conflict] = [name, base, draft ? draft.stamp : disk.stamp, null];
      this.#editor.load(draft?.text ?? base, base);
      if (disk.warning) notify(disk.warning);
      await this.#compare();
    });
  }

  /** False if there are changes and the browser would not keep them. */
  #keepDraft() {
    const key = this.#prefix + this.name;
    /** @type {Draft} */
    const draft = { name: this.name, text: this.#editor.text, base: this.#base, stamp: this.#stamp };
    if (!this.#isChanged) return true;
    this.#kept = JSON.stringify(draft);
    return stored((store) => (store.setItem(key, this.#kept), true)) ?? false;
  }

  #dropDraft() {
    const key = this.#prefix + this.name;
    stored((store) => store.getItem(key) === this.#kept && store.removeItem(key));
  }

  /** Call it after every change to the text. */
  changed() {
    if (!this.name) return;
    if (this.#isChanged) this.#keepDraft();
    else this.#dropDraft();
    stored((store) => store.setItem(this.#prefix, this.name), "sessionStorage");
    byId("file-name").textContent = this.name;
    byId("file-state").textContent = say(this.#isChanged ? "unsaved" : this.#stamp ? "saved" : "notAFile");
    byId("conflict").hidden = !this.#conflict;
    document.title = `${this.#isChanged ? "• " : ""}${this.title} · totike`;
  }

  /** Says once that the file has become unreadable. A server that has stopped is no news until it is needed. */
  async #watch() {
    try {
      await this.#compare();
      this.#unreadable = "";
    } catch (error) {
      if (!(error instanceof Refusal) || !error.status || error.message === this.#unreadable) return;
      this.#unreadable = error.message;
      notify(error.message);
    }
  }

  async #compare() {
    if (!isFileName(this.name)) return;
    /** @type {OnDisk} */
    const disk = await ask(`file?name=${encodeURIComponent(this.name)}`);
    if (disk.stamp === (this.#conflict ?? { stamp: this.#stamp }).stamp) return;
    this.#conflict = null;
    if (disk.warning) notify(disk.warning);
    if (disk.source === null) {
      // The file is gone, so this text is all there is of it.
      [this.#base, this.#stamp] = ["", null];
    } else if (!this.#isChanged || disk.source === this.#editor.text) {
      this.#adopt(disk);
    } else if (disk.stamp !== this.#stamp) {
      this.#conflict = disk;
    }
    this.changed();
  }

  /** @param {OnDisk} disk */
  #adopt({ source, stamp }) {
    [this.#base, this.#stamp, this.#conflict] = [source ?? "", stamp, null];
    this.#editor.replace(this.#base);
  }

  /**
   * Either way, Undo brings the other text back.
   * @param {boolean} keepsMine
   */
  async #resolve(keepsMine) {
    const mine = this.#editor.text;
    if (this.#conflict) this.#adopt(this.#conflict);
    if (keepsMine) this.#editor.replace(mine);
    this.changed();
    if (keepsMine) await this.save();
  }

  save() {
    return this.#inTurn(async () => {
      let problem = "";
      for (;;) {
        const isAsked = problem !== "" || !isFileName(this.name);
        const name = isAsked ? await this.#askName(problem) : this.name;
        if (!name) return;
        try {
          return await this.#write(name);
        } catch (error) {
          // A file that may not be replaced leaves the choice of another name.
          if (!(error instanceof Refusal) || (!isAsked && ![403, 409].includes(error.status))) throw error;
          if (!isAsked && error.status === 409) return this.#compare().then(() => notify(say("notSaved")));
          problem = error.status === 409 ? say("nameTaken") : error.message;
        }
      }
    });
  }

  /** @param {string} name */
  async #write(name) {
    const source = this.#editor.text;
    const seen = name === this.name ? this.#stamp : null;
    const { stamp } = await ask("file", { name, source, stamp: seen }, "PUT");
    this.#dropDraft();
    [this.name, this.#base, this.#stamp] = [name, source, stamp];
    this.changed();
  }

  /**
   * @param {string} problem
   * @returns {Promise<string | null>}
   */
  #askName(problem) {
    const [dialog, input] = [byId("naming", HTMLDialogElement), byId("new-name", HTMLInputElement)];
    if (!problem || !input.value) input.value = this.title;
    refill(byId("naming-problem"), ...withCode(problem));
    dialog.returnValue = "";
    dialog.showModal();
    input.select();
    const name = () => `${input.value.trim().replace(/\.board$/i, "")}.board`;
    return new Promise((answer) =>
      dialog.addEventListener("close", () => answer(dialog.returnValue ? name() : null), { once: true }),
    );
  }
}
