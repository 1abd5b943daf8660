// Draws the little diagrams that the server describes.

import { svg } from "../dom.js";

/** @import { Sketch, Spot } from "./designer.js" */

const MARGIN = 0.6;
/** A sketch of one or two marbles is not blown up. */
const LEAST_SIDE = 3.2;

/** @param {Sketch} sketch */
export function drawSketch({ dots, arrows, faces = [], joins = [], rings = [] }) {
  const spots = [...dots.map(({ at }) => at), ...arrows.flatMap(({ from, to }) => [from, to]), ...faces.flat()];
  if (!spots.length) return null;
  const [across, down] = [0, 1].map((axis) => {
    const values = spots.map((spot) => spot[axis]);
    const least = Math.min(...values);
    const most = Math.max(...values);
    return { middle: (least + most) / 2, length: most - least + (faces.length ? 0 : 2 * MARGIN) };
  });
  const side = Math.max(across.length, down.length, LEAST_SIDE);
  const viewBox = [across.middle - side / 2, down.middle - side / 2, side, side].join(" ");
  const cells = dots.filter(({ kind }) => kind === "cell");
  const points = dots.filter(({ kind }) => kind === "point");
  const others = dots.filter(({ kind }) => kind !== "cell" && kind !== "point");
  const parts = [
    faces.length > 0 &&
      svg("path", { class: "site face", d: faces.map((corners) => `M${corners.join("L")}z`).join("") }),
    joins.length > 0 && svg("path", { class: "join", d: joins.map((ends) => `M${ends.join("L")}`).join("") }),
    rings.map((r) => svg("circle", { class: "join", r })),
    cells.length > 0 && sites(cells, 0.42),
    points.length > 0 && sites(points, 0.3),
    ...others.map(dot),
    ...arrows.map(arrow),
  ];
  return svg("svg", { class: "sketch", viewBox, "aria-hidden": true }, ...parts);
}

/**
 * The layouts have hundreds of cells between them, so each is one path.
 * @param {Sketch["dots"]} cells
 * @param {number} r
 */
function sites(cells, r) {
  const discs = cells.map(({ at }) => `M${at}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`);
  return svg("path", { class: "site", d: discs.join("") });
}

/** @param {Sketch["dots"][number]} dot */
function dot({ at: [x, y], kind }) {
  const circle = (/** @type {string} */ name, /** @type {number} */ r) =>
    svg("circle", { class: name, cx: x, cy: y, r });
  const goal = () => svg("rect", { class: "goal", x: x - 0.5, y: y - 0.5, width: 1, height: 1 });
  switch (kind) {
    case "empty":
      return [circle("hole", 0.14)];
    case "goal":
      return [goal(), circle("hole", 0.14)];
    case "reached":
      return [goal(), circle("own", 0.38)];
    case "king":
      return [circle("own", 0.46), circle("sign", 0.2)];
    case "flipped":
      return [circle("own", 0.42), svg("path", { class: "enemy", d: `M${x} ${y - 0.42}a.42 .42 0 0 0 0 .84z` })];
    case "taken":
      return [
        circle("enemy taken", 0.4),
        svg("path", { class: "cross", d: `M${x - 0.25} ${y - 0.25}l.5 .5m0-.5l-.5 .5` }),
      ];
    default:
      return [circle(kind, 0.42)];
  }
}

/** @param {Sketch["arrows"][number]} arrow */
function arrow({ from, to, is_curved: isCurved }) {
  const bend = isCurved ? 0.4 : 0;
  /** @type {Spot} */
  const control = [(from[0] + to[0]) / 2 + bend * (to[1] - from[1]), (from[1] + to[1]) / 2 - bend * (to[0] - from[0])];
  const start = toward(from, control, 0.35);
  const tip = toward(to, control, 0.05);
  const neck = toward(tip, control, 0.3);
  const barbs = [1, -1].map((side) => [
    neck[0] + side * 0.8 * (tip[1] - neck[1]),
    neck[1] - side * 0.8 * (tip[0] - neck[0]),
  ]);
  return svg("path", { class: "arrow", d: `M${start}Q${control} ${tip}M${barbs[0]}L${tip}L${barbs[1]}` });
}

/**
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} length
 * @returns {Spot}
 */
function toward(from, to, length) {
  const share = length / Math.hypot(to[0] - from[0], to[1] - from[1]);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}
