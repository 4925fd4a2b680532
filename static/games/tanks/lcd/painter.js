/** @import { Picture } from "./types.js" */
import { BRICK, SIZE, STEEL } from "./field.js";

/** @param {HTMLCanvasElement} canvas @param {number} cell In device pixels. */
export function createPainter(canvas, cell) {
  canvas.width = canvas.height = cell * SIZE;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @param {number} x @param {number} y @param {string} ink @param {number} cells */
  function square(x, y, ink, cells = 1) {
    pen.fillStyle = ink;
    pen.fillRect(x * cell, y * cell, cells * cell, cells * cell);
  }
  /** @param {Picture} picture */
  return ({ view, rows = view?.rows ?? [], own, forecast }) => {
    square(0, 0, "#b4c0a0", SIZE);
    rows.forEach((row, y) =>
      [...row].forEach((kind, x) => {
        if (kind === BRICK || kind === STEEL) square(x, y, kind === BRICK ? "#7a7458" : "#39443c");
      }),
    );
    view?.tanks.forEach((tank, seat) => {
      if (!tank?.alive) return;
      const { x, y } = (seat === own && forecast?.(performance.now())) || tank;
      square(x - 1, y - 1, seat === own ? "#000" : "#246", 3);
    });
    view?.bullets.forEach(({ x, y }) => square(x, y, "#000"));
  };
}
