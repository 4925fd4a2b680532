// What the TV shows: the room on the left, and on the right the way in and the chat.

/** @import { Child } from "../dom.js" */
/** @import { Game, Room } from "../types.js" */
import { asset, invitationUrl, MAIN_ROOM, qrUrl } from "../address.js";
import { adviceCard, boardLine } from "../advice/advice.js";
import { h } from "../dom.js";
import { queueList, upNext } from "../evening/queue.js";
import { scoreCard } from "../evening/scores.js";
import { loadedGame } from "../games/catalogue.js";
import { pauseNotice } from "../house/pause.js";
import { model, rerender } from "../model.js";
import { eager } from "../result/rematch.js";
import { hasLongTable, score, table, verdictBanner } from "../result/result.js";
import { words as resultWords } from "../result/words.js";
import { inMatch, roomTitle } from "../room.js";
import { banner } from "../screens/banner.js";
import { field, form, heading } from "../screens/controls.js";
import { linkState, overlays } from "../screens/frame.js";
import { optionsList } from "../screens/options.js";
import { preferences } from "../screens/preferences.js";
import { audience, roster, seatList } from "../screens/seats.js";
import { gameTitle, refusalText, t } from "../strings/language.js";
import { isReaction } from "../talk.js";
import { joystickPrompt } from "./prompts.js";
import { fixedRoom, tuneTo } from "./tuner.js";
import { words } from "./words.js";

const MESSAGES_SHOWN = 8;
const SCORES_SHOWN = 5;

export function picture() {
  const [name, content] = scene();
  return [
    h(
      `div.tv.on-${name}`,
      {},
      h("main", { key: name }, content, model.room && pauseNotice(model.room)),
      h(
        "aside",
        {},
        wayIn(),
        h("div.company", {}, model.room && evening(model.room), chat()),
        h("div.knobs", {}, linkState(), preferences(rerender)),
      ),
    ),
    ...overlays(),
  ];
}

/** @returns {[string, Child[]]} */
function scene() {
  const { room } = model;
  if (!room) return ["standby", standby()];
  try {
    if (model.games[room.game] !== "failed") return gameScene(room);
  } catch (error) {
    console.error(error);
  }
  return ["standby", failure(room)];
}

/** @param {Room} room @returns {[string, Child[]]} */
function gameScene(room) {
  const game = loadedGame(room.game);
  if (!game) return ["standby", standby()];
  if (inMatch(room)) return ["match", match(room, game)];
  return room.result ? ["result", result(room, game)] : ["lobby", lobby(room, game)];
}

/** It keeps its line while it is empty, so that the board does not move. @param {Room} room @param {Game} game */
const prompt = (room, game) =>
  game.joysticks && room.joysticks.length > 0 && h("p.prompt", {}, joystickPrompt(room, game));

/** @param {Room} room @param {Game} game */
export const match = (room, game) => [
  game.bar ? h("h1.unseen", {}, gameTitle(room.game)) : banner(room, game),
  !game.bar && roster(room),
  stage(room, game),
  prompt(room, game),
];

/** @param {Room} room */
const failure = (room) => [
  heading(t("wait.failed", { title: gameTitle(room.game) })),
  h("p", {}, words("failed")),
];

/** @param {Room} room @param {Game} game */
export const stage = (room, game) => h("div.tv-stage", {}, (game.stage ?? game.reveal)(room));

function standby() {
  const { lockedRoom: code, obstacle, pin, room } = model;
  return [
    h("img.flagship", { src: asset("flagship.svg"), alt: "" }),
    heading(t("brand")),
    code &&
      form(
        "form.card",
        () => pin && tuneTo(code, pin),
        h("label", { for: "pin" }, t("join.pin", { code })),
        // The whole party can see this screen.
        field("pin", { type: "password" }),
        h("button.button.primary", {}, words("connect")),
      ),
    h(
      "p",
      { role: "alert" },
      obstacle ? refusalText(obstacle) : !code && (room ? t("wait.game") : words("seeking")),
    ),
  ];
}

/** @param {Room} room @param {Game} game */
function lobby(room, game) {
  const { ready } = room;
  const rules = game.rules(room).map((rule) => h("li", {}, rule));
  return [
    h(
      "div.billing",
      {},
      h("img.flagship", { src: asset("flagship.svg"), alt: "" }),
      h("div", {}, heading(gameTitle(room.game)), h("p", {}, words(ready ? "ready" : "waiting"))),
    ),
    h("div.card.crew", {}, seatList(room), optionsList(room, game)),
    model.info?.visitors === "missing"
      ? adviceCard("trouble")
      : h("div.card.rules", {}, h("h2", {}, t("lobby.rules")), h("ul", {}, rules)),
    prompt(room, game),
    boardLine(),
  ];
}

/** @param {Room} room @param {Game} game */
function result(room, game) {
  // Joysticks have no other screen to keep their score.
  const wins = room.seats.some((seat) => seat?.joystick)
    ? score(room, "wins", resultWords("allWins"))
    : [];
  const figures = table(room, resultWords("match"), game.figures(room).concat(wins));
  const outcome = [stage(room, game), figures && h("div.card.figures", {}, figures)];
  return [
    h("div.headline", {}, verdictBanner(room), upNext(room)),
    ...(hasLongTable(room) ? [h("div.podium", {}, outcome)] : outcome),
    h("p.eager", {}, !joystickPrompt(room, game) && eager(room)),
    prompt(room, game),
  ];
}

function wayIn() {
  const { info, room } = model;
  if (!info) return null;
  const code = room?.room ?? (model.lockedRoom && fixedRoom);
  const url = invitationUrl(code || MAIN_ROOM, info);
  return h(
    "div.card.way-in",
    { class: { modest: room && (room.scoreboard.length > 2 || room.queue.length > 0) } },
    h("h2", {}, words("scan")),
    h("img", { src: qrUrl(url), alt: t("lobby.qr") }),
    h("p.url", {}, url.replace(/^http:\/\/|\/$/g, "")),
    h("p.hint", {}, roomTitle(code || MAIN_ROOM), room?.locked && ` · ${t("join.locked")}`),
    info.joiningLocked && h("p.hint.limits", {}, t("refusal.joining_locked")),
  );
}

/** @param {Room} room */
const evening = (room) => h("div.tv-evening", {}, queueList(room), scoreCard(room, SCORES_SHOWN));

function chat() {
  const { room } = model;
  const said = room?.chat.filter((message) => !isReaction(message)).slice(-MESSAGES_SHOWN) ?? [];
  const lines = said.map(({ id, name, text }) =>
    h("li", { key: id }, h("b", {}, name), ` ${text}`),
  );
  return h(
    "div.murmur",
    {},
    h("ul", {}, lines),
    room && room.phase !== "LOBBY" && !room.queue.length && audience(room),
  );
}
