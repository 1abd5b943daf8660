// The printing view: the sheet as it will be on paper, and the files to download.

import { ask, send } from "./api.js";
import { button, byId, choice, download, group, html, imageUrl, refill, tick } from "./dom.js";
import { language, say } from "./words.js";

/** @import { Studio, View } from "./main.js" */

const PAPERS = ["A5", "A4", "A3", "Letter", "Legal"];
const MOST_SHOWN = 40;

/** @implements {View} */
export class Print {
  #studio;
  #paper = "";
  #isLowInk = false;
  #showing = 0;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
  }

  /** @param {string} format */
  #order(format) {
    return {
      ...this.#studio.text,
      format,
      lang: language(),
      paper: this.#paper.toLowerCase() || null,
      low_ink: this.#isLowInk,
    };
  }

  /**
   * @param {string} format
   * @param {string} ending
   */
  async #download(format, ending) {
    const { name } = this.#studio.text;
    const response = await send("POST", "export", this.#order(format));
    /** @type {BlobPart[]} */
    const files = format === "svg" ? await response.json() : [await response.blob()];
    files.forEach((contents, index) => download(`${name}${index ? `-${index + 1}` : ""}.${ending}`, contents));
  }

  async show() {
    const showing = ++this.#showing;
    /** @type {[string, string][]} */
    const papers = [
      ["", say("boardsPaper")],
      ...PAPERS.map((paper) => /** @type {[string, string]} */ ([paper, paper])),
    ];
    refill(
      this.#studio.panel,
      group(
        null,
        html(
          "label",
          {},
          say("paper"),
          choice("paper", papers, this.#paper, (paper) => ((this.#paper = paper), this.show())),
        ),
        tick("low-ink", say("lowInk"), this.#isLowInk, (on) => ((this.#isLowInk = on), this.show())),
      ),
      group(
        say("download"),
        button("pdf", say("pdf"), () => this.#download("pdf", "pdf"), { class: "primary" }),
        button("svg", say("svg"), () => this.#download("svg", "svg")),
        button("cutter", say("cutter"), () => this.#download("cutter", "cutter.svg")),
        button("json", say("boardFile"), () => this.#download("json", "board.json")),
      ),
      html("p", { class: "faint" }, say("printHelp")),
    );
    /** @type {string[]} */
    const pages = await ask("export", this.#order("svg"));
    const images = pages
      .slice(0, MOST_SHOWN)
      .map((page, index) => html("img", { src: imageUrl(page), alt: say("page", index + 1) }));
    if (showing === this.#showing) refill(byId("pages"), ...images);
  }
}
