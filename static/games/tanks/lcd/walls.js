// The floor and the walls, on a layer that is redrawn only where they change.

import { FLOOR, SIZE } from "./field.js";
import { penOf, sheet, wallTiles } from "./tiles.js";

/** @typedef {{ left: number, top: number, width: number, height: number }} Area In device pixels. */

/** @param {number} cell */
export function createWalls(cell) {
  const tiles = wallTiles(cell);
  const side = cell * SIZE;
  const layer = sheet(side, side, (pen) => {
    pen.fillStyle = pen.createPattern(tiles[FLOOR], "repeat") ?? "";
    pen.fillRect(0, 0, side, side);
  });
  const pen = penOf(layer);
  /** @type {string[]} */
  let drawn = Array(SIZE).fill(FLOOR.repeat(SIZE));

  /** @param {string[]} rows @returns {Area[]} The strips that have changed. */
  function update(rows) {
    const strips = rows.flatMap((row, y) => {
      if (row === drawn[y]) return [];
      for (let x = 0; x < SIZE; x++) {
        if (row[x] !== drawn[y][x])
          pen.drawImage(tiles[row[x]] ?? tiles[FLOOR], x * cell, y * cell);
      }
      return { left: 0, top: y * cell, width: side, height: cell };
    });
    drawn = drawn.map((row, y) => rows[y] ?? row);
    return strips;
  }

  return { layer, update };
}
