// What the TV shows of a tournament: the way in, then the standings and a match, then the podium.

/** @import { Child } from "../dom.js" */
/** @import { Standing, Tournament } from "./types.js" */
import { asset, invitationUrl, MAIN_ROOM, qrUrl } from "../address.js";
import { adviceCard } from "../advice/advice.js";
import { h } from "../dom.js";
import { loadedGame } from "../games/catalogue.js";
import { model, rerender } from "../model.js";
import { verdictBanner } from "../result/result.js";
import { heading } from "../screens/controls.js";
import { linkState } from "../screens/frame.js";
import { preferences } from "../screens/preferences.js";
import { roster } from "../screens/seats.js";
import { gameTitle, refusalText } from "../strings/language.js";
import { match, stage } from "../tv/picture.js";
import { arrivals, podium, standingsTable, tieBreak } from "./standings.js";
import { isUnknown, seen, timeLeft } from "./watch.js";
import { billing, words } from "./words.js";

/** The largest type that holds everyone is used. `board.css` has a size for each. */
const LAYOUTS = [
  { columns: 1, rows: 8 },
  { columns: 1, rows: 12 },
  { columns: 2, rows: 12 },
  { columns: 2, rows: 16 },
  { columns: 2, rows: 20 },
];
const PAGE_MS = 10000;
/** How many letters of names fit in each size of type. The frame of a name is as wide as three. */
const CROWDS = { few: 150, many: 270, classful: 430, throng: Infinity };

export function wall() {
  const [name, content] = scene();
  const knobs = h("footer.knobs", {}, linkState(), preferences(rerender));
  return [h(`div.tv.wall.at-${name}`, {}, h("main", { key: name }, content), knobs)];
}

/** @returns {[string, Child[]]} */
function scene() {
  const { tournament, trouble } = seen;
  if (isUnknown()) return ["standby", standby(words("unknown"), words("unknown.tv"))];
  if (!tournament) return ["standby", standby(words("loading"), trouble && refusalText(trouble))];
  if (tournament.phase === "GATHERING") return ["gathering", gathering(tournament)];
  if (tournament.phase === "RUNNING") return ["running", running(tournament)];
  return ["finale", finale(tournament)];
}

/** @param {string} title @param {Child} line */
const standby = (title, line) => [
  h("img.flagship", { src: asset("flagship.svg"), alt: "" }),
  heading(title),
  h("p", {}, line),
];

/** @param {Tournament} tournament */
function gathering(tournament) {
  const { standings } = tournament;
  const count = standings.length;
  const letters = standings.reduce((sum, { name }) => sum + name.length + 3, 0);
  const crowd = Object.entries(CROWDS).find(([, most]) => letters <= most)?.[0];
  // A throng may not fit, and whoever has just scanned looks for their name.
  const names = crowd === "throng" ? [...standings].reverse() : standings;
  const unreached = !count && model.info?.visitors === "missing";
  return [
    h("div.title", {}, heading(words("title")), h("p", {}, billing(tournament))),
    gate(words("scan")),
    unreached
      ? adviceCard("trouble")
      : h(
          `section.card.crowd.${crowd}`,
          {},
          h("h2", {}, count ? words("arrived", { count }) : words("nobody")),
          arrivals({ ...tournament, standings: names }),
        ),
    h("ul.scoring", {}, h("li", {}, words("rule.pairs")), h("li", {}, words("rule.points"))),
  ];
}

/** @param {string} why */
const shutGate = (why) => h("div.card.gate.shut", {}, h("h2", {}, why));

/** @param {string} title */
function gate(title) {
  const { info } = model;
  if (!info) return h("div.gate", {});
  if (info.joiningLocked) return shutGate(words("locked"));
  const url = `${invitationUrl(MAIN_ROOM, info)}t/${seen.code}`;
  return h(
    "div.card.gate",
    {},
    h("h2", {}, title),
    h("img", { src: qrUrl(url), alt: words("qr") }),
    h("p.url", {}, url.replace(/^http:\/\//, "")),
  );
}

/** @param {Tournament} tournament */
function running(tournament) {
  const { face, urgent } = timeLeft(tournament);
  const { paused, game } = tournament;
  const note = seen.trouble ? words("offline.tv") : paused ? words("now.paused") : words("left");
  return [
    h("h1.unseen", {}, `${words("title")}: ${gameTitle(game)}`),
    ladder(tournament),
    h(
      "div.sideline",
      {},
      h(
        "p.countdown",
        { role: "timer", class: { urgent, halted: paused || seen.trouble } },
        h("b", {}, face),
        note,
      ),
      tournament.pairing ? gate(words("scan.late")) : shutGate(words("now.closing")),
      h("section.feature", { "aria-label": words("top") }, feature()),
    ),
  ];
}

/** @returns {Child[]} */
function feature() {
  const { room } = model;
  const game = room && loadedGame(room.game);
  try {
    if (game) {
      return room.result
        ? [verdictBanner(room), roster(room), stage(room, game)]
        : match(room, game);
    }
  } catch (error) {
    // A fault in one game's page must not take the standings with it.
    console.error(error);
  }
  const { top, pairing } = seen.tournament ?? {};
  const players = top?.players.join(" — ");
  const flagship = h("img.flagship", { src: asset("flagship.svg"), alt: "" });
  return [
    h(
      "div.interval",
      {},
      flagship,
      h("p", {}, players ?? words(pairing ? "top.none" : "now.closing")),
    ),
  ];
}

/** @param {Tournament} tournament */
function finale(tournament) {
  const title = h("div.title", {}, heading(words("now.over")), h("p", {}, billing(tournament)));
  return [
    h("div.honours", {}, title, podium(tournament), tieBreak(tournament)),
    ladder(tournament),
  ];
}

/** @param {Tournament} tournament */
function ladder(tournament) {
  const { standings } = tournament;
  const { columns, rows } =
    LAYOUTS.find((layout) => layout.columns * layout.rows >= standings.length) ??
    LAYOUTS[LAYOUTS.length - 1];
  const tables = inColumns(standings, columns, rows).map((part) =>
    h("div", {}, standingsTable(tournament, part)),
  );
  const name = { "aria-label": words("standings") };
  return h(`section.card.ladder.columns-${columns}.rows-${rows}`, name, tables);
}

/**
 * With more people than fit, the leaders stay and the last column shows the rest in turn.
 * @param {Standing[]} standings @param {number} columns @param {number} rows
 */
function inColumns(standings, columns, rows) {
  if (columns === 1) return [standings];
  const turns = Math.ceil(standings.length / rows) - 1;
  const from = rows * (1 + (Math.floor(Date.now() / PAGE_MS) % turns));
  return [standings.slice(0, rows), standings.slice(from, from + rows)];
}
