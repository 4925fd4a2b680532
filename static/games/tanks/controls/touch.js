// The pad and the fire button. Each takes a touch anywhere on its side of the screen, and keeps
// it until the finger lifts.

/** @import { Move } from "../lcd/types.js" */
/** @import { Action, Hands } from "./hands.js" */
import { h } from "../../../dom.js";
import { words } from "../words.js";
import { bearing } from "./bearing.js";

/** Of the pad's width. Within it a thumb keeps the direction that it had. */
const HUB = 0.08;
const ARROWS = /** @type {const} */ (["up", "left", "right", "down"]);

/** @typedef {PointerEvent & { currentTarget: HTMLElement }} Touching */

/** @param {Hands} hands */
export function touchControls(hands) {
  const arrows = ARROWS.map((way) => key(hands, way, `button.tanks-arrow.${way}`));
  return [
    h(
      "div.tanks-steering",
      zone(hands, steering),
      h("div.tanks-pad", { role: "group", "aria-label": words("pad") }, arrows),
    ),
    h(
      "div.tanks-gunnery",
      zone(hands, () => "fire"),
      key(hands, "fire", "button.tanks-fire"),
    ),
  ];
}

/** Lights the keys without waiting for the next render. @param {Element} root @param {Move} held */
export function showHeld(root, { drive, fire }) {
  root.setAttribute("data-drive", drive ?? "");
  root.toggleAttribute("data-fire", fire);
}

/** A screen reader's click is a tap. @param {Hands} hands @param {Action} action @param {string} selector */
function key(hands, action, selector) {
  /** @param {MouseEvent} event */
  function onclick({ detail }) {
    if (detail) return;
    hands.hold("click", action);
    hands.hold("click", null);
  }
  const name = words(action);
  const props = { type: "button", tabindex: -1, "aria-label": name, onclick };
  return h(selector, props, action === "fire" && name);
}

/** @param {Touching} event @param {Action | null} held */
function steering({ currentTarget, clientX, clientY }, held) {
  const pad = /** @type {Element} */ (currentTarget.firstElementChild).getBoundingClientRect();
  const x = (clientX - pad.left) / pad.width - 0.5;
  const y = (clientY - pad.top) / pad.height - 0.5;
  return Math.hypot(x, y) < HUB ? held : bearing(x, y, held);
}

/** @param {Hands} hands @param {(event: Touching, held: Action | null) => Action | null} read */
function zone(hands, read) {
  /** @param {Touching} event */
  const finger = ({ pointerId }) => `finger ${pointerId}`;
  /** One that slides in is captured too, or its release would go unheard. @param {Touching} event */
  function follow(event) {
    event.currentTarget.setPointerCapture(event.pointerId);
    hands.hold(finger(event), read(event, hands.heldBy(finger(event))));
  }
  /** @param {Touching} event */
  const lift = (event) => hands.hold(finger(event), null);
  return {
    /** @param {Touching} event */
    onpointerdown(event) {
      event.preventDefault(); // or a mouse would give the focus to a key, and Space with it
      follow(event);
    },
    /** @param {Touching} event */
    onpointermove(event) {
      if (event.pointerType === "touch" || event.buttons) follow(event);
    },
    onpointerup: lift,
    onpointercancel: lift,
  };
}
