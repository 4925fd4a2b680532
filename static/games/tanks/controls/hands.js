// What is held down, by any finger, key or gamepad.

/** @import { Direction, Move } from "../lcd/types.js" */

/** @typedef {Direction | "fire"} Action */
/** @typedef {ReturnType<typeof emptyHands>} Hands */

/** @type {Move} */
export const IDLE = { drive: null, fire: false };

/** @param {Move} one @param {Move} other */
export const alike = (one, other) => one.drive === other.drive && one.fire === other.fire;

/**
 * Of several directions, the last pressed wins.
 * @param {(held: Move) => void} onChange
 * @param {() => boolean} areTied While they are, nothing new is taken hold of.
 */
export function emptyHands(onChange, areTied) {
  /** @type {Map<string, Action>} By what holds it, oldest first. */
  const holds = new Map();
  let held = IDLE;

  function settle() {
    const actions = [...holds.values()];
    const drive = actions.filter((action) => action !== "fire").pop() ?? null;
    const now = { drive, fire: actions.includes("fire") };
    if (!alike(now, held)) onChange((held = now));
  }

  return {
    held: () => held,
    /** @param {string} holder */
    heldBy: (holder) => holds.get(holder) ?? null,

    /** @param {string} holder @param {Action | null} action Null lets go. */
    hold(holder, action) {
      if ((holds.get(holder) ?? null) === action) return;
      holds.delete(holder);
      if (action && !areTied()) holds.set(holder, action);
      settle();
    },

    letGo() {
      holds.clear();
      settle();
    },
  };
}
