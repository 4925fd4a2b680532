// Puts a frame on the canvas, touching only what the last one covered and what has changed.

/** @import { Stamp } from "./scene.js" */
/** @import { Area } from "./walls.js" */
import { SIZE } from "./field.js";
import { createSprites } from "./sprites.js";
import { penOf } from "./tiles.js";
import { createWalls } from "./walls.js";

/** @typedef {Area & Pick<Stamp, "sprite" | "alpha">} Print */

/** @param {HTMLCanvasElement} canvas @param {number} cell In device pixels. */
export function createPainter(canvas, cell) {
  const side = cell * SIZE;
  canvas.width = canvas.height = side;
  const pen = penOf(canvas);
  const walls = createWalls(cell);
  /** @type {Print[]} */
  let shown = [];
  pen.drawImage(walls.layer, 0, 0);

  /** @param {Stamp} stamp @returns {Print} */
  function place({ sprite, x, y, alpha }) {
    const { width, height } = sprite;
    const left = Math.round((x + 0.5) * cell - width / 2);
    const top = Math.round((y + 0.5) * cell - height / 2);
    return { sprite, alpha, left, top, width, height };
  }

  /** Old Safari draws nothing if the source reaches past the layer's edge. @param {Area} area */
  function wipe({ left, top, width, height }) {
    const [x, y] = [Math.max(0, left), Math.max(0, top)];
    const [across, down] = [Math.min(side, left + width) - x, Math.min(side, top + height) - y];
    if (across > 0 && down > 0) pen.drawImage(walls.layer, x, y, across, down, x, y, across, down);
  }

  /** @param {string[]} rows @param {Stamp[]} stamps */
  function paint(rows, stamps) {
    const rebuilt = walls.update(rows);
    const prints = stamps.map(place);
    if (!rebuilt.length && alike(prints, shown)) return;
    [...rebuilt, ...shown].forEach(wipe);
    for (const { sprite, alpha, left, top } of prints) {
      pen.globalAlpha = alpha;
      pen.drawImage(sprite, left, top);
    }
    pen.globalAlpha = 1;
    shown = prints;
  }

  return { cell, sprites: createSprites(cell), paint };
}

/** @param {Print[]} these @param {Print[]} those */
const alike = (these, those) =>
  these.length === those.length &&
  these.every(({ sprite, alpha, left, top }, index) => {
    const other = those[index];
    return (
      sprite === other.sprite && alpha === other.alpha && left === other.left && top === other.top
    );
  });
