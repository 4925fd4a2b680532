/** @import { Room } from "../types.js" */
import { remember } from "../memory.js";
import { notify, say, update } from "../model.js";
import { t } from "../strings/language.js";
import { silence } from "../talk.js";
import { words } from "./words.js";

/** @param {Room} before @param {Room} room */
export function report(before, room) {
  if (before.paused !== room.paused) say(room.paused ? t("refusal.paused") : words("news.resumed"));
  if (room.you.role === "display") return;
  const hushed = silence(room);
  if (hushed !== silence(before)) notify(hushed ? t(hushed) : words("news.chatOn"));
  const { name } = room.you;
  if (before.you.name === name) return;
  // Or Join would offer the old one again.
  remember("name", name);
  update({ name });
  notify(words("news.renamed", { name }));
}
