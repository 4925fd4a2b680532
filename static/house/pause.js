/** @import { Room } from "../types.js" */
import { h } from "../dom.js";
import { inMatch } from "../room.js";
import { words } from "./words.js";

/** Over a match it covers the board, and leaves the bar within reach. @param {Room} room */
export function pauseNotice(room) {
  if (!room.paused) return null;
  const named = { "aria-label": words("pause.title") };
  if (!inMatch(room)) return h("section.pause-line", named, words("pause.between"));
  return h(
    "section.pause-veil",
    named,
    h("div.card", {}, h("h2", {}, words("pause.title")), h("p", {}, words("pause.text"))),
  );
}
