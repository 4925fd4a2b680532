// Gamepads have no events for their buttons, so they are read at every frame.

/** @import { Action, Hands } from "./hands.js" */
import { bearing } from "./bearing.js";

/** A stick takes hold further out than it lets go, so that it does not flutter at the edge. */
const STICK = { takes: 0.5, letsGo: 0.35 };
/** @type {[number, Action][]} In the standard layout: face buttons, shoulders, triggers, d-pad. */
const BUTTONS = [
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((index) => /** @type {[number, Action]} */ ([index, "fire"])),
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];
/** Browsers list four, with gaps where one was unplugged. */
const SLOTS = [0, 1, 2, 3];

/** @param {Hands} hands */
export function readGamepads(hands) {
  const pads = connected();
  for (const slot of SLOTS) {
    const { buttons = [], axes: [x = 0, y = 0] = [] } = pads[slot] ?? {};
    const stick = `stick ${slot}`;
    const held = hands.heldBy(stick);
    const isPushed = Math.hypot(x, y) > (held ? STICK.letsGo : STICK.takes);
    hands.hold(stick, isPushed ? bearing(x, y, held) : null);
    for (const [index, action] of BUTTONS) {
      hands.hold(`button ${slot} ${index}`, buttons[index]?.pressed ? action : null);
    }
  }
}

/** Some browsers have no such function on plain HTTP, and a frame's policy makes it throw. */
function connected() {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}
