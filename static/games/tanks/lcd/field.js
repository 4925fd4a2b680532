// The field's measures, as the rules have them.

/** Cells along each side. */
export const SIZE = 50;
export const TICK_MS = 50;
export const FLOOR = ".";
export const BRICK = "#";
export const STEEL = "@";

export const HEADINGS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};
