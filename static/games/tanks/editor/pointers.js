// Fingers and the mouse. One draws; two fingers pinch and slide the magnifier.

import { FLOOR } from "../lcd/field.js";
import { cellAt } from "../lcd/lcd.js";
import { kit, pick } from "./kit.js";
import { inWindow, lens, magnified, magnify, slide } from "./lens.js";
import { abandon, begin, finish, reach } from "./stroke.js";

/** @typedef {PointerEvent & { currentTarget: HTMLElement }} Touching */
/** @typedef {{ clientX: number, clientY: number }} Point */

/** Once a finger has gone this far it is drawing, and a second touch is only a palm. */
const SETTLED_PX = 24;
const PINCH = 1.35;
const RIGHT_BUTTON = 2;

/** @type {Map<number, { start: Point, now: Point }>} Those that are down, by id. */
const down = new Map();
/** @type {number | null} The one that draws. */
let pen = null;

/** @param {Point} one @param {Point} other */
const distance = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @param {Touching} event @param {Point} point */
const cellOf = (event, point = event) => inWindow(cellAt(event.currentTarget, point));

/** @param {Touching} event */
function onpointerdown(event) {
  if (event.isPrimary) {
    // Whatever was left unfinished, by keys or by a release that never came.
    down.clear();
    finish();
    // A finger that drags takes no focus, and the name's keyboard would stay up.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }
  const [first] = down.values();
  if (first && (down.size > 1 || distance(first.start, first.now) > SETTLED_PX)) return;
  if (event.button !== 0 && event.button !== RIGHT_BUTTON) return;
  event.currentTarget.setPointerCapture(event.pointerId);
  down.set(event.pointerId, { start: event, now: event });
  pen = first ? null : event.pointerId;
  if (first) abandon();
  else begin(cellOf(event), event.button === RIGHT_BUTTON ? FLOOR : kit.ink);
}

/** @param {Touching} event */
function onpointermove(event) {
  const pointer = down.get(event.pointerId);
  const before = pointer?.now;
  if (pointer) pointer.now = event;
  if (before && down.size > 1) steer(event, before);
  else if (event.pointerId === pen || (!event.buttons && !down.size)) {
    const passed = event.getCoalescedEvents?.() ?? [];
    for (const point of [...passed, event]) reach(cellOf(event, point));
  }
}

/** @param {Touching} event @param {Point} before */
function steer(event, before) {
  const [one, other] = down.values();
  const spread = distance(one.now, other.now) / distance(one.start, other.start);
  if (magnified() ? spread < 1 / PINCH : spread > PINCH) {
    const [a, b] = [one, other].map(({ now }) => cellAt(event.currentTarget, now));
    magnify(!magnified(), { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  }
  // Each finger moves the point between the two by half as much.
  const { clientX, clientY } = event;
  shove(event.currentTarget, (before.clientX - clientX) / 2, (before.clientY - clientY) / 2);
}

/** @param {HTMLElement} field @param {number} across @param {number} downward In pixels. */
function shove(field, across, downward) {
  const cellsPerPixel = lens.span / field.clientWidth;
  if (magnified()) slide(across * cellsPerPixel, downward * cellsPerPixel);
}

/** @param {PointerEvent} event */
function release({ pointerId, pointerType }) {
  if (!down.delete(pointerId)) return;
  if (pointerId === pen) finish();
  pen = null;
  if (pointerType === "touch") pick({ pointing: false });
}

/** @param {WheelEvent & { currentTarget: HTMLElement }} event */
function onwheel(event) {
  if (!magnified() || event.ctrlKey) return;
  event.preventDefault();
  shove(event.currentTarget, event.deltaX, event.deltaY);
}

// Not on the field, which a match may take from under a finger.
addEventListener("pointerup", release);
addEventListener("pointercancel", release);

export const pointerHandlers = {
  onpointerdown,
  onpointermove,
  onpointerleave: () => pick({ pointing: false }),
  onwheel,
  // Or Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
  ontouchmove: (/** @type {Event} */ event) => event.preventDefault(),
  oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
};
