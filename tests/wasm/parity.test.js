// The library gives the same bytes in WebAssembly, with 32 bits and one thread, as it does natively.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { native, wasm } from "./builds.js";

/** The answer of both builds, which must be one and the same. */
function agreed(request) {
  const expected = native(request);
  const actual = wasm(request);
  if (!actual.body.equals(expected.body)) {
    const at = Math.max(0, actual.body.findIndex((byte, index) => byte !== expected.body[index]) - 200);
    const around = ({ body }) => body.toString("utf8", at, at + 400);
    const asked = JSON.stringify({ ...request, source: undefined });
    assert.fail(`${asked}\nWebAssembly: ${around(actual)}\nnative:      ${around(expected)}`);
  }
  assert.equal(actual.isDone, expected.isDone);
  return actual;
}

function bytes(request) {
  const { isDone, body } = agreed(request);
  assert.ok(isDone, body.toString("utf8", 0, 400));
  return body;
}

const json = (request) => JSON.parse(bytes(request));

const GALLERY = JSON.parse(native({ request: "gallery" }).body);

function board(name) {
  const { source } = GALLERY.find((entry) => entry.name === name);
  return { name, source };
}

const fromOut = (file) => readFileSync(join(import.meta.dirname, "../../out", file), "utf8");

const NOUGHTS_AND_CROSSES = { source: "layout square 3 x 3\nmove place\nwin when line 3" };

test("a board compiles, and a mistake gets its diagnostic", () => {
  assert.equal(json({ request: "compile", ...board("totike-rosette") }).ok, true);
  const { ok, diagnostics } = json({ request: "compile", source: "layout sqare 3 x 3" });
  assert.equal(ok, false);
  assert.match(JSON.stringify(diagnostics), /square/);
});

test("a game is played to its end, and an illegal move is refused", () => {
  const moves = ["a1", "b1", "a2", "b2", "a3", "b3", "a4"];
  assert.equal(json({ request: "position", ...board("connect-four"), moves }).winner, 0);
  assert.equal(agreed({ request: "position", ...board("connect-four"), moves: ["z9"] }).isDone, false);
});

test("each solver proves the same", () => {
  assert.equal(json({ task: "solve", ...NOUGHTS_AND_CROSSES }).value, "draw");
  const pegs = json({ task: "solve", ...board("solitaire-triangle") });
  assert.equal(pegs.line.length, 13);
  assert.equal(json({ task: "solve", ...board("army-row-5") }).value, "unsolvable");
  const race = "layout square 3 x 3\nstart light in a1\nstart dark in c3\nmove step\nwin when reach c1";
  assert.equal(json({ task: "solve", source: race }).plies, 3);
});

test("the opponent chooses the same moves", () => {
  for (const name of ["connect-four", "abalone", "pylos"]) {
    for (const level of [0, 1, 2]) {
      assert.ok(json({ task: "move", ...board(name), level, seed: 7 }).move, name);
    }
  }
});

test("seeded playtests give the same reports", () => {
  const names = ["connect-four", "abalone", "pikk-pakk-1", "rotary", "hopp-kopp", "pylos", "solitaire-english"];
  for (const name of names) {
    assert.equal(json({ task: "playtest", ...board(name), level: 0, games: 20, seed: 11 }).games, 20);
  }
  assert.equal(json({ task: "playtest", ...NOUGHTS_AND_CROSSES, level: 1, games: 10, seed: 11 }).games, 10);
});

test("a seed gives the same puzzles", () => {
  for (const name of ["connect-four", "pylos", "solitaire-triangle"]) {
    assert.equal(json({ task: "puzzles", ...board(name), count: 2, in: "2", seed: 11 }).puzzles.length, 2);
  }
});

test("sheets are those of the gallery", () => {
  for (const name of ["totike-hex", "totike-rosette", "abalone", "pylos", "castle"]) {
    const [first] = json({ request: "export", format: "svg", ...board(name) });
    assert.ok(first === fromOut(`${name}.svg`), name);
  }
});

test("every kind of file is the same", () => {
  const file = (format) => bytes({ request: "export", format, lang: "hu", ...board("totike-arcs") }).toString("latin1");
  assert.match(file("pdf"), /^%PDF-/);
  assert.match(file("zip"), /^PK/);
  assert.match(file("cutter"), /id="engrave"/);
  assert.ok(JSON.parse(file("json")).title);
});
