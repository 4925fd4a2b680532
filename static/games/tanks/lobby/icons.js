import { h } from "../../../dom.js";

export const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";

/** In the manner of the shell's icons. @param {string} d A path in a square of 24. */
export const outline = (d) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
