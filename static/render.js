// The render step: the model onto the page, the tab's title and the keyboard's focus.

import { patch } from "./dom.js";
import { model } from "./model.js";
import { awaited, turnText } from "./room.js";
import { frame } from "./screens/frame.js";
import { gameTitle, t } from "./strings/language.js";

/** @type {Element | null} Where the focus was before a dialog took it. */
let opener = null;

/** @param {HTMLElement} page @param {() => import("./dom.js").Sketch[]} draw */
export function render(page, draw = frame) {
  const focused = document.activeElement;
  const screen = page.firstChild;
  patch(page, draw());
  if (page.firstChild !== screen) scrollTo(0, 0);
  keepFocus(page, focused);
  const title = tabTitle();
  if (document.title !== title) document.title = title;
}

function tabTitle() {
  const { room } = model;
  if (!room) return t("brand");
  return `${awaited(room) ? `● ${turnText(room)}` : t("brand")} — ${gameTitle(room.game)}`;
}

/**
 * Focus moves into a dialog and back out of it. If its element is gone, it goes to the heading.
 * @param {HTMLElement} page
 * @param {Element | null} focused
 */
function keepFocus(page, focused) {
  const dialog = page.querySelector(".dialog");
  let target = null;
  if (dialog) {
    opener = opener ?? focused;
    // On a phone, a focused field would raise the keyboard over the dialog.
    const field = matchMedia("(hover: hover)").matches ? dialog.querySelector("input") : null;
    if (!dialog.contains(document.activeElement)) target = field ?? dialog;
  } else {
    if (!focused?.isConnected) target = page.contains(opener) ? opener : page.querySelector("h1");
    opener = null;
  }
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
