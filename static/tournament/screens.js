// What a player's phone shows, and the choice of it.

/** @import { Child, Sketch } from "../dom.js" */
/** @import { Game, Room } from "../types.js" */
/** @import { Tournament, You } from "./types.js" */
import { asset, root } from "../address.js";
import { h } from "../dom.js";
import { loadedGame } from "../games/catalogue.js";
import { recall } from "../memory.js";
import { model, rerender } from "../model.js";
import { accounts, openSheet, sheets } from "../parts.js";
import { verdictBanner } from "../result/result.js";
import { button, card, field, form, heading } from "../screens/controls.js";
import { frame, linkState, overlays } from "../screens/frame.js";
import { preferences } from "../screens/preferences.js";
import { gameTitle, refusalText, t } from "../strings/language.js";
import { badge, badgeSheet, isRanked } from "./badge.js";
import { enter, rest, wasRemoved } from "./entrant.js";
import { lastText, placeText, situation } from "./news.js";
import { leaveTable } from "./seat.js";
import { arrivals, podium, standingsTable, tieBreak } from "./standings.js";
import { isUnknown, seen, timeLeft } from "./watch.js";
import { billing, words } from "./words.js";

/** @returns {Sketch[]} */
export function screens() {
  const { tournament } = seen;
  const { room } = model;
  const you = tournament?.you;
  const game = room && loadedGame(room.game);
  if (tournament && you && room && !(room.result && game)) {
    return [...frame(badge(tournament, you)), badgeSheet(tournament, you)];
  }
  const [name, content] = screen();
  const bar = h(
    "header.bar",
    {},
    linkState(),
    h("p.place", {}, words("title")),
    preferences(rerender),
  );
  return [
    h(`div.screen.${name}.arena`, { key: name }, bar, h("main", {}, content)),
    (model.dialog === "history" && sheets.now()?.dialog()) || "",
    "",
    ...overlays(),
  ];
}

/** @returns {[string, Child[]]} */
function screen() {
  const { tournament, trouble } = seen;
  if (isUnknown()) return ["unknown", unknown()];
  if (!tournament) {
    return ["wait", [heading(words("loading")), h("p", {}, trouble && refusalText(trouble))]];
  }
  const { you, phase } = tournament;
  const game = loadedGame(tournament.game);
  if (you && game && model.room) return ["result", result(tournament, you, model.room, game)];
  if (phase === "FINISHED" && !model.member) return ["finale", finale(tournament)];
  return you ? ["between", between(tournament, you)] : ["entry", entry(tournament)];
}

const wayOut = () => h("a.button", { href: root.href }, words("home"));

/** @param {string} title @param {Child} line */
const masthead = (title, line) =>
  h(
    "div.masthead",
    {},
    h("img", { src: asset("flagship.svg"), alt: "", width: 320, height: 120 }),
    heading(title),
    h("p", {}, line),
  );

const unknown = () => [masthead(words("unknown"), words("unknown.line")), wayOut()];

/** @param {Tournament} tournament */
function entry(tournament) {
  const { phase, pairing } = tournament;
  const lateness = words(pairing ? "late" : "now.closing.line", {
    time: timeLeft(tournament).face,
  });
  return [
    masthead(words("title"), billing(tournament)),
    h(
      "div.card",
      {},
      wasRemoved()
        ? h("p.obstacle", { role: "alert" }, words("removed"))
        : phase === "RUNNING" && h("p", {}, lateness),
      form(
        "form",
        enter,
        h("label", { for: "name" }, t("join.name")),
        field("name", { autocomplete: "nickname", enterkeyhint: "go" }),
        h("button.button.primary", {}, words("enter")),
      ),
      scoring(),
      accounts()?.entryLine(),
    ),
    people(tournament),
  ];
}

const scoring = () =>
  h("ul.scoring", {}, h("li", {}, words("rule.pairs")), h("li", {}, words("rule.points")));

/** @param {Tournament} tournament @param {You} you */
function between(tournament, you) {
  const { name, title, line } = situation(tournament);
  return [
    h(
      "div.onward",
      {},
      h(
        `div.situation.is-${name}`,
        {},
        heading(title),
        h("p", {}, model.link === "offline" ? words("offline") : line),
      ),
      name === "resting" && restButton(you),
      h(
        "div.card",
        {},
        ownLine(tournament, you),
        you.last && h("p.last", {}, lastText(you.last)),
        scoring(),
      ),
      ["seeking", "paired", "paused"].includes(name) && restButton(you),
      name === "gathering" && gameRules(tournament),
    ),
    people(tournament),
  ];
}

/** @param {Tournament} tournament @param {You} you */
function ownLine(tournament, you) {
  const { face, urgent } = timeLeft(tournament);
  return h(
    "div.own-line",
    {},
    h(
      "p",
      {},
      h("b", {}, h("bdi", {}, you.name)),
      isRanked(tournament) ? placeText(tournament, you) : billing(tournament),
    ),
    tournament.phase === "RUNNING" &&
      h("p.time-left", { role: "timer", class: { urgent } }, h("b", {}, face), words("left")),
  );
}

/** A break would forfeit a match that is about to open. @param {You} you */
function restButton({ status, match }) {
  return status === "resting"
    ? button(words("return"), () => rest(false), { look: "primary" })
    : button(words("rest"), () => rest(true), { disabled: Boolean(match) });
}

/** @param {Tournament} tournament */
function gameRules({ game, options }) {
  // No room exists yet, and rules read only these parts of one.
  const table = { game, options, joysticks: [], seats: [null, null] };
  const rules = loadedGame(game)?.rules(/** @type {Room} */ (/** @type {unknown} */ (table)));
  const items = rules?.map((rule) => h("li", {}, rule));
  return items && card("rules", gameTitle(game), h("ul", {}, items));
}

/** @param {Tournament} tournament */
function people(tournament) {
  const { phase, standings } = tournament;
  if (!standings.length) return null;
  return phase === "GATHERING"
    ? card("people", words("arrived", { count: standings.length }), arrivals(tournament))
    : card(
        "people",
        words("standings"),
        standingsTable(tournament, standings),
        tieBreak(tournament),
      );
}

/** @param {Tournament} tournament @param {You} you @param {Room} room @param {Game} game */
function result(tournament, you, room, game) {
  const running = tournament.phase === "RUNNING";
  return [
    verdictBanner(room),
    game.reveal(room),
    h(
      "div.onward",
      {},
      h("div.card", {}, ownLine(tournament, you), h("p.hint", {}, outlook(tournament, you))),
      h(
        "div.pair",
        {},
        tournament.pairing && restButton(you),
        button(words(running ? "standings" : "results"), leaveTable),
      ),
    ),
  ];
}

/** @param {Tournament} tournament @param {You} you */
function outlook(tournament, you) {
  const { name, title } = situation(tournament);
  return name === "seeking" || you.match ? words("next") : title;
}

/** @param {Tournament} tournament */
function finale(tournament) {
  const { you } = tournament;
  const { title, line } = situation(tournament);
  const place = you && isRanked(tournament) && placeText(tournament, you);
  return [
    h(
      "div.onward",
      {},
      h("div.situation.is-over", {}, heading(title), h("p", {}, place || line)),
      podium(tournament),
      h(
        "div.pair",
        {},
        you && recall("matches") && button(t("history.title"), () => openSheet("history")),
        wayOut(),
      ),
    ),
    people(tournament),
  ];
}
