// Who is at the table, and the ways to change that.

/** @import { Room, Seat } from "../types.js" */
import { h } from "../dom.js";
import { loadedGame } from "../games/catalogue.js";
import { openSheet } from "../parts.js";
import { deserted, nameAt, placeInQueue, playerName, seatMark, soonDeserted } from "../room.js";
import { command } from "../session.js";
import { t } from "../strings/language.js";
import { button } from "./controls.js";
import { valueText } from "./options.js";

const QUIET = /** @type {const} */ ({ look: "quiet" });

/** The players in one line, during a match. @param {Room} room */
export function roster(room) {
  const players = room.lineup.map((player, index) => {
    const seat = room.seats[index];
    const out = !seat || room.departed.includes(index);
    return (
      player &&
      h(
        "li",
        { class: { moving: room.toMove.includes(index), out } },
        seatMark(room, index),
        out ? plate(playerName(room, index), t("seat.out")) : nameplate(room, seat, index),
      )
    );
  });
  return h("ul.roster", { class: { crowded: players.length > 2 } }, players);
}

/** So many seats that the free ones share a row. @param {Room} room */
export const isLarge = ({ seats }) => seats.length > 4;

/** The seats between matches, with their controls unless on a TV. @param {Room} room */
export function seatList(room) {
  const active = room.you.role !== "display" && !room.tournament;
  const count = room.seats.filter((seat) => !seat).length;
  const folded = isLarge(room);
  const vacancy = folded ? t("join.free", { count }) : t("seat.free");
  const rows = room.seats.map(
    (seat, index) =>
      (seat || !folded || room.seats.indexOf(null) === index) &&
      h(
        "li.seat",
        { class: { free: !seat, accepted: room.rematch.includes(index) } },
        seatMark(room, index) ||
          h("span.badge", { "aria-hidden": true }, seat && [...seat.name][0]),
        seat ? nameplate(room, seat, index) : h("span.nameplate", {}, vacancy),
        h("span.offers", {}, active && offers(room, seat, index)),
      ),
  );
  return [
    h("ul", { class: { long: room.seats.length - count > 4 } }, rows),
    active && soonDeserted(room) && h("p.hint", {}, t("seat.soon")),
    audience(room),
  ];
}

/** @param {Room} room */
export function audience({ watching }) {
  const names = watching.map(({ name }) => name).join(", ");
  return names && h("p.hint", {}, t("seat.watching", { count: watching.length, names }));
}

/** @param {Room} room @param {Seat} seat @param {number} index */
function nameplate(room, seat, index) {
  const name = nameAt(room.seats, index);
  const { remote } = seat;
  if (remote) return plate(name, t(`remote.${remote}`), { away: remote !== "connected" });
  if (seat.autoplay) return plate(name, t("seat.autoplay"), { auto: true });
  if (!seat.online)
    return plate(name, t(seat.absent ? "seat.absent" : "seat.offline"), { away: true });
  const notes = [
    seat.id === room.you.id && t("seat.you"),
    seat.bot && t("seat.bot"),
    seat.bot && valueText(loadedGame(room.game), "botLevel", seat.level).toLowerCase(),
    seat.joystick && t("seat.joystick"),
    seat.id === room.owner && t("seat.owner"),
    room.rematch.includes(index) && !room.nextUp && t("seat.accepted"),
  ];
  return plate(name, notes.filter(Boolean).join(" · "));
}

/** @param {string} name @param {string} note @param {Record<string, boolean>} [looks] The note's. */
const plate = (name, note, looks) =>
  h("span.nameplate", {}, h("b", {}, name), h("small", { class: looks }, note));

/** @param {Room} room @param {Seat | null} seat @param {number} index */
function offers(room, seat, index) {
  const { you } = room;
  const standing = you.seat === null;
  /** @param {string} label */
  const botSheet = (label) => you.owner && button(label, () => openSheet("bot", index), QUIET);
  if (!seat) {
    // The server gives out the first free seat.
    const isNext = standing && room.seats.indexOf(null) === index;
    return [botSheet(t("seat.toBot")), isNext && button(t("seat.sit"), () => command("sit"))];
  }
  if (index === you.seat && seat.autoplay) return [takeOver()];
  if (index === you.seat) return [button(t("seat.stand"), () => command("stand"), QUIET)];
  // A freed seat goes to the first in the queue.
  const isFirst = (room.queue.find(({ online }) => online) ?? you).id === you.id;
  const take =
    standing && you.owner && isFirst && button(t("seat.take"), () => takeSeat(room, index));
  if (seat.bot) return [botSheet(t("seat.change")), !room.seats.includes(null) && take];
  if (take && seat.absent) return [take];
  const vacate = () => command("vacate", { seat: index });
  if (seat.absent && !standing) return [button(t("seat.vacate"), vacate), seatBot(index)];
  return [you.owner && button(t("seat.vacate"), vacate, QUIET)];
}

/** Ends autoplay. */
export const takeOver = () =>
  button(t("autoplay.stop"), () => command("autoplay", { on: false }), { class: { helm: true } });

/** @param {number} seat */
export const seatBot = (seat) =>
  button(t("seat.toBot"), () => command("vacate", { seat, bot: true }));

/**
 * For an owner without a seat. What a deserted table was playing is cleared away first.
 * @param {Room} room
 * @param {number} seat
 */
export async function takeSeat(room, seat) {
  const clearAll = deserted(room);
  if (clearAll && room.phase !== "LOBBY" && !(await command("reset", { confirm: true }))) return;
  for (const [index, holder] of room.seats.entries()) {
    const inTheWay = index === seat || (clearAll && holder?.absent);
    if (inTheWay && !(await command("vacate", { seat: index }))) return;
  }
  if (!placeInQueue(room)) await command("sit");
}
