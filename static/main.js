import { codeInAddress, isTransferCode, route } from "./address.js";
import { refreshInfo } from "./directory.js";
import { recall } from "./memory.js";
import { model, onUpdate, update } from "./model.js";
import { render } from "./render.js";
import { tintBrowser } from "./screens/preferences.js";
import { claim, resume, wake } from "./session.js";
import { firstLanguage, speak } from "./strings/language.js";

const ROOM_LIST_MS = 3000;
const AWAITING = ["awaited", "missing"];

/** 100vh includes a phone's address bar, and `dvh` is too new. */
function measure() {
  document.documentElement.style.setProperty("--height", `${innerHeight}px`);
}

async function start() {
  if (!(await speak(firstLanguage()))) return;
  const page = document.createElement("div");
  document.getElementById("stranded")?.replaceWith(page);
  measure();
  addEventListener("resize", measure);
  tintBrowser();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowser);

  const [folder, id] = route();
  const event = new URLSearchParams(location.search).get("tournament");
  try {
    if (folder === "replay" && id) await (await import("./replay/replay.js")).start(page, id);
    else if (folder === "admin") await (await import("./admin/admin.js")).start(page);
    else if (folder === "account") await (await import("./account/account.js")).start(page);
    else if (folder === "t" && id)
      await (await import("./tournament/tournament.js")).start(page, id);
    else if (folder === "tv" && event)
      await (await import("./tournament/board.js")).start(page, event);
    else if (folder === "tv") await (await import("./tv/tv.js")).start(page);
    else startTable(page);
  } catch {
    // A file was lost, and at a TV there is nobody to press Reload.
    setTimeout(() => location.reload(), ROOM_LIST_MS);
  }
}

/** @param {HTMLElement} page */
function startTable(page) {
  addEventListener("online", wake);
  addEventListener("offline", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  setInterval(() => {
    const isSettled = model.member && model.info && !AWAITING.includes(model.info.visitors ?? "");
    if (!document.hidden && !isSettled) refreshInfo();
  }, ROOM_LIST_MS);

  update({ code: codeInAddress(), name: recall("name") ?? "" });
  onUpdate(() => render(page));
  claimFromLink(); // first, since resuming rewrites the address
  if (!resume(model.code)) refreshInfo();
  render(page);
  addEventListener("hashchange", claimFromLink);
}

/** The code leaves the address at once, so that a reload or a shared link does not carry it. */
function claimFromLink() {
  const code = location.hash.slice(1);
  if (!isTransferCode(code)) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  claim(code);
}

// Promise.any came with Safari 14 and Chrome 85. Anything older keeps the sentence in index.html.
if ("any" in Promise) start();
