import { TINTS } from "./insignia.js";
import { LIT, penOf, sheet } from "./tiles.js";

const LONGEST_CELLS = 8;

/** A name in its seat's tint, on a sheet no wider than it. @param {number} cell @param {number} seat @param {string} name */
export function nameplate(cell, seat, name) {
  const font = `700 ${Math.round(cell * 1.3)}px -apple-system, Roboto, "Segoe UI", sans-serif`;
  const ruler = Object.assign(penOf(document.createElement("canvas")), { font });
  const letters = [...name];
  let text = name;
  while (ruler.measureText(text).width > LONGEST_CELLS * cell && letters.pop()) {
    text = `${letters.join("")}…`;
  }
  const width = Math.ceil(ruler.measureText(text).width) + cell;
  return sheet(width, 2 * cell, (pen) => {
    Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    pen.lineWidth = cell / 3;
    pen.strokeStyle = LIT;
    pen.strokeText(text, width / 2, cell);
    pen.fillStyle = TINTS[seat];
    pen.fillText(text, width / 2, cell);
  });
}
