// The page at /admin.

import { patch } from "../dom.js";
import { keepFocus } from "../focus.js";
import { loadStyles } from "../games/catalogue.js";
import { onUpdate } from "../model.js";
import { pause } from "../net/http.js";
import { t } from "../strings/language.js";
import { desk } from "./desk.js";
import { frame } from "./frame.js";
import { claimFromLink } from "./key.js";
import { refresh } from "./requests.js";
import { words } from "./words.js";

const REFRESH_MS = 1000;
/** A refresh questions every room, so a large house is asked less often. */
const REFRESH_MS_A_ROOM = 5;
const STYLES = ["sheets/sheets.css", "games/tanks/lcd/lcd.css", "admin/admin.css"];

/** @param {HTMLElement} page */
export async function start(page) {
  const enter = () => claimFromLink().then(refresh);
  enter();
  addEventListener("hashchange", enter);
  await Promise.all(STYLES.map(loadStyles));
  onUpdate(() => render(page));
  render(page);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  keepFresh();
}

async function keepFresh() {
  for (;;) {
    const rooms = desk.overview?.rooms.length ?? 0;
    await pause(Math.max(REFRESH_MS, rooms * REFRESH_MS_A_ROOM));
    if (!document.hidden) await refresh();
  }
}

/** @param {HTMLElement} page */
function render(page) {
  const focused = document.activeElement;
  patch(page, frame());
  keepFocus(page, focused);
  const title = `${words("title")} — ${t("brand")}`;
  if (document.title !== title) document.title = title;
}
