// A map's rows, and what brushes and mirrors do to them. Pure: rows are never changed in place.

/** @import { Spot } from "../lcd/types.js" */
import { BRICK, FLOOR, SIZE, STEEL } from "../lcd/field.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Area In cells. */
/** @typedef {"none" | "sideways" | "upright" | "both"} Mirror `sideways` is left to right. */

/** @type {string[]} */
export const BLANK = Array(SIZE).fill(FLOOR.repeat(SIZE));
const STRONGEST_FIRST = [STEEL, BRICK, FLOOR];

/** @param {string[]} some @param {string[]} others */
export const alike = (some, others) => some.every((row, y) => row === others[y]);

/** An area, and where the mirror shows it. @param {Area} area @param {Mirror} mirror */
export function images(area, mirror) {
  const x = SIZE - area.x - area.width;
  const y = SIZE - area.y - area.height;
  const across = mirror === "sideways" || mirror === "both" ? [area, { ...area, x }] : [area];
  const down = mirror === "upright" || mirror === "both";
  return down ? across.flatMap((one) => [one, { ...one, y }]) : across;
}

/** @param {string[]} rows @param {Area[]} areas @param {string} ink */
export function filled(rows, areas, ink) {
  const result = [...rows];
  for (const { x, y, width, height } of areas) {
    for (let at = y; at < y + height; at++)
      result[at] = result[at].slice(0, x) + ink.repeat(width) + result[at].slice(x + width);
  }
  return result;
}

/**
 * Each wall gains its images, whichever side it is on. Where two meet, the stronger stays.
 * @param {string[]} rows
 * @param {Mirror} mirror
 */
export function mirrored(rows, mirror) {
  /** @param {Spot} cell */
  function strongest(cell) {
    const inks = images({ ...cell, width: 1, height: 1 }, mirror).map(({ x, y }) => rows[y][x]);
    return STRONGEST_FIRST.find((ink) => inks.includes(ink));
  }
  return rows.map((row, y) => [...row].map((_, x) => strongest({ x, y })).join(""));
}

/** @param {string[]} rows @param {Area} area */
export function inksIn(rows, { x, y, width, height }) {
  const cells = rows.slice(y, y + height).flatMap((row) => [...row.slice(x, x + width)]);
  return STRONGEST_FIRST.filter((ink) => cells.includes(ink));
}
