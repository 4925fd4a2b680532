// What surrounds every screen, and the choice of screen.

import { h } from "../dom.js";
import { loadedGame } from "../games/catalogue.js";
import { model, update } from "../model.js";
import { inMatch, roomTitle } from "../room.js";
import { t } from "../strings/language.js";
import { button, heading } from "./controls.js";
import { dialog } from "./dialogs.js";
import { joinScreen } from "./join.js";
import { lobbyScreen } from "./lobby.js";
import { matchScreen } from "./match.js";
import { resultScreen } from "./result.js";
import { roster } from "./seats.js";

export function frame() {
  const { notice, spoken } = model;
  const [name, content] = screen();
  return [
    h(`div.screen.${name}`, { key: name }, bar(name), h("main", {}, content)),
    dialog() ?? "",
    h("div.notices", { role: "alert" }, notice && h("p", { key: notice }, notice)),
    h("div.unseen", { role: "status" }, h("p", { key: spoken.serial }, spoken.text)),
  ];
}

/** @returns {[string, import("../dom.js").Child[]]} */
function screen() {
  const { member, room, obstacle } = model;
  if (!member) return ["join", joinScreen()];
  if (!room) return ["wait", [heading(t("wait.room")), h("p", {}, obstacle)]];
  if (model.games[room.game] === "failed") {
    return ["wait", [heading(t("wait.failed")), button(t("wait.reload"), () => location.reload())]];
  }
  const game = loadedGame(room.game);
  if (!game) return ["wait", [heading(t("wait.game"))]];
  if (inMatch(room)) return ["match", matchScreen(room, game)];
  return room.result ? ["result", resultScreen(room, game)] : ["lobby", lobbyScreen(room, game)];
}

/** @param {string} screenName */
function bar(screenName) {
  const { room, link } = model;
  const openMenu = () => update({ dialog: "menu" });
  return h(
    "header.bar",
    {},
    room && (screenName === "match" ? roster(room) : h("p.place", {}, roomTitle(room.room))),
    h(`p.link.${link}`, {}, h("span.unseen", {}, t("link.label")), t(`link.${link}`)),
    room &&
      h("button.menu", {
        "aria-label": t("menu.open"),
        "aria-haspopup": "dialog",
        onclick: openMenu,
      }),
  );
}
