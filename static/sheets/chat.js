/** @import { Message, Room } from "../types.js" */
import { h } from "../dom.js";
import { model, notify, update } from "../model.js";
import { reactions } from "../screens/reactions.js";
import { field, form, tool } from "../screens/controls.js";
import { icon } from "../screens/icons.js";
import { command } from "../session.js";
import { t } from "../strings/language.js";
import { isReaction, markRead, silence, unread } from "../talk.js";
import { close, sheet } from "./sheet.js";
import { words } from "./words.js";

const LONGEST = 300;
const COUNT_FROM = 250;

/** @type {number | undefined} Where a line marks the start of what is new. */
let firstUnread;

export function prepareChat() {
  if (!model.room) return;
  firstUnread = unread(model.room)[0]?.id;
  markRead(model.room);
}

/** @param {Room} room */
export function chat(room) {
  const hushed = silence(room);
  const lines = room.chat.map((message) => line(room, message));
  return sheet("chat", t("chat.title"), [
    h(
      "div.log",
      { tabindex: 0, role: "group", "aria-label": words("chat.messages") },
      lines.length ? h("ul", {}, lines) : !hushed && h("p.hint", {}, words("chat.empty")),
    ),
    reactions(room, close),
    hushed ? h("p.hushed", {}, t(hushed)) : composer(),
  ]);
}

function composer() {
  const length = [...model.chatText].length;
  const tooLong = length > LONGEST;
  return form(
    "form.compose",
    () => (tooLong ? notify(words("chat.long", { count: length - LONGEST })) : send()),
    field("chatText", {
      "aria-label": words("chat.message"),
      "aria-invalid": tooLong,
      placeholder: words("chat.message"),
      enterkeyhint: "send",
      spellcheck: true,
    }),
    // Keeping the focus in the field keeps a phone's keyboard open.
    tool(words("chat.send"), icon("send"), () => {}, {
      type: "submit",
      onmousedown: () => false,
    }),
    length >= COUNT_FROM && h("small.count", { class: { over: tooLong } }, `${length}/${LONGEST}`),
  );
}

/** @param {Room} room @param {Message} message */
function line(room, message) {
  const { id, from, name, text } = message;
  const own = from === room.you.id;
  return h(
    "li",
    { class: { own, emoji: isReaction(message) } },
    id === firstUnread && h("p.fresh", {}, words("chat.new")),
    h("p.bubble", {}, h("b", {}, own ? t("you") : name), h("span", { dir: "auto" }, text)),
  );
}

/** The text leaves the field only once it is accepted, and what was typed meanwhile stays. */
async function send() {
  const text = model.chatText;
  if (!text.trim() || !(await command("chat", { text }))) return;
  if (model.chatText.startsWith(text)) update({ chatText: model.chatText.slice(text.length) });
  document.querySelector(".log")?.scrollTo(0, 0);
}
