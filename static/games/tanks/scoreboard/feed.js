// Who destroyed whom.

/** @import { Player, Room } from "../../../types.js" */
/** @import { View } from "../lcd/types.js" */
import { h } from "../../../dom.js";
import { nameAt } from "../../../room.js";
import { losses } from "../lcd/changes.js";
import { mark } from "./mark.js";
import { words } from "./words.js";

/** @typedef {{ tick: number, shooters: number[], victim: number, lineup: (Player | null)[] }} Kill */

const SHOWN_TICKS = 120;
/** Where there is one line, the kills of others do not push out one's own at once. */
const OWN_FIRST_TICKS = 40;
const SHELL = h(
  "svg.shell",
  { viewBox: "0 0 20 10", "aria-hidden": true },
  h("path", { d: "M0 4h3v2H0zM5 3h3v4H5zM10 1h5l5 4-5 4h-5z" }),
);

/** A view tells only of the last loss of each tank, so the recent ones are kept here. */
let log = {
  gameId: "",
  view: /** @type {View | null} */ (null),
  kills: /** @type {Kill[]} */ ([]),
};

/** @param {View} before @param {View} view @param {(Player | null)[]} lineup @returns {Kill[]} */
export const killsBetween = (before, view, lineup) =>
  losses(before, view).map(({ seat, lostTo }) => ({
    tick: view.tick,
    shooters: lostTo,
    victim: seat,
    lineup,
  }));

/** Oldest first. @param {Room<View>} room */
function recentKills({ gameId, view, lineup }) {
  const before = log.gameId === gameId && log.view;
  const kills = before ? [...log.kills, ...killsBetween(before, view, lineup)] : [];
  log = { gameId, view, kills: kills.filter(({ tick }) => view.tick - tick < SHOWN_TICKS) };
  return log.kills;
}

/** @param {Kill} kill @param {number | null} own */
export function killText({ shooters, victim, lineup }, own = null) {
  const names = {
    shooters: shooters.map((seat) => nameAt(lineup, seat)).join(", "),
    victim: nameAt(lineup, victim),
  };
  if (victim === own) return words("kill.you", names);
  return words(own !== null && shooters.includes(own) ? "kill.yours" : "kill", names);
}

/** @param {Kill} kill @param {number | null} own */
const involves = ({ shooters, victim }, own) => own !== null && [victim, ...shooters].includes(own);

/** @param {Kill} kill @param {number | null} own */
function line(kill, own) {
  /** @param {number} seat */
  const named = (seat) => [mark(seat), h("bdi", {}, nameAt(kill.lineup, seat))];
  return h(
    "p",
    { role: "img", "aria-label": killText(kill, own), class: { own: involves(kill, own) } },
    kill.shooters.flatMap(named),
    SHELL,
    named(kill.victim),
  );
}

/**
 * The latest first, as many as its height has lines for. Only one's own are read out.
 * @param {Room<View>} room
 */
export function killFeed(room) {
  const own = room.you.seat;
  const kills = [...recentKills(room)].reverse();
  const mine = kills.filter(
    (kill) => involves(kill, own) && room.view.tick - kill.tick < OWN_FIRST_TICKS,
  );
  const spoken = mine.filter(({ tick }) => tick === mine[0].tick);
  const lines = [...mine, ...kills.filter((kill) => !mine.includes(kill))];
  return h(
    "div.tanks-feed",
    {},
    h(
      "div.unseen",
      { "aria-live": "polite" },
      spoken.map((kill) => h("p", { key: kill.tick }, killText(kill, own))),
    ),
    lines.map((kill) => line(kill, own)),
  );
}
