// Puts a change into words. It compares states and needs no events, so a page that polls or has
// slept says the same as one that saw every update.

/** @import { Room } from "./types.js" */
import { loadedGame } from "./games/catalogue.js";
import { model, notify, update } from "./model.js";
import { inMatch, moverName, ownerName, turnText, verdict } from "./room.js";
import { t } from "./strings/language.js";

/** @param {Room} before @param {Room} room */
export function report(before, room) {
  const name = ownerName(room);
  if (before.you.seat !== null && room.you.seat === null) notify(t("news.youWatch"));
  else if (before.owner !== room.owner && name) {
    notify(room.you.owner ? t("news.youOwn") : t("news.owner", { name }));
  }
  const text = [...seatNews(before, room), ...matchNews(before, room)].join(". ");
  if (text) update({ spoken: { serial: model.spoken.serial + 1, text } });
}

/** @param {Room} before @param {Room} room */
function* seatNews(before, room) {
  for (const [index, seat] of room.seats.entries()) {
    const was = before.seats[index];
    if (was && was.id !== seat?.id) yield t("news.unseated", { name: was.name });
    if (!seat || seat.id === room.you.id) continue;
    const { name } = seat;
    if (was?.id !== seat.id || (seat.online && !was.online)) yield t("news.seated", { name });
    else if (was.online && !seat.online) yield t("news.offline", { name });
    if (room.rematch.includes(index) && !before.rematch.includes(index)) {
      yield t("news.rematch", { name });
    }
  }
}

/** @param {Room} before @param {Room} room */
function* matchNews(before, room) {
  const fresh = before.gameId !== room.gameId;
  if (fresh && inMatch(room)) yield t("news.started");
  if (!fresh) yield* moveNews(before, room);
  if (inMatch(room) && (fresh || before.ply !== room.ply || before.turn !== room.turn)) {
    yield turnText(room);
  } else if (room.result && (fresh || !before.result)) {
    const { title, why } = verdict(room);
    yield `${title} — ${why}`;
  }
}

/** Each seat's new move, starting with whoever was to move. @param {Room} before @param {Room} room */
function* moveNews(before, room) {
  const game = loadedGame(room.game);
  for (const step of room.recent.keys()) {
    const seat = ((before.turn ?? 0) + step) % room.recent.length;
    const move = room.recent[seat];
    if (game && move && JSON.stringify(move) !== JSON.stringify(before.recent[seat])) {
      yield t("match.move", { name: moverName(room, seat), move: game.describe(move) });
    }
  }
}
