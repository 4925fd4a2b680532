// A chart with its caption and coordinates.

/** @import { Child } from "../../dom.js" */
/** @import { Room } from "../../types.js" */
/** @import { Cell, Shot, View, Waters } from "./notation.js" */
import { h } from "../../dom.js";
import { playerName, yourPlace } from "../../room.js";
import { chart, hulls } from "./chart.js";
import { t } from "./notation.js";

/** One's own seat first. @param {Room} room */
export const seatOrder = (room) => (yourPlace(room) === 1 ? [1, 0] : [0, 1]);

/** @param {Room} room @param {number} seat */
export function boardTitle(room, seat) {
  const place = yourPlace(room);
  if (place < 0) return t("named", { name: playerName(room, seat) });
  return t(seat === place ? "own" : "enemy");
}

/**
 * @param {Room<View, Shot>} room
 * @param {number} seat
 * @param {{ looks?: Record<string, boolean>, aim?: Cell | null, layers?: Child[] }} options
 */
export function board(room, seat, { looks, aim, layers = [] } = {}) {
  const waters = room.view.boards[seat];
  const letters = [...t("columns")];
  /** @param {string} axis @param {(string | number)[]} labels */
  const scale = (axis, labels) =>
    h(
      `div.${axis}`,
      { "aria-hidden": true },
      labels.map((label) => h("span", {}, label)),
    );
  return h(
    "section.board",
    { class: looks },
    h("div.caption", {}, h("h2", {}, boardTitle(room, seat)), fleet(waters)),
    scale("letters", letters),
    scale(
      "numbers",
      letters.map((_, y) => y + 1),
    ),
    h("div.waters", {}, chart(waters.rows, room.recent[1 - seat], aim), layers),
  );
}

/** The ships, longest first, with those sunk left hollow. @param {Waters} waters */
function fleet({ rows, afloat }) {
  const wrecks = hulls(rows).filter(({ cells }) => cells[0] === "#");
  const ships = [
    ...afloat.map((length) => ({ length, lost: false })),
    ...wrecks.map(({ cells }) => ({ length: cells.length, lost: true })),
  ].sort((a, b) => b.length - a.length);
  return h(
    "span.fleet",
    { role: "img", "aria-label": t("afloat", { count: afloat.length }) },
    ships.map(({ length, lost }) => h(`i.decks-${length}`, { class: { lost } })),
  );
}
