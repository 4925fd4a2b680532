/** @import { Room } from "../types.js" */
import { h } from "../dom.js";
import { command } from "../session.js";
import { t } from "../strings/language.js";
import { silence } from "../talk.js";
import { tool } from "./controls.js";

const REACTIONS = ["👍", "😂", "😮", "😭", "🔥", "🤝"];

/** Chat messages of one tap. @param {Room} room @param {() => void} [onPick] */
export function reactions(room, onPick) {
  if (silence(room)) return null;
  const buttons = REACTIONS.map((text) =>
    tool(text, text, () => {
      onPick?.();
      command("chat", { text });
    }),
  );
  return h("div.reactions", { role: "group", "aria-label": t("chat.reactions") }, buttons);
}
