/** @import { Game, Room } from "../../types.js" */
/** @import { Aids } from "../shooting/types.js" */
/** @import { View } from "./warfare.js" */
import { h } from "../../dom.js";
import { model } from "../../model.js";
import { isAt } from "../grid.js";
import { shootingGame } from "../shooting/shooting.js";
import { fallingBomb } from "./airfield.js";
import { hintAids } from "./hint.js";
import { describe, refiled } from "./remote.js";
import ru from "./ru.js";
import { t, war, whistle } from "./warfare.js";

/** @param {Room} room */
const rules = ({ options }) => [
  t("rule.planes"),
  ...(options.placement === "manual" ? [t("rule.place")] : []),
  t("rule.fire"),
  t("rule.answers"),
  t("rule.goal"),
];

/** The hint, and over it a bomb that awaits its answer. @param {Room<View>} room @returns {Aids} */
function aids(room) {
  const { remote, pending } = room.view;
  const hint = room.you.seat === null || room.tournament ? {} : hintAids(room, 1 - room.you.seat);
  return {
    ...hint,
    overlay: (seat) =>
      h("div", {}, hint.overlay?.(seat), seat === remote && pending && fallingBomb(pending)),
    note: (seat, cell) =>
      seat === remote && isAt(pending, cell.x, cell.y)
        ? `, ${t("falling")}`
        : (hint.note?.(seat, cell) ?? ""),
  };
}

const shared = shootingGame(war, rules, aids);

/** @type {Game<View>} */
export default {
  ...shared,
  label: (key) => (key in ru ? t(/** @type {keyof typeof ru} */ (key)) : undefined),
  banner: (room) => (room.view.pending ? t("remote.awaited") : (shared.banner?.(room) ?? null)),
  play: (table) => shared.play({ ...table, room: refiled(table.room) }),
  stage: (room) => shared.stage?.(refiled(room)),
  describe: (move) => describe(model.room?.view, move),
  why: ({ view }) => view.fault && t(`remote.${view.fault}`),
  reveal: (room) =>
    h(
      "div",
      {},
      shared.reveal(refiled(room)),
      room.view.remote !== null && h("p.planes.withheld.hint", {}, t("remote.hidden")),
    ),
  hear: (event, room) => (event.type === "bomb_dropped" ? whistle() : shared.hear?.(event, room)),
};
