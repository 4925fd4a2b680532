// The TV's page, at /tv?tournament=CODE.

import { tidyCode } from "../address.js";
import { refreshInfo } from "../directory.js";
import { patch } from "../dom.js";
import { loadStyles } from "../games/catalogue.js";
import { onUpdate, rerender } from "../model.js";
import { aimCamera, wakeCamera } from "./camera.js";
import { goBackWhenDone } from "./follow.js";
import { wall } from "./wall.js";
import { everySecond, seen, watch } from "./watch.js";

const INFO_MS = 3000;
const STYLES = ["result/result.css", "tv/tv.css", "tournament/board.css"];

/** @param {HTMLElement} page @param {string} code */
export async function start(page, code) {
  seen.code = tidyCode(code);
  await Promise.all(STYLES.map(loadStyles));
  onUpdate(() => patch(page, wall()));
  rerender();
  wake();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  everySecond(() => {
    aimCamera();
    rerender();
  });
  setInterval(lookAround, INFO_MS);
}

function wake() {
  wakeCamera();
  watch(undefined, aimCamera);
  lookAround();
}

async function lookAround() {
  await refreshInfo();
  if (new URLSearchParams(location.search).has("follow")) goBackWhenDone();
}
