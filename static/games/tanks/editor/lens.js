// The magnifier: which part of the field fills the window.

/** @import { Spot } from "../lcd/types.js" */
import { rerender } from "../../../model.js";
import { SIZE } from "../lcd/field.js";
import { clamp } from "./blocks.js";

/** Cells across the magnified window. */
const CLOSE_UP = 20;

/** Its top left corner and its side, in cells. */
export const lens = { x: 0, y: 0, span: SIZE };

export const magnified = () => lens.span < SIZE;

/** @param {boolean} on @param {Spot} centre */
export function magnify(on, centre) {
  lens.span = on ? CLOSE_UP : SIZE;
  slide(centre.x - lens.span / 2 - lens.x, centre.y - lens.span / 2 - lens.y);
}

/** By so many cells. @param {number} across @param {number} down */
export function slide(across, down) {
  lens.x = clamp(lens.x + across, 0, SIZE - lens.span);
  lens.y = clamp(lens.y + down, 0, SIZE - lens.span);
  // The page's policy forbids a `style` attribute, but not this.
  for (const [name, cells] of Object.entries({ ...lens, size: SIZE }))
    document.documentElement.style.setProperty(`--lens-${name}`, `${(100 * cells) / lens.span}%`);
  rerender();
}

/** The nearest cell that is in the window. @param {Spot} cell */
export const inWindow = ({ x, y }) => ({
  x: clamp(x, Math.floor(lens.x), Math.ceil(lens.x) + lens.span - 1),
  y: clamp(y, Math.floor(lens.y), Math.ceil(lens.y) + lens.span - 1),
});

/** Keep a cell, and a brush's width around it, in the window. @param {Spot} cell */
export function follow({ x, y }) {
  const excess = (/** @type {number} */ at) => at - clamp(at, 5, lens.span - 6);
  slide(excess(x - lens.x), excess(y - lens.y));
}
