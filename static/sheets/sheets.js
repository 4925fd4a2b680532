// Every dialog, and the choice of the one to show.

/** @import { SheetName } from "../types.js" */
import { model, update } from "../model.js";
import { onDemand } from "../parts.js";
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

export function dialog() {
  const { room, dialog: name } = model;
  if (name === "history") return matchList();
  if (!room) return null;
  if (!name) return absence(room);
  if (name === "resign" || name === "reset" || name === "leave") return confirmation(name);
  if (name === "replaced" || name === "unseated") return seatLost(name);
  if (name === "joysticks") return panel.now()?.joysticks(room);
  return { menu, autoplay, bot, chat, games, privacy, transfer }[name](room);
}
