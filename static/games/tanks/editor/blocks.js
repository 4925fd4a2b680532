// A brush paints whole blocks of its own size, so that a finger draws straight walls. Pure.

/** @import { Spot } from "../lcd/types.js" */
/** @import { Area } from "./drawing.js" */
import { SIZE } from "../lcd/field.js";

/** @typedef {Spot} Block Its column and row among the blocks. */

/** A line this much longer one way than the other was meant to be level or upright. */
const STRAIGHT = 4;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * Where blocks begin and end along either axis. They are laid from both edges, to suit a mirror,
 * and the middle two take what is left over.
 * @param {number} brush
 */
export function seams(brush) {
  if (SIZE % brush === 0) return Array.from({ length: SIZE / brush + 1 }, (_, at) => at * brush);
  const half = Array.from({ length: Math.floor(SIZE / 2 / brush) }, (_, at) => at * brush);
  return [...half, SIZE / 2, ...half.map((seam) => SIZE - seam).reverse()];
}

/** The nearest one, for a cell beyond the edge. @param {Spot} cell @param {number} brush */
export function blockAt({ x, y }, brush) {
  const along = (/** @type {number} */ at) =>
    seams(brush).findIndex((seam) => seam > clamp(at, 0, SIZE - 1)) - 1;
  return { x: along(x), y: along(y) };
}

/**
 * The cells of the rectangle with these blocks in opposite corners.
 * @param {number} brush
 * @param {Block} one
 * @param {Block} other
 * @returns {Area}
 */
export function areaOf(brush, one, other = one) {
  const at = seams(brush);
  const x = at[Math.min(one.x, other.x)];
  const y = at[Math.min(one.y, other.y)];
  const width = at[Math.max(one.x, other.x) + 1] - x;
  return { x, y, width, height: at[Math.max(one.y, other.y) + 1] - y };
}

/**
 * The blocks from one to another. Each shares a side with the last, so a wall has no chinks and a
 * tank fits through what is erased.
 * @param {Block} from
 * @param {Block} to
 */
export function path(from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const blocks = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    blocks.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return blocks;
}

/** Where a ruled line ends, if the finger has only wobbled. @param {Block} from @param {Block} to */
export function straightened(from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (across >= down * STRAIGHT) return { x: to.x, y: from.y };
  return down >= across * STRAIGHT ? { x: from.x, y: to.y } : to;
}
