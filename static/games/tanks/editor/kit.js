// The tools in hand.

/** @import { Spot } from "../lcd/types.js" */
/** @import { Mirror } from "./drawing.js" */
import { rerender } from "../../../model.js";
import { BRICK, FLOOR, STEEL } from "../lcd/field.js";
import { areaOf, blockAt } from "./blocks.js";

/** @typedef {"free" | "line" | "box"} Figure */

/**
 * @typedef {object} Kit
 * @property {string} ink
 * @property {number} brush Its width in cells.
 * @property {Figure} figure
 * @property {Mirror} mirror
 * @property {Spot} cursor The cell last pointed at, by any means.
 * @property {boolean} pointing Whether the cursor is shown.
 * @property {"brush" | "figure" | "mirror" | null} tray On a small screen, the choice that is open.
 */

/** @type {Record<string, "brick" | "steel" | "floor">} */
export const INKS = { [BRICK]: "brick", [STEEL]: "steel", [FLOOR]: "floor" };

/** @type {Readonly<Kit>} */
export const kit = {
  ink: BRICK,
  brush: 3,
  figure: "free",
  mirror: "none",
  cursor: { x: 24, y: 24 },
  pointing: false,
  tray: null,
};

/** @param {Partial<Kit>} change */
export function pick(change) {
  Object.assign(kit, change);
  rerender();
}

export const cursorArea = () => areaOf(kit.brush, blockAt(kit.cursor, kit.brush));

/** The focus goes back to the button that opened it. */
export function foldTray() {
  document.getElementById(`map-${kit.tray}`)?.focus();
  pick({ tray: null });
}
