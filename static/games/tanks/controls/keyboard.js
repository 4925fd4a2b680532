// Keys go by their place, not their letter, so any layout works.

/** @import { Action, Hands } from "./hands.js" */

/** @type {Record<string, Action | undefined>} */
const KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  Space: "fire",
  Enter: "fire",
  NumpadEnter: "fire",
};

/**
 * @param {KeyboardEvent} event
 * @param {Hands} hands
 * @param {HTMLElement} field Driving moves the focus here, so that Space then fires.
 */
export function keyDown(event, hands, field) {
  // macOS tells of no key that comes up while Command is down.
  if (event.metaKey) return hands.letGo();
  const action = KEYS[event.code];
  if (!action || event.ctrlKey || event.altKey) return;
  if (action === "fire" && document.activeElement?.matches("a, button")) return;
  event.preventDefault();
  field.focus({ preventScroll: true });
  hands.hold(event.code, action);
}

/** @param {KeyboardEvent} event @param {Hands} hands */
export const keyUp = ({ code }, hands) => hands.hold(code, null);

/** A key that is still down when the match ends would scroll the result out of sight. */
export const outlastHeldKeys = () => addEventListener("keydown", swallowRepeat);

/** @param {KeyboardEvent} event */
function swallowRepeat(event) {
  if (!event.repeat) removeEventListener("keydown", swallowRepeat);
  else if (KEYS[event.code]) event.preventDefault();
}
