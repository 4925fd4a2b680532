// Which messages are reactions, and which are still unread.

/** @import { Message, Room } from "./types.js" */
import { remember } from "./memory.js";
import { model, update } from "./model.js";

const ONE_EMOJI = /^\p{Extended_Pictographic}(\ufe0f|\p{Emoji_Modifier})?$/u;

/** @param {Message} message */
export const isReaction = ({ text }) => ONE_EMOJI.test(text);

/** @param {Room} room */
export const latestId = ({ chat }) => chat[chat.length - 1]?.id ?? 0;

/** @param {Room} room */
export const unread = ({ chat, you }) =>
  chat.filter(
    (message) => message.id > model.readUpTo && message.from !== you.id && !isReaction(message),
  );

/** @param {Room} room */
export function markRead(room) {
  if (model.readUpTo === latestId(room)) return;
  remember(`read:${room.room}`, String(latestId(room)));
  update({ readUpTo: latestId(room) });
}

/** Why this member may not chat, if so. @param {Room} room */
export const silence = ({ chatOff, you }) =>
  chatOff ? "refusal.chat_off" : you.muted && "refusal.muted";
