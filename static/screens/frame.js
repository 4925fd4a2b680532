// What surrounds every screen, and the choice of screen.

/** @import { Child } from "../dom.js" */
/** @import { Room } from "../types.js" */
import { h } from "../dom.js";
import { loadedGame } from "../games/catalogue.js";
import { model, rerender } from "../model.js";
import { accounts, chatter, eveningOf, house, openSheet, result, sheets } from "../parts.js";
import { inMatch, roomTitle } from "../room.js";
import { gameTitle, refusalText, t } from "../strings/language.js";
import { unread } from "../talk.js";
import { button, heading, tool } from "./controls.js";
import { icon } from "./icons.js";
import { joinScreen } from "./join.js";
import { gameSwitch, lobbyScreen } from "./lobby.js";
import { matchScreen } from "./match.js";
import { languageSwitch, preferences } from "./preferences.js";
import { roster } from "./seats.js";

/** @param {Child} [corner] In place of the language's switch. */
export function frame(corner) {
  const { room } = model;
  const [name, content] = screen();
  const asking = model.dialog || room?.seats.some((seat) => seat?.absent);
  return [
    h(
      `div.screen.${name}`,
      { key: name },
      bar(name, corner),
      room?.paused && house.now()?.pauseNotice(room),
      room && name === "match" && eveningOf(room)?.duringMatch(room),
      h("main", {}, content),
    ),
    (asking && sheets.now()?.dialog()) || "",
    (room?.chat.length && chatter.now()?.peek(room)) || "",
    ...overlays(),
  ];
}

/** What passes over any screen, for the eye or for a screen reader. */
export function overlays() {
  const { notice, spoken } = model;
  return [
    (model.passing.length && chatter.now()?.floats()) || "",
    h("div.notices", { role: "alert" }, notice && h("p", { key: notice }, notice)),
    h("div.unseen", { role: "status" }, h("p", { key: spoken.serial }, spoken.text)),
  ];
}

export function linkState() {
  const { link } = model;
  return h(`p.link.${link}`, {}, h("span.unseen", {}, t("link.label")), t(`link.${link}`));
}

/** @returns {[string, Child[]]} */
function screen() {
  const { member, room, obstacle } = model;
  if (!member) return ["join", joinScreen()];
  if (!room)
    return ["wait", [heading(t("wait.room")), h("p", {}, obstacle && refusalText(obstacle))]];
  try {
    if (model.games[room.game] !== "failed") return gameScreen(room);
  } catch (error) {
    // A fault in one game's page must not take the menu with it.
    console.error(error);
  }
  return [
    "wait",
    [
      heading(t("wait.failed", { title: gameTitle(room.game) })),
      button(t("wait.reload"), () => location.reload()),
      gameSwitch(room),
    ],
  ];
}

/** @param {Room} room @returns {[string, Child[]]} */
function gameScreen(room) {
  const game = loadedGame(room.game);
  if (!game) return ["wait", [heading(t("wait.game"))]];
  const own = game.screen?.(room);
  if (own) return own;
  if (inMatch(room)) return ["match", matchScreen(room, game)];
  if (!room.result) return ["lobby", lobbyScreen(room, game)];
  const ending = result.now()?.resultScreen(room, game);
  return ending ? ["result", ending] : ["wait", [heading(t("wait.game"))]];
}

/** @param {string} screenName @param {Child} corner */
function bar(screenName, corner) {
  const { room } = model;
  const pill = accounts()?.pill();
  return h(
    "header.bar",
    {},
    linkState(),
    room && screenName === "match"
      ? (loadedGame(room.game)?.bar ?? roster)(room)
      : h("p.place", {}, room ? roomTitle(room.room) : pill),
    corner || (room ? languageSwitch(rerender) : preferences(rerender)),
    room && chatButton(room),
    room &&
      tool(t("menu.open"), icon("menu"), () => openSheet("menu"), {
        "aria-haspopup": "dialog",
        class: { menu: true },
      }),
  );
}

/** @param {Room} room */
function chatButton(room) {
  const count = unread(room).length;
  return tool(
    count ? t("chat.unread", { count }) : t("chat.title"),
    [icon("chat"), count > 0 && h("span.unread", { key: count, "aria-hidden": true }, count)],
    () => openSheet("chat"),
    { "aria-haspopup": "dialog" },
  );
}
