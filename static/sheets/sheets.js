// Every dialog, and the choice of the one to show.

/** @import { Room, SheetName } from "../types.js" */
import { model, update } from "../model.js";
import { evening, onDemand } from "../parts.js";
import { deserted } from "../room.js";
import { absence, seatLost, stopAsking } from "./absence.js";
import { autoplay, bot, prepareAutoplay, prepareBot } from "./bots.js";
import { chat, prepareChat } from "./chat.js";
import { games } from "./games.js";
import { matchList, prepareHistory } from "./history.js";
import { confirmation, menu } from "./menu.js";
import { preparePrivacy, privacy } from "./privacy.js";
import { prepareTransfer, transfer } from "./transfer.js";

/** @type {import("../parts.js").Part<typeof import("../joysticks/joysticks.js")>} */
const panel = onDemand("joysticks");

/** @type {Record<SheetName, (seat?: number) => unknown>} */
const PREPARE = {
  games: () => {},
  bot: prepareBot,
  joysticks: () => panel.load().then((part) => part?.prepare()),
  menu: stopAsking,
  autoplay: prepareAutoplay,
  chat: prepareChat,
  history: prepareHistory,
  privacy: preparePrivacy,
  transfer: prepareTransfer,
};

/** @param {SheetName} name @param {number} [seat] */
export function open(name, seat) {
  PREPARE[name](seat);
  update({ dialog: name });
}

/** To someone who came for a seat and found none. The heir to a deserted table just takes one. @param {Room} room */
export function offerQueue(room) {
  if (!room.tournament && !(deserted(room) && room.you.owner)) update({ dialog: "seatless" });
}

export function dialog() {
  const { room, dialog: name } = model;
  if (name === "history") return matchList();
  if (!room) return null;
  if (!name) return absence(room);
  if (name === "resign" || name === "reset" || name === "leave") return confirmation(name);
  if (name === "replaced" || name === "unseated") return seatLost(name);
  if (name === "seatless" || name === "scores" || name === "clear")
    return evening.now()?.dialog(name, room);
  if (name === "joysticks") return panel.now()?.joysticks(room);
  return { menu, autoplay, bot, chat, games, privacy, transfer }[name](room);
}
