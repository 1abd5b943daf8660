// The drawing view: brushes, and the mistakes marked on their cells.

import { ask } from "./api.js";
import { bar, button, choice, group, html, refill, tick } from "./dom.js";
import { say } from "./words.js";

/** @import { Studio, View } from "./main.js" */

/** @implements {View} */
export class Draw {
  #studio;
  #brush = { id: "groove", order: /** @type {object} */ ({ tool: "groove" }) };
  /** @type {Set<string>} */ #mirrors = new Set();
  #ways = "";
  /** Strokes wait for each other, since each rewrites the text that the last one left. */
  #queue = Promise.resolve();

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
  }

  show() {
    const { view, panel } = this.#studio;
    const board = view.board;
    if (!board) return refill(panel, html("p", { class: "faint" }, say("noBoard")));
    const isCutting = this.#brush.id === "gap";
    view.setStart();
    view.offer(
      isCutting
        ? [...board.cells.filter(({ floor }) => floor === 1), ...board.gaps]
        : board.cells.filter(({ supported }) => supported),
    );
    view.setMarks(this.#marks());
    view.pointing = {
      trace: (cells) => view.setMarks([...this.#marks(), view.way(cells)]),
      stroke: (cells) => {
        const painting = this.#queue.then(() => this.#paint(cells));
        this.#queue = painting.catch(() => view.setMarks(this.#marks()));
        return painting.then();
      },
    };

    const arrows = board.directions.map(({ name, arrow }) =>
      this.#tool(`arrow-${name}`, arrow, { tool: "arrow", direction: name }, name),
    );
    const marbles = board.colours.map(({ name }, colour) => {
      const tool = this.#tool(`marble-${colour}`, name, { tool: "marble", colour });
      tool.prepend(html("img", { src: view.sprite(colour), alt: "" }));
      return tool;
    });
    const mirror = (/** @type {"left-right" | "top-bottom"} */ name) =>
      board.symmetries.includes(name) &&
      tick(name, say(name), this.#mirrors.has(name), (on) =>
        on ? this.#mirrors.add(name) : this.#mirrors.delete(name),
      );
    /** @type {[string, string][]} */
    const turns = board.symmetries.filter(Number).map((ways) => [ways, say("ways", ways)]);
    refill(
      panel,
      group(
        say("rolling"),
        bar(
          this.#tool("groove", say("groove"), { tool: "groove" }),
          this.#tool("no-arrow", say("erase"), { tool: "arrow" }),
        ),
        html("div", { class: "bar arrows" }, ...arrows),
      ),
      group(say("startMarbles"), bar(...marbles, this.#tool("no-marble", say("erase"), { tool: "marble" }))),
      group(say("shape"), bar(this.#tool("gap", say("gap"), { tool: "gap" }))),
      group(
        say("symmetry"),
        mirror("left-right"),
        mirror("top-bottom"),
        turns.length > 0 &&
          html(
            "label",
            {},
            say("rotate"),
            choice("ways", [["", say("none")], ...turns], this.#ways, (ways) => (this.#ways = ways)),
          ),
      ),
      html(
        "p",
        { class: "faint" },
        say(isCutting ? "gapHelp" : this.#brush.id === "groove" ? "grooveHelp" : "paintHelp"),
      ),
    );
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {object} order what the server calls this brush
   * @param {string} [title]
   */
  #tool(id, label, order, title) {
    const take = () => {
      this.#brush = { id, order };
      this.show();
    };
    return button(`brush-${id}`, label, take, {
      title,
      "aria-label": title,
      "aria-pressed": String(this.#brush.id === id),
    });
  }

  #marks() {
    const { view, compiled } = this.#studio;
    const gaps = this.#brush.id === "gap" ? (view.board?.gaps ?? []) : [];
    // Arrows that go round in a loop make no grooves, so the picture does not have them.
    const arrows = new Map(compiled.board?.cells.map(({ name, arrow }) => [name, arrow]));
    const faults = compiled.diagnostics.flatMap(({ cells, severity }) =>
      cells.flatMap((name) => {
        const arrow = severity === "error" && arrows.get(name);
        return [view.ring(name, severity), arrow ? view.badge(name, arrow, "#b3261e", "white") : null];
      }),
    );
    return [...gaps.map(({ name }) => view.ring(name, "gap")), ...faults];
  }

  /** @param {string[]} cells */
  async #paint(cells) {
    const { view, editor } = this.#studio;
    const symmetries = [...this.#mirrors, this.#ways].filter((name) => view.board?.symmetries.includes(name));
    const brush = { ...this.#brush.order, is_gap: !view.board?.gaps.some(({ name }) => name === cells[0]) };
    const source = editor.text;
    const painted = await ask("paint", { source, brush, cells, symmetries });
    view.setMarks(this.#marks());
    if (editor.text === source) editor.replace(painted.source);
  }
}
