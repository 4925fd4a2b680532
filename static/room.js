// Readings of a room's state that several screens need.

/** @import { Player, Room } from "./types.js" */
import { MAIN_ROOM } from "./address.js";
import { h } from "./dom.js";
import { loadedGame } from "./games/catalogue.js";
import { t } from "./strings/language.js";

/** @param {{ phase: string }} room */
export const inMatch = ({ phase }) => phase === "PREPARING" || phase === "IN_PROGRESS";

/** @param {Room} room */
export const yourTurn = ({ you, toMove }) => you.seat !== null && toMove.includes(you.seat);

/** The game waits for this member, and no bot will answer for them. @param {Room} room */
export const awaited = (room) =>
  inMatch(room) &&
  !room.paused &&
  room.you.seat !== null &&
  !onAutoplay(room) &&
  (loadedGame(room.game)?.awaits?.(room) ?? yourTurn(room));

/** @param {Room} room */
export const onAutoplay = ({ you, seats }) =>
  you.seat !== null && Boolean(seats[you.seat]?.autoplay);

/** Each seat's new move, starting with whoever was to move. @param {Room} before @param {Room} room */
export function newMoves(before, room) {
  if (before.gameId !== room.gameId) return [];
  return room.recent.flatMap((_, step) => {
    const seat = ((before.turn ?? 0) + step) % room.recent.length;
    const move = room.recent[seat];
    return move && JSON.stringify(move) !== JSON.stringify(before.recent[seat])
      ? { seat, move }
      : [];
  });
}

/** Nobody at the table is coming back soon. @param {Room} room */
export const deserted = ({ seats }) => seats.every((seat) => !seat || seat.bot || seat.absent);

/** A spectator looks at a table whose people are all offline, but not yet absent. @param {Room} room */
export const soonDeserted = (room) =>
  room.you.seat === null &&
  !room.tournament &&
  !deserted(room) &&
  room.seats.every((seat) => seat && (seat.bot || !seat.online));

/** From 1, or 0 for a member who is not in it. @param {Room} room */
export const placeInQueue = ({ queue, you }) => queue.findIndex(({ id }) => id === you.id) + 1;

/** @param {string} code */
export const roomTitle = (code) =>
  code === MAIN_ROOM ? t("room.main") : t("room.coded", { code });

/** @param {Room} room */
export const ownerName = ({ seats, watching, owner }) =>
  [...seats, ...watching].find((person) => person?.id === owner)?.name;

/**
 * All bots have one name, so several are told apart by their seats.
 * @param {(Player | null)[]} players
 * @param {number} seat
 */
export function nameAt(players, seat) {
  const { name = "", bot } = players[seat] ?? {};
  return bot && players.filter((player) => player?.bot).length > 1 ? `${name}-${seat + 1}` : name;
}

/** @param {Room} room @param {number} seat */
export const playerName = (room, seat) => nameAt(room.lineup, seat);

/** The game's sign for a seat, if it has one. @param {{ game: string }} room @param {number} seat */
export function seatMark({ game }, seat) {
  const sign = loadedGame(game)?.mark?.(seat);
  return sign && h("span.seat-mark", { "aria-hidden": true }, sign);
}

/** This member has dropped out of the match. @param {Room} room */
export const droppedOut = (room) => room.departed.includes(yourPlace(room));

/** Where this member played, or -1; since the match, seats may have changed. @param {Room} room */
export const yourPlace = (room) => room.lineup.findIndex((player) => player?.id === room.you.id);

/** @param {Room} room */
export function turnText(room) {
  const game = loadedGame(room.game);
  const own = game?.banner?.(room);
  if (own) return own;
  if (awaited(room) && (game || room.turn !== null)) return t("match.yours");
  if (room.turn === null) return t("match.underway");
  if (room.paused && room.turn === room.you.seat) return t("match.resuming");
  return t("match.theirs", { name: playerName(room, room.turn) });
}

/** @param {Room} room @param {number} seat */
export const moverName = (room, seat) =>
  seat === yourPlace(room) ? t("you") : playerName(room, seat);

/** How the match ended for this member. Onlookers cheer for whoever won. @param {Room} room */
export function fortune(room) {
  const winner = room.result?.winner ?? null;
  if (winner === null) return droppedOut(room) ? "defeat" : "none";
  return [-1, winner].includes(yourPlace(room)) ? "victory" : "defeat";
}
