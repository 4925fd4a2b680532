// The play screen: the field and the scores, with the controls or what stands in for them.

/** @import { Room, Table } from "../../types.js" */
/** @import { Move, View } from "./lcd/types.js" */
import { h } from "../../dom.js";
import { notify } from "../../model.js";
import { result, sheets } from "../../parts.js";
import { droppedOut, onAutoplay } from "../../room.js";
import { button } from "../../screens/controls.js";
import { takeOver } from "../../screens/seats.js";
import { t } from "../../strings/language.js";
import { atTheControls, cockpit, forecast, hands } from "./controls/cockpit.js";
import { touchControls } from "./controls/touch.js";
import { matchClock } from "./scoreboard/clock.js";
import { killFeed } from "./scoreboard/feed.js";
import { scoreboard } from "./scoreboard/scoreboard.js";
import { soundButton, tuneButton } from "./sound/switch.js";
import { battlefield } from "./stage/battlefield.js";
import { words } from "./words.js";

/** Where play.css leaves room for the scores as a list. */
const roomy = matchMedia("(orientation: landscape) and (min-height: 600px)");

/** @param {Room<View>} room */
export const bar = (room) =>
  h(
    "div.tanks-bar",
    {},
    h("h1.unseen", { tabindex: -1 }, words("fighting")),
    matchClock(room),
    h("div.tanks-sound", {}, tuneButton(), soundButton()),
  );

/** @param {Table<View, Move>} table */
export function play(table) {
  const { room, link } = table;
  // The shell fetches these ahead by the count of moves, which stays at nought here.
  if (room.view.tick > 100) [result, sheets].forEach((part) => part.now());
  const driving = atTheControls(room);
  return cockpit(
    table,
    h("div.tanks-standings", {}, scoreboard(room, { tall: roomy.matches })),
    h("div.tanks-ground", {}, battlefield(room, driving ? forecast : undefined)),
    h("div.tanks-news", {}, killFeed(room)),
    h("p.tanks-link", { "aria-live": "polite" }, linkWarning(link, driving)),
    driving
      ? [...touchControls(hands), h("div.tanks-keys", {}, keyLines())]
      : h("div.tanks-sidelines", {}, sidelines(table)),
  );
}

const keyLines = () => [h("p", {}, words("keys.drive")), h("p", {}, words("keys.fire"))];

/** @param {Table["link"]} link @param {boolean} driving */
function linkWarning(link, driving) {
  if (link === "offline") return t(driving ? "match.offline" : "match.unreachable");
  return link === "polling" && words(driving ? "slow" : "jerky");
}

/** @param {Table<View, Move>} table */
function sidelines({ room, command }) {
  function enter() {
    notify(""); // it may still say that this player is out
    command("sit", {});
  }
  /** @param {string} label */
  const wayIn = (label) => button(label, enter, { look: "primary" });
  if (droppedOut(room) && room.you.seat !== null) {
    return [h("p", {}, words("out")), wayIn(words("rejoin"))];
  }
  if (onAutoplay(room)) return [h("p", {}, t("autoplay.banner")), takeOver()];
  if (room.seats.includes(null)) return wayIn(words("join"));
  if (botMakesWay(room)) return [h("p", {}, words("botYields")), wayIn(words("join"))];
  return h("p", {}, words("full"));
}

/** Not one of the last two tanks, whose going would end the match. @param {Room<View>} room */
const botMakesWay = ({ seats, view }) =>
  seats.some((seat) => seat?.bot) && view.tanks.filter(Boolean).length > 2;
