// A trip to a room of one's own to try a map, and the way back to the company.

/** @import { Room } from "../../../types.js" */
import { MAIN_ROOM } from "../../../address.js";
import { recall, remember } from "../../../memory.js";
import { model } from "../../../model.js";
import { button } from "../../../screens/controls.js";
import { command, join, leave, openRoom } from "../../../session.js";
import { t } from "../../../strings/language.js";
import { words } from "./words.js";

const KEY = "tanks:outing";

/**
 * Resolves to whether the new room is open. The seat is given up first, while this page is still
 * connected to its room: left behind, it would hold up a rematch.
 * @param {Room} room
 */
export async function setOut({ room: home, game, you, watchable }) {
  const seated = you.seat !== null;
  if (seated && !(await (watchable ? command("stand") : leave()))) return false;
  if (!(await openRoom(game))) {
    if (seated) await (watchable ? command("sit") : join(home));
    return false;
  }
  remember(KEY, `${model.code} ${home}`);
  return true;
}

/** @param {Room} room */
export function wayHome(room) {
  const [away, home] = recall(KEY)?.split(" ") ?? [];
  if (away !== room.room) return null;
  const label = home === MAIN_ROOM ? words("home") : t("join.back", { code: home });
  return button(label, async () => (await leave()) && join(home));
}
