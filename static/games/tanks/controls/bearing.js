/** @import { Direction } from "../lcd/types.js" */
import { HEADINGS } from "../lcd/field.js";

/** The held direction counts this much more, so that a thumb on a diagonal does not flutter. */
const LOYALTY = 1.25;
const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(HEADINGS));

/**
 * Which way a thumb or a stick points from the middle.
 * @param {number} x
 * @param {number} y
 * @param {string | null} held
 */
export function bearing(x, y, held) {
  /** @param {Direction} way */
  const pull = (way) => (x * HEADINGS[way].x + y * HEADINGS[way].y) * (way === held ? LOYALTY : 1);
  return DIRECTIONS.reduce((best, way) => (pull(way) > pull(best) ? way : best));
}
