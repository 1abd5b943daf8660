// Small pictures for buttons: each is one stroked path in a square of 24.

import { svg } from "./dom.js";

const PATHS = {
  boards: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  design: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  down: "M7 10l5 5 5-5",
  invent: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  rename: "M12 7H3v10h9M19 7h2v10h-2M15.5 4v16M13 4h5M13 20h5",
  save: "M5 4h11l4 4v12H5zM8 4v5h7M8 20v-6h9v6",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5L20 20",
  solve: "M3 15.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 0 0-9 0M11 12l8-8M16 7l3 3",
  test: "M9 3h6M10 3v6l-5.5 10a1.4 1.4 0 0 0 1.2 2h12.6a1.4 1.4 0 0 0 1.2-2L14 9V3M7 15h10",
  text: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  tidy: "M4 6h16M4 12h10M4 18h13",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2",
  warning: "M12 4L2.5 20h19zM12 10v4M12 17v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
