// A player's page, at /t/CODE.

import { tidyCode } from "../address.js";
import { refreshInfo } from "../directory.js";
import { loadStyles } from "../games/catalogue.js";
import { recall } from "../memory.js";
import { model, onUpdate, rerender, update } from "../model.js";
import { result } from "../parts.js";
import { render } from "../render.js";
import { wake } from "../session.js";
import { attend } from "./entrant.js";
import { screens } from "./screens.js";
import { reviewSeat } from "./seat.js";
import { everySecond, seen } from "./watch.js";

/** @param {HTMLElement} page @param {string} code As it stands in the address. */
export async function start(page, code) {
  // Unlike decodeURIComponent, this decoder survives a mangled link.
  seen.code = tidyCode(new URLSearchParams(`c=${code}`).get("c") ?? "");
  await Promise.all([result.load(), loadStyles("tournament/tournament.css")]);
  onUpdate(() => render(page, screens));
  update({ name: recall("name") ?? "" });
  refreshInfo();
  attend();
  addEventListener("online", reconnect);
  addEventListener("offline", reconnect);
  document.addEventListener("visibilitychange", () => (document.hidden ? attend() : reconnect()));
  everySecond(() => {
    reviewSeat();
    if (model.member || seen.tournament?.phase === "RUNNING") rerender();
  });
}

function reconnect() {
  wake();
  attend();
}
