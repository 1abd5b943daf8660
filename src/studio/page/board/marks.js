// Draws what a tab wants shown on the board, which it gives as plain data.

import { svg } from "../dom.js";
import { between, distance } from "./places.js";

/** @import { Place, Places } from "./places.js" */
/** @typedef {{ring: string, kind: string, isSmall?: boolean}} Ring */
/** @typedef {{tile: string, fill: string}} Tile */
/** @typedef {{badge: string, text: string, fill: string, ink: string, title?: string, isSmall?: boolean}} Badge */
/** @typedef {{way: string[], kind?: string, isDirect?: boolean}} Way a direct one never goes round the back */
/** @typedef {Ring | Tile | Badge | Way} Mark */

/**
 * Null for a mark on a cell that the board does not have.
 * @param {Mark} mark
 * @param {Places} places
 */
export function drawMark(mark, places) {
  if ("way" in mark) return way(mark, places);
  const place = places.get("ring" in mark ? mark.ring : "tile" in mark ? mark.tile : mark.badge);
  if (!place) return null;
  if ("ring" in mark) return ring(mark, place, places);
  return "tile" in mark ? tile(mark, place, places) : badge(mark, place, places);
}

/**
 * @param {Ring} mark
 * @param {Place} place
 * @param {Places} places
 */
function ring({ kind, isSmall }, place, places) {
  // An open ring fits inside the others. They go round a marble, which is as large on every floor.
  const usual = kind === "open" ? 0.385 * places.scale(place) : 0.41;
  const r = places.unit * (isSmall ? 0.13 : usual);
  const classes = isSmall ? `ring ${kind} small` : `ring ${kind}`;
  return svg("circle", { class: classes, "data-mark": place.name, cx: place.x, cy: place.y, r });
}

/**
 * @param {Tile} mark
 * @param {Place} place
 * @param {Places} places
 */
function tile({ fill }, place, places) {
  const r = 0.47 * places.unit * places.scale(place);
  return svg("circle", { class: "tile", "data-mark": place.name, cx: place.x, cy: place.y, r, fill });
}

/**
 * Square, so that it is never taken for a marble. A small one lets the marble beneath it be seen.
 * @param {Badge} mark
 * @param {Place} place
 * @param {Places} places
 */
function badge({ text, fill, ink, title, isSmall }, { name, x, y }, { unit }) {
  const side = (isSmall ? 0.4 : 0.58) * unit;
  const fontSize = (1.35 * side) / Math.max(text.length + 0.6, 2.6);
  return svg(
    "g",
    { class: "badge", "data-mark": name },
    title && svg("title", {}, title),
    svg("rect", {
      x: x - side / 2,
      y: y - side / 2,
      width: side,
      height: side,
      rx: side / 8,
      fill,
      stroke: isSmall && ink,
    }),
    svg("text", { x, y, fill: ink, "font-size": fontSize }, text),
  );
}

/**
 * An arrow through some cells, or a dot if it goes nowhere. Evidence has no direction, so no head.
 * @param {Way} mark
 * @param {Places} places
 */
function way({ way: names, kind = "", isDirect }, places) {
  const stretches = isDirect ? [places.all(names)] : places.stretches(places.all(names));
  const stops = stretches.pop() ?? [];
  const end = stops.at(-1);
  if (!end) return null;
  const group = svg("g", { class: `way ${kind}` });
  const before = stops.findLast((stop) => distance(stop, end) > 0);
  if (!before) {
    group.append(svg("circle", { cx: end.x, cy: end.y, r: 0.1 * places.unit }));
    return group;
  }
  const listed = (/** @type {{x: number, y: number}[]} */ points) => points.map(({ x, y }) => `${x},${y}`).join(" ");
  group.append(...stretches.map((stretch) => svg("polyline", { points: listed(stretch) })));
  if (kind === "evidence") {
    group.append(svg("polyline", { points: listed(stops) }));
    return group;
  }
  const neck = between(end, before, (0.24 * places.unit) / distance(end, before));
  const across = { x: (end.y - neck.y) * 0.55, y: (neck.x - end.x) * 0.55 };
  const barbs = [1, -1].map((side) => ({ x: neck.x + side * across.x, y: neck.y + side * across.y }));
  group.append(svg("polyline", { points: listed([...stops.slice(0, -1), neck]) }));
  group.append(svg("polygon", { points: listed([end, ...barbs]) }));
  return group;
}
