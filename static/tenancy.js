// What this browser notes about its place in a room, so that it can explain losing it, even
// after a reload.

/** @import { Room } from "./types.js" */
import { recall, remember } from "./memory.js";
import { model, notify, update } from "./model.js";
import { placeInQueue } from "./room.js";
import { t } from "./strings/language.js";

/** @param {Room | null} before @param {Room} room */
export function noteSeat(before, room) {
  const key = `seat:${room.room}`;
  const noted = recall(key);
  const seat = room.you.seat === null ? null : String(room.you.seat);
  if (noted !== seat) remember(key, seat);
  const held = before ? before.you.seat : noted;
  if (held === null || seat !== null || placeInQueue(room)) return;
  const toBot = room.seats[Number(held)]?.bot;
  if (before && !toBot) notify(t("news.youWatch"));
  else update({ dialog: toBot ? "replaced" : "unseated" });
}

/** A transfer code is out until `deadline`. @param {number} deadline */
export const noteTransfer = (deadline) => remember(`moving:${model.code}`, String(deadline));

/** The token still works, so a code that has run out was not used. */
export function noteStillHere() {
  const deadline = recall(`moving:${model.code}`);
  if (deadline && Number(deadline) < Date.now()) remember(`moving:${model.code}`, null);
}

export const mayHaveMoved = () => Boolean(recall(`moving:${model.code}`));

/** @param {string} code */
export function forgetTenancy(code) {
  for (const note of ["token", "seat", "moving", "read", "secret"])
    remember(`${note}:${code}`, null);
}
