// The scores. Each seat keeps its place, whoever leads.

/** @import { Player, Room } from "../../../types.js" */
/** @import { View } from "../lcd/types.js" */
import { h } from "../../../dom.js";
import { nameAt } from "../../../room.js";
import { mark } from "./mark.js";
import { words } from "./words.js";

/**
 * A room, or as much of one as a replay has.
 * @typedef {Partial<Pick<Room, "seats" | "you" | "result">> & { view: View, lineup: (Player | null)[] }} Contest
 */

/** Equal scores share a place. @param {View} view @param {number} score */
export const rankOf = ({ tanks }, score) =>
  1 + tanks.filter((tank) => tank && tank.score > score).length;

/**
 * Chips in a box of fixed height or, if `tall`, a row for each seat.
 * @param {Contest} contest
 */
export function scoreboard(contest, { tall = false } = {}) {
  const seats = contest.lineup.flatMap((player, seat) => (player ? seat : []));
  return h(
    "div.tanks-scores",
    { class: { tall, compact: !tall, pair: seats.length <= 2, many: seats.length > 4 } },
    h(
      "ul",
      { "aria-label": words("title") },
      seats.map((seat) => entry(contest, seat)),
    ),
  );
}

/** @param {Contest} contest @param {number} seat */
function entry(contest, seat) {
  const { view, lineup, you } = contest;
  const tank = view.tanks[seat];
  const rank = tank && rankOf(view, tank.score);
  const own = lineup[seat]?.id === you?.id;
  const state = condition(contest, seat);
  const notes = [own && words("you"), state ? words(state) : rank && words("rank", { rank })];
  const share = Math.min(1, (tank?.score ?? 0) / view.goal);
  return h(
    "li",
    { class: { own, leading: rank === 1 && share > 0, [state ?? "fighting"]: true } },
    mark(seat),
    h("bdi.name", {}, nameAt(lineup, seat)),
    h("small", {}, notes.filter(Boolean).join(" · ")),
    h("b.points", { "aria-hidden": true }, tank?.score ?? "—"),
    h("span.unseen", {}, tank && words("points", { count: tank.score })),
    h(
      "svg.progress",
      { "aria-hidden": true },
      h("rect", { width: `${share * 100}%`, height: "100%" }),
    ),
  );
}

/** @param {Contest} contest @param {number} seat */
function condition({ view, seats, result }, seat) {
  const tank = view.tanks[seat];
  if (!tank) return "out";
  if (result) return null;
  if (seats?.[seat]?.autoplay) return "autoplay";
  if (seats?.[seat]?.online === false) return "unlinked";
  return tank.alive ? null : "waiting";
}
