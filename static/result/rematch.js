// What comes after a match: the votes for another, and the ways out.

/** @import { Room } from "../types.js" */
import { root } from "../address.js";
import { h } from "../dom.js";
import { soonDeserted } from "../room.js";
import { button } from "../screens/controls.js";
import { takeSeat } from "../screens/seats.js";
import { command } from "../session.js";
import { t } from "../strings/language.js";
import { words } from "./words.js";

const look = "primary";

/** Who has asked for another match, if anyone. @param {Room} room */
export function eager({ seats, rematch, nextUp }) {
  const names = rematch.map((seat) => seats[seat]?.name).join(", ");
  if (nextUp) return names && words("hurrying", { names });
  if (rematch.length > 1) return words("eager", { names });
  return names && t("news.rematch", { name: names });
}

/** Whose votes are still missing. Bots and programs have none. @param {Room} room */
export function holdouts({ seats, rematch }) {
  const names = seats.flatMap((seat, index) =>
    seat && !seat.bot && !seat.remote && !rematch.includes(index) ? seat.name : [],
  );
  return names.join(", ");
}

/** @param {Room} room */
export function nextSteps(room) {
  const { you, seats, rematch, ready, nextUp, tournament } = room;
  if (tournament)
    return [h("a.button.primary.alone", { href: `${root}t/${tournament}` }, words("tournament"))];
  if (you.seat === null) return spectatorSteps(room);
  const voted = rematch.includes(you.seat);
  /** @param {boolean} accept */
  const vote = (accept) => () => command("rematch", { accept });
  const votes = voted
    ? seats.length > 2 && words("awaited", { names: holdouts(room) })
    : eager(room);
  return [
    ready &&
      button(words(voted ? "waiting" : nextUp ? "hurry" : "rematch"), vote(true), {
        look,
        disabled: voted,
      }),
    button(words("lobby"), vote(false), { class: { alone: !ready } }),
    remark(ready ? votes : seats.includes(null) ? words("short") : t("lobby.unlinked")),
  ];
}

/** @param {string | false} text */
const remark = (text) => text && h("p.votes", {}, text);

/** @param {Room} room */
function spectatorSteps(room) {
  return [
    firstStep(room),
    room.you.owner && button(words("lobby"), toLobby),
    remark(soonDeserted(room) ? t("seat.soon") : eager(room)),
  ];
}

/** @param {Room} room */
function firstStep(room) {
  const { you, seats, ready } = room;
  if (seats.includes(null)) return button(t("seat.sit"), () => command("sit"), { look });
  if (!you.owner) return null;
  const absent = seats.findIndex((seat) => seat?.absent);
  if (room.nextUp) return null;
  if (absent >= 0) return button(t("seat.take"), () => takeSeat(room, absent), { look });
  const hasNoPhones = seats.every((seat) => seat?.bot || seat?.joystick || seat?.remote);
  const restart = async () => (await toLobby()) && command("start");
  return ready && hasNoPhones && button(words("rematch"), restart, { look });
}

export const toLobby = () => command("reset", { confirm: true });
