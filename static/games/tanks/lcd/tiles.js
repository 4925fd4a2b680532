// One cell of the display, in whole device pixels.

/** @typedef {CanvasRenderingContext2D} Pen */

export const GLASS = "#b7c4a2";
export const LIT = "#f1f7dc";
export const INK = "#0f140e";
const UNLIT = "#abb896";
const CLAY = "#625232";
const METAL = "#4a5a5e";
const GLINT = "#93a5a3";

/** Below this many pixels a cell has no room for a square within a square. */
const SMALLEST_NESTED = 5;

/** @param {number} width @param {number} height @param {(pen: Pen) => void} draw */
export function sheet(width, height, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(penOf(canvas));
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext("2d"));

/** The width of an outline. @param {number} cell */
export const stroke = (cell) => Math.max(1, Math.round(cell / 9));

/** @param {Pen} pen @param {string} ink @param {number} x @param {number} y @param {number} side */
export function square(pen, ink, x, y, side) {
  pen.fillStyle = ink;
  pen.fillRect(x, y, side, side);
}

/**
 * A square within a square, with the gap between cells to its right and below.
 * @param {Pen} pen
 * @param {number} cell
 * @param {{ x: number, y: number }} at In cells.
 * @param {string} ink
 * @param {string} between
 */
export function nested(pen, cell, { x, y }, ink, between = GLASS) {
  if (cell < SMALLEST_NESTED) return square(pen, ink, x * cell, y * cell, cell);
  const line = stroke(cell);
  const gap = Math.max(1, Math.floor(cell / 10));
  [0, line, 2 * line].forEach((inset, ring) => {
    const side = cell - gap - 2 * inset;
    square(pen, ring === 1 ? between : ink, x * cell + inset, y * cell + inset, side);
  });
}

/** Steel is the one wall that is solid, so it differs from brick by more than its colour. @param {Pen} pen @param {number} cell */
function plate(pen, cell) {
  square(pen, METAL, 0, 0, cell);
  if (cell < SMALLEST_NESTED) return;
  const line = stroke(cell);
  for (let step = line; step <= cell - 3 * line; step += line) {
    square(pen, GLINT, step, cell - 2 * line - step, line);
  }
}

/** By the letters of `rows`. @param {number} cell @returns {Record<string, HTMLCanvasElement>} */
export function wallTiles(cell) {
  /** @param {string} ink */
  const onGlass = (ink) =>
    sheet(cell, cell, (pen) => {
      square(pen, GLASS, 0, 0, cell);
      nested(pen, cell, { x: 0, y: 0 }, ink);
    });
  return {
    ".": onGlass(cell < SMALLEST_NESTED ? GLASS : UNLIT),
    "#": onGlass(cell < SMALLEST_NESTED ? "#8a7448" : CLAY),
    "@": sheet(cell, cell, (pen) => plate(pen, cell)),
  };
}
