// The render step: the model onto the page, the tab's title and the keyboard's focus.

import { patch } from "./dom.js";
import { keepFocus } from "./focus.js";
import { model } from "./model.js";
import { awaited, turnText } from "./room.js";
import { frame } from "./screens/frame.js";
import { gameTitle, t } from "./strings/language.js";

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
