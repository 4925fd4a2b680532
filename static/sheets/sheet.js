// The frame of every dialog.

/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { update } from "../model.js";
import { tool } from "../screens/controls.js";
import { icon } from "../screens/icons.js";
import { words } from "./words.js";

const STOPS = "a, button, input:not([hidden]), [tabindex]";

export const close = () => update({ dialog: null });

/**
 * @param {string} name
 * @param {string} title
 * @param {(Child | Child[])[]} children
 * @param {() => void} dismiss
 * @param {{ firm?: boolean }} manner A firm one is not dismissed by a tap outside.
 */
export function sheet(name, title, children, dismiss = close, { firm } = {}) {
  /** @param {MouseEvent} event */
  const onclick = ({ target, currentTarget }) =>
    void (target === currentTarget && !firm && dismiss());
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function onkeydown(event) {
    if (event.key === "Escape") dismiss();
    if (event.key !== "Tab") return;
    event.preventDefault();
    /** @type {HTMLElement[]} */
    const stops = Array.from(event.currentTarget.querySelectorAll(STOPS));
    if (event.shiftKey) stops.reverse();
    stops[(stops.findIndex((stop) => stop === event.target) + 1) % stops.length].focus();
  }
  const props = {
    role: "dialog",
    "aria-modal": true,
    "aria-label": title,
    tabindex: -1,
    onkeydown,
  };
  return h(
    `div.backdrop.for-${name}`,
    { key: name, onclick },
    h(
      "div.card.dialog",
      props,
      h("div.lintel", {}, h("h2", {}, title), tool(words("menu.close"), icon("close"), dismiss)),
      ...children,
    ),
  );
}
