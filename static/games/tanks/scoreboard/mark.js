import { h } from "../../../dom.js";
import { digit, TINTS } from "../lcd/insignia.js";

const SIGNS = TINTS.map((fill, seat) => {
  const d = digit(seat).map(({ x, y }) => `M${x + 2.5} ${y + 1.5}h1v1h-1z`);
  return h(
    "svg.tanks-mark",
    { viewBox: "0 0 8 8", "aria-hidden": true },
    h("rect", { x: 0.2, y: 0.2, width: 7.6, height: 7.6, rx: 1.2, fill }),
    h("path", { d: d.join(""), fill: "#fff" }),
  );
});

/** The number that the seat's tank carries. @param {number} seat */
export const mark = (seat) => SIGNS[seat];
