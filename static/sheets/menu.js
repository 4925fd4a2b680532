// The menu, and its confirmations.

/** @import { Room, SheetName } from "../types.js" */
import { MAIN_ROOM } from "../address.js";
import { h } from "../dom.js";
import { rerender, update } from "../model.js";
import { accounts, eveningOf, openSheet } from "../parts.js";
import { droppedOut, inMatch, onAutoplay, ownerName, roomTitle } from "../room.js";
import { button } from "../screens/controls.js";
import { joystickSwitch } from "../screens/lobby.js";
import { soundSwitch, themeSwitch } from "../screens/preferences.js";
import { audience, takeOver } from "../screens/seats.js";
import { command, leave } from "../session.js";
import { t } from "../strings/language.js";
import { absentees, askAgain } from "./absence.js";
import { close, sheet } from "./sheet.js";
import { words } from "./words.js";

const ACTIONS = {
  resign: () => command("resign"),
  reset: () => command("reset", { confirm: true }),
  leave,
};

/** @param {keyof ACTIONS} action */
function perform(action) {
  close();
  ACTIONS[action]();
}

/** @param {Room} room */
export function menu(room) {
  const playing = inMatch(room) && room.you.seat !== null && !droppedOut(room);
  const name = ownerName(room);
  /** @param {keyof ACTIONS} action @param {boolean} costly */
  const item = (action, costly) =>
    button(words(`${action}.action`), () =>
      costly ? update({ dialog: action }) : perform(action),
    );
  const [missing] = absentees(room);
  /** @param {SheetName} target @param {string} title */
  const opener = (target, title) => button(title, () => openSheet(target));
  return sheet("menu", roomTitle(room.room), [
    h(
      "div.particulars",
      {},
      h("div", {}, name && h("p.hint", {}, words("menu.owner", { name })), audience(room)),
      soundSwitch(rerender),
      themeSwitch(rerender),
    ),
    h(
      "div.pair",
      {},
      room.you.seat !== null &&
        !room.tournament &&
        (onAutoplay(room) ? takeOver() : opener("autoplay", words("autoplay.title"))),
      opener("history", t("history.title")),
      eveningOf(room)?.scoresButton(room),
      !room.tournament && opener("transfer", words("transfer.title")),
      room.you.owner && room.room !== MAIN_ROOM && opener("privacy", t("privacy.title")),
      joystickSwitch(room),
      accounts()?.menuItem(),
    ),
    room.queue.length > 0 && eveningOf(room)?.queueList(room),
    missing && button(words("menu.absent", { name: missing.name }), askAgain),
    h(
      "div.exits",
      {},
      playing && item("resign", true),
      room.you.owner && room.phase !== "LOBBY" && item("reset", inMatch(room)),
      !(room.tournament && room.you.seat !== null) && item("leave", playing),
    ),
  ]);
}

/** @param {keyof ACTIONS} action */
export function confirmation(action) {
  return sheet(action, words(`${action}.question`), [
    h("p", {}, words(`${action}.cost`)),
    button(words(`${action}.action`), () => perform(action), { look: "primary" }),
    button(words("menu.cancel"), close),
  ]);
}
