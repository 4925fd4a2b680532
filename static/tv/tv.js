// The page at /tv.

import { MAIN_ROOM } from "../address.js";
import { patch } from "../dom.js";
import { loadStyles } from "../games/catalogue.js";
import { recall, remember } from "../memory.js";
import { model, onUpdate, update } from "../model.js";
import { picture } from "./picture.js";
import { fixedRoom, resume, review, wake } from "./tuner.js";

const STYLES = ["advice", "result", "evening", "house", "tv"];
const REVIEW_MS = 3000;
const RELOAD_MS = 60000;

/** @param {HTMLElement} page */
export async function start(page) {
  await Promise.all(STYLES.map((name) => loadStyles(`${name}/${name}.css`)));
  update({ code: fixedRoom || MAIN_ROOM });
  onUpdate(() => patch(page, picture()));
  patch(page, picture());
  resume();
  review();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  setInterval(() => {
    const failed = model.room && model.games[model.room.game] === "failed";
    if (failed && model.link === "live") retryGame();
    review();
  }, REVIEW_MS);
}

/**
 * Nobody is there to press Reload, and a browser does not retry a failed import. But a game may
 * have no page at all, so there is a pause between tries.
 */
function retryGame() {
  if (Date.now() - Number(recall("tv-reloaded")) < RELOAD_MS) return;
  remember("tv-reloaded", String(Date.now()));
  location.reload();
}
