// What to do about an absent player, and what became of one's own seat while one was away.

/** @import { Room } from "../types.js" */
import { h } from "../dom.js";
import { model, update } from "../model.js";
import { deserted, inMatch } from "../room.js";
import { button } from "../screens/controls.js";
import { seatBot, takeSeat } from "../screens/seats.js";
import { command } from "../session.js";
import { t } from "../strings/language.js";
import { close, sheet } from "./sheet.js";
import { words } from "./words.js";

let isWanted = false;

/** The absent players whom this member need not wait for. @param {Room} room */
export function absentees(room) {
  const entitled = inMatch(room) && !room.tournament && (room.you.owner || room.you.seat !== null);
  return room.seats.flatMap((seat, index) =>
    entitled && seat?.absent && seat.id !== room.you.id && !room.departed.includes(index)
      ? seat
      : [],
  );
}

export function stopAsking() {
  isWanted = false;
}

/** From the menu. */
export function askAgain() {
  isWanted = true;
  update({ dialog: null, awaited: [] });
}

/** In real time nobody is waited for, and a question would cost its reader a tank. @param {Room} room */
const wouldInterrupt = ({ phase, turn, you }) =>
  phase === "IN_PROGRESS" && turn === null && you.seat !== null;

/** @param {Room} room */
export function absence(room) {
  const missing = absentees(room).find(({ id }) => !model.awaited.includes(id));
  if (!missing) isWanted = false;
  if (!missing || (wouldInterrupt(room) && !isWanted)) return null;
  const seat = room.seats.indexOf(missing);
  const wait = () => update({ awaited: absentees(room).map(({ id }) => id) });
  const choices = deserted(room)
    ? [button(t("seat.take"), () => takeSeat(room, seat), { look: "primary" })]
    : [seatBot(seat), button(words("absent.end"), () => command("vacate", { seat }))];
  const content = [h("p", {}, words("absent.text")), choices, button(words("absent.wait"), wait)];
  return sheet(`absent-${seat}`, words("absent.title", { name: missing.name }), content, wait);
}

/** @param {"replaced" | "unseated"} how */
export const seatLost = (how) =>
  sheet(how, words("lost.title"), [
    h("p", {}, words(`lost.${how}`)),
    button(t("understood"), close),
  ]);
