// The page at /account.

import { patch } from "../dom.js";
import { keepFocus } from "../focus.js";
import { loadStyles } from "../games/catalogue.js";
import { onUpdate } from "../model.js";
import { keepSeat } from "../replay/table.js";
import { t } from "../strings/language.js";
import { openTab } from "./folio.js";
import { frame } from "./frame.js";
import { comeHome } from "./homecoming.js";
import { followHolder, refresh } from "./requests.js";
import { words } from "./words.js";

const STYLES = ["sheets/sheets.css", "games/tanks/lcd/lcd.css", "account/account.css"];

/** @param {HTMLElement} page */
export async function start(page) {
  await Promise.all(STYLES.map(loadStyles));
  onUpdate(() => render(page));
  render(page);
  comeHome();
  refresh();
  keepSeat();
  addEventListener("hashchange", refresh);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

/** @param {HTMLElement} page */
function render(page) {
  followHolder();
  const focused = document.activeElement;
  patch(page, frame());
  keepFocus(page, focused);
  const title = [words(`tab.${openTab()}`), t("brand")].join(" — ");
  if (document.title !== title) document.title = title;
}
