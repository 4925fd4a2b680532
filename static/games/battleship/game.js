/** @import { Figure, Game, Totals } from "../../types.js" */
/** @import { Shot, Stats, View } from "./notation.js" */
import { h } from "../../dom.js";
import { board, seatOrder } from "./board.js";
import { cellName, t } from "./notation.js";
import { play } from "./play.js";

/** @param {(keyof Stats)[]} names @param {(Totals | null)[]} seats @returns {Figure[]} */
function figures(names, seats) {
  return names.map((name) => ({
    label: t(`stat.${name}`),
    values: seats.map((own) => (own ? `${own[name] ?? 0}${name === "accuracy" ? "%" : ""}` : "—")),
  }));
}

/** @type {Game<View, Shot>} */
export default {
  minSeats: 2,
  wonBy: () => t("wonBy"),
  rules: ({ options }) => [
    t("rule.fleet"),
    t("rule.fire"),
    t(options.extraShot ? "rule.extraShot" : "rule.oneShot"),
    t("rule.goal"),
  ],
  play,
  reveal: (room) =>
    h(
      "div.aftermath",
      {},
      seatOrder(room).map((seat) => board(room, seat)),
    ),
  describe: (shot) => `${cellName(shot)} — ${t(shot.result)}`,
  figures: ({ view }) => figures(["shots", "hits", "sunk", "accuracy"], view.stats),
  totals: (totals) => figures(["shots", "accuracy"], totals),
};
