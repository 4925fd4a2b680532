/** @import { Game, Info, Room } from "../types.js" */
import { invitationUrl, MAIN_ROOM, qrUrl, root } from "../address.js";
import { h } from "../dom.js";
import { loadedGame } from "../games/catalogue.js";
import { model } from "../model.js";
import { advice, eveningOf, openSheet } from "../parts.js";
import { inMatch, ownerName } from "../room.js";
import { command } from "../session.js";
import { gameTitle, t } from "../strings/language.js";
import { button, card, copyLink, heading } from "./controls.js";
import { tableFor } from "./match.js";
import { botOptions, matchOptions, optionsForm, optionsList } from "./options.js";
import { isLarge, seatList } from "./seats.js";

/** @param {Room} room @param {Game} game */
export function lobbyScreen(room, game) {
  const name = ownerName(room);
  const waiting = h("p.hint", {}, name ? t("lobby.owner", { name }) : t("lobby.ownerless"));
  const evening = eveningOf(room);
  const crew = [seatList(room), room.you.owner ? setup(room, game) : waiting];
  const rules = game.rules(room).map((rule) => h("li", {}, rule));
  return [
    h("div.marquee", {}, heading(gameTitle(room.game)), gameSwitch(room)),
    // A long list would push Start out of sight.
    card(
      "crew",
      t("lobby.players"),
      ...(isLarge(room) ? crew.reverse() : crew),
      evening?.queueList(room),
    ),
    game.lobby?.(tableFor(room)),
    evening?.scoreCard(room),
    card(
      "invite",
      t("lobby.invite"),
      model.info && invitation(room.room, model.info),
      access(room),
    ),
    card(
      "settings",
      t("lobby.settings"),
      room.you.owner ? optionsForm(room, game, matchOptions(room)) : optionsList(room, game),
    ),
    card("rules", t("lobby.rules"), h("ul", {}, rules)),
    model.info?.visitors === "missing" && advice.now()?.noVisitors(),
  ];
}

/** @param {Room} room */
export const gameSwitch = (room) =>
  room.you.owner && !inMatch(room) && button(t("game.switch"), () => openSheet("games"));

/** Also where another game has left keys behind. @param {Room} room */
export const joystickSwitch = ({ you, game, joysticks }) =>
  you.owner &&
  (loadedGame(game)?.joysticks || joysticks.length > 0) &&
  button(t("lobby.joysticks"), () => openSheet("joysticks"));

/** @param {Room} room @param {Game} game */
function setup(room, game) {
  const { ready } = room;
  const noSeatForBot = room.seats.every((seat) => seat && !seat.bot);
  const hasBots = room.seats.some((seat) => seat?.bot);
  const company = room.seats.length > 2 ? "many" : "two";
  /** @param {Room["mode"]} mode */
  const choice = (mode) =>
    button(t(`lobby.${company}.${mode}`), () => command("config", { mode }), {
      "aria-pressed": mode === "bot" ? hasBots && ready : !hasBots,
      disabled: mode === "bot" && noSeatForBot,
    });
  return h(
    "div.setup",
    {},
    h(
      "div.pair",
      { role: "group", "aria-label": t("lobby.opponent") },
      choice("pvp"),
      choice("bot"),
    ),
    optionsForm(room, game, botOptions(room)),
    button(t("lobby.start"), () => command("start"), { look: "primary", disabled: !ready }),
    !ready && h("p.hint", {}, t(room.seats.includes(null) ? "lobby.short" : "lobby.unlinked")),
    joystickSwitch(room),
  );
}

/** Who may come in, and the way to a TV. @param {Room} room */
function access({ room: code, locked, watchable, you }) {
  const limits = [locked && t("join.locked"), !watchable && t("privacy.closed")].filter(Boolean);
  const tv = `${root}tv${code === MAIN_ROOM ? "" : `?room=${code}`}`;
  return [
    limits.length > 0 && h("p.limits", {}, limits.join(" · ")),
    h(
      "div.pair",
      {},
      watchable && h("a.button", { href: tv, target: "_blank", rel: "noopener" }, t("lobby.tv")),
      you.owner && code !== MAIN_ROOM && button(t("privacy.title"), () => openSheet("privacy")),
    ),
  ];
}

/** @param {string} code @param {Info} info */
function invitation(code, info) {
  const url = invitationUrl(code, info);
  return h(
    "div.invitation",
    {},
    h("img", { src: qrUrl(url), alt: t("lobby.qr") }),
    h(
      "div",
      {},
      code !== MAIN_ROOM && h("p.hint", {}, t("join.code"), h("b.room-code", {}, code)),
      h("p.hint", {}, t("lobby.scan")),
    ),
    h("p.url", { id: "url" }, url),
    button(t("lobby.copy"), () => copyLink(t("lobby.copied"))),
  );
}
