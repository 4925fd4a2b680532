// The pictures on the editor's buttons.

import { h } from "../../../dom.js";
import { outline, PENCIL } from "../lobby/icons.js";

const LENS = "M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 6M7 10h6";
const PATHS = {
  back: "M15 5l-7 7 7 7",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h3",
  brick: "M2 5h20v14H2zM2 12h20M9 5v7M16 5v7M6 12v7M13 12v7",
  steel: "M3 3h18v18H3zM7 7h.1M17 7h.1M7 17h.1M17 17h.1M10 14l4-4",
  floor: "M14 4l7 7-9 9H7l-4-5zM9 9l7 7M12 20h9",
  free: PENCIL,
  line: "M2 17L17 2l5 5L7 22zM7 12l2 2M10 9l2 2M13 6l2 2",
  box: "M3 6h18v12H3zM3 14l8-8M7 18L19 6M15 18l6-6",
  none: "M12 4a8 8 0 0 0 0 16 8 8 0 0 0 0-16M6 18L18 6",
  sideways: "M12 2v20M8 7v10l-6-5zM16 7v10l6-5z",
  upright: "M2 12h20M7 8h10l-5-6zM7 16h10l-5 6z",
  both: "M12 2v20M2 12h20M8 8H3l5-5zM16 8h5l-5-5zM8 16H3l5 5zM16 16h5l-5 5z",
  closer: `${LENS}M10 7v6`,
  farther: LENS,
  good: "M4 13l5 5L20 6",
  bad: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
};

/** @param {keyof PATHS} name */
export const sign = (name) => outline(PATHS[name]);

/** A square that grows with the brush. @param {number} brush */
export function brushSign(brush) {
  const side = brush * 4;
  return h(
    "svg.icon.map-solid",
    { viewBox: "-12 -12 24 24", "aria-hidden": true },
    h("rect", { x: -side / 2, y: -side / 2, width: side, height: side }),
  );
}
