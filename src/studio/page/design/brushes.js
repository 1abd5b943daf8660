// What a click or a drag on the board does: each section has its own brushes.

import { lookOf } from "../board/marbles.js";
import { distance } from "../board/places.js";
import { marbleImage } from "../board/view.js";
import { button, choice, group, html } from "../dom.js";
import { icon } from "../icons.js";
import { update } from "../state.js";
import { say } from "../words.js";
import { compass } from "./compass.js";
import { designer, pickedField, send, setField, symmetriesOn } from "./designer.js";

/** @import { Board, Cell } from "../api.js" */
/** @import { Piece } from "../board/marbles.js" */
/** @import { Mark } from "../board/marks.js" */
/** @import { Point } from "../board/places.js" */
/** @import { Stroke } from "../board/pointer.js" */
/** @import { Forms } from "./designer.js" */
/**
 * @typedef {object} Brush
 * @property {string} id
 * @property {string} help
 * @property {Cell[]} targets
 * @property {Mark[]} marks
 * @property {(stroke: Stroke) => Promise<unknown> | void} paint
 */

/** In spots. The corner of a square lies a little further from its diagonal. */
const MOST_STRAYING = 0.55;

const MIRRORS = /** @type {const} */ ([
  { name: "left-right", label: "page-design-left-right" },
  { name: "top-bottom", label: "page-design-top-bottom" },
]);

/**
 * @param {Board} board
 * @param {Forms | null} forms
 * @returns {Brush | undefined}
 */
export function brushInHand(board, forms) {
  const picked = pickedField(forms);
  if (picked) return picker(board, picked);
  const brushes = brushesOf(designer.section, board);
  return brushes.find(({ id }) => id === designer.brushes[designer.section]) ?? brushes[0];
}

/**
 * @param {string} section
 * @param {Board} board
 * @returns {Brush[]}
 */
function brushesOf(section, board) {
  const ground = board.cells.filter(({ floor }) => floor === 1);
  /** @type {(id: string, help: string, brush: object, targets?: Cell[]) => Brush} */
  const plain = (id, help, brush, targets = ground) => ({
    id,
    help,
    targets,
    marks: [],
    paint: ({ cells, points }) => send("paint", { brush, cells, points: points.map(({ x, y }) => [x, y]) }),
  });
  if (section === "board") {
    const shaper = board.spots ? joiner(board.spots, ground, board.unit) : cutter(board, ground);
    return ground.length < board.cells.length ? [shaper] : [shaper, ruler(ground)];
  }
  if (section === "grooves") {
    return [
      plain("groove", say("page-design-groove-help"), { tool: "groove" }),
      plain("no-arrow", say("page-design-flatten-help"), { tool: "arrow" }),
      ...board.directions.map(({ name }) =>
        plain(`arrow-${name}`, say("page-design-arrow-help"), { tool: "arrow", direction: name }),
      ),
    ];
  }
  if (section !== "start") return [];
  const supported = board.cells.filter(({ supported }) => supported);
  const filled = board.cells.filter(({ floor, start }) => floor === 1 || typeof start === "number");
  return [
    ...marbleBrushes(board).map(({ id, piece }) =>
      plain(id, say("page-design-marble-help"), { tool: "marble", ...piece }, supported),
    ),
    plain("no-marble", say("page-design-clear-help"), { tool: "marble" }, filled),
  ];
}

/**
 * The plain marbles of each colour, and then kind by kind those of each player.
 * @param {Board} board
 * @returns {{id: string, piece: Piece}[]}
 */
const marbleBrushes = ({ colours, kinds = [] }) => [
  ...colours.map((_, colour) => ({ id: `marble-${colour}`, piece: { colour } })),
  ...kinds.flatMap(({ name: kind, marbles }) =>
    marbles.map((_, colour) => ({ id: `marble-${colour}-${kind}`, piece: { colour, kind } })),
  ),
];

/**
 * A stroke that begins on a gap puts cells back.
 * @param {Board} board
 * @param {Cell[]} ground
 * @returns {Brush}
 */
function cutter({ gaps }, ground) {
  return {
    id: "gap",
    help: say("page-design-gap-help"),
    targets: [...ground, ...gaps],
    marks: gaps.map(({ name }) => ({ ring: name, kind: "gap" })),
    paint({ cells }) {
      const cuts = !gaps.some(({ name }) => name === cells[0]);
      return send("paint", { brush: { tool: "gap", is_gap: cuts }, cells });
    },
  };
}

/**
 * @param {Cell[]} spots
 * @param {Cell[]} points
 * @param {number} unit
 * @returns {Brush}
 */
function joiner(spots, points, unit) {
  const spacing = spots.length > 1 ? distance(spots[0], spots[1]) : unit;
  return {
    id: "points",
    help: say("page-design-points-help"),
    targets: [...points, ...spots],
    marks: spots.map(({ name }) => ({ ring: name, kind: "spot", isSmall: true })),
    paint: (stroke) => send("paint", { brush: { tool: "points" }, cells: corners(stroke, spacing) }),
  };
}

/**
 * A drag that is nearly straight means only its ends, whatever it has brushed on its way.
 * @param {Stroke} stroke
 * @param {number} spacing from spot to spot
 */
function corners({ cells, points }, spacing) {
  const [from, to] = [points[0], points[points.length - 1]];
  const aside = (/** @type {Point} */ { x, y }) =>
    Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) / distance(from, to);
  const isStraight = points.every((point) => aside(point) < MOST_STRAYING * spacing);
  return isStraight ? [cells[0], cells[cells.length - 1]] : cells;
}

/**
 * A line may pass over cells that are not on it, so only the ends of a drag count.
 * @param {Cell[]} ground
 * @returns {Brush}
 */
function ruler(ground) {
  const { route } = designer;
  return {
    id: "line",
    help: route.length > 1 ? say("page-design-line-end-help") : say("page-design-line-help"),
    targets: ground,
    marks: [{ way: route, isDirect: true }, ...route.map((ring) => ({ ring, kind: "chosen" }))],
    paint({ cells }) {
      const last = cells[cells.length - 1];
      if (route.length > 2 && last === route[0]) return finishLine(true);
      if (route.length > 1 && last === route.at(-1)) return finishLine(false);
      return update(designer, { route: [...new Set([...route, cells[0], last])] });
    },
  };
}

/** @param {boolean} isClosed */
async function finishLine(isClosed) {
  const cells = designer.route;
  take("");
  await send("paint", { brush: { tool: "line", is_closed: isClosed }, cells });
}

/**
 * @param {Board} board
 * @param {NonNullable<ReturnType<typeof pickedField>>} picked
 * @returns {Brush}
 */
function picker(board, { address, cells }) {
  return {
    id: "pick",
    help: designer.picking?.afresh ? say("page-design-pick-afresh-help") : say("page-design-pick-help"),
    targets: board.cells,
    marks: cells.flatMap((name) => [
      { tile: name, fill: "#f5b400" },
      { ring: name, kind: "region" },
    ]),
    paint({ cells }) {
      const afresh = designer.picking?.afresh ?? false;
      update(designer, { picking: { ...address, afresh: false } });
      return setField(address, { pick: { cells, afresh } });
    },
  };
}

/** @param {string} id */
const take = (id) =>
  update(designer, { picking: null, route: [], brushes: { ...designer.brushes, [designer.section]: id } });

/**
 * The buttons that take up the open section's brushes.
 * @param {Board} board
 * @param {Brush | undefined} inHand
 */
export function palette(board, inHand) {
  /** @type {(id: string, picture: Node, label: string) => Node} */
  const brush = (id, picture, label) =>
    button(`brush-${id}`, [picture, label], () => take(id), { "aria-pressed": inHand?.id === id });
  if (designer.section === "board") {
    const shaper = board.spots
      ? brush("points", icon("points"), say("page-design-points"))
      : brush("gap", icon("eraser"), say("page-design-gaps"));
    const liner = brush("line", icon("line"), say("page-design-line"));
    const finish = button("finish-line", say("page-design-finish-line"), () => finishLine(false), { class: "primary" });
    const isFlat = brushesOf("board", board).length > 1;
    return [
      isFlat &&
        group(
          say("page-design-on-board"),
          html("div", { class: "brushes" }, shaper, liner),
          designer.route.length > 1 && finish,
        ),
    ];
  }
  if (designer.section === "start") {
    const marbles = marbleBrushes(board).map(({ id, piece }) =>
      brush(id, marbleImage(board, piece.colour, piece.kind), lookOf(board, piece).label),
    );
    const eraser = brush("no-marble", icon("eraser"), say("page-design-erase"));
    return [group(say("page-design-start-marbles"), html("div", { class: "brushes" }, marbles, eraser))];
  }
  if (designer.section !== "grooves") return [];
  const label = say("page-design-arrows");
  const chosen = [inHand?.id.replace("arrow-", "") ?? ""];
  const choose = (/** @type {string} */ name) => take(`arrow-${name}`);
  const groove = brush("groove", icon("groove"), say("page-design-groove"));
  const eraser = brush("no-arrow", icon("eraser"), say("page-design-erase"));
  const flatten = () => {
    take("groove");
    return send("paint", { brush: { tool: "arrow" }, cells: board.cells.map(({ name }) => name) });
  };
  const eraseAll = button("erase-grooves", [icon("trash"), say("page-design-erase-all")], flatten, { class: "quiet" });
  return [
    group(say("page-design-rolling"), html("div", { class: "brushes" }, groove, eraser), eraseAll),
    board.directions.length > 0 && group(label, compass("brush-arrow", board, { label, chosen, choose })),
  ];
}

/**
 * The mirrors and rotations that the board allows. They hold for every brush.
 * @param {Board} board
 */
export function symmetryControls(board) {
  const chosen = symmetriesOn(board);
  const mirrors = MIRRORS.filter(({ name }) => board.symmetries.includes(name)).map(({ name, label }) => {
    const isOn = chosen.includes(name);
    const toggle = () =>
      update(designer, { symmetries: isOn ? chosen.filter((other) => other !== name) : [...chosen, name] });
    const title = say(label);
    return button(name, icon(name), toggle, { class: "icon", title, "aria-label": title, "aria-pressed": isOn });
  });
  /** @type {[string, string][]} */
  const turns = board.symmetries.filter(Number).map((ways) => [ways, say("page-design-ways", { ways: Number(ways) })]);
  const turn = (/** @type {string} */ ways) =>
    update(designer, { symmetries: [...chosen.filter((name) => !Number(name)), ways].filter(Boolean) });
  const attributes = { "aria-label": say("page-design-rotation") };
  return html(
    "div",
    { id: "symmetry", role: "group", "aria-label": say("page-design-symmetry") },
    mirrors,
    turns.length > 0 &&
      choice("ways", [["", say("page-design-no-rotation")], ...turns], chosen.find(Number) ?? "", turn, attributes),
  );
}
