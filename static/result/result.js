/** @import { Figure, Game, Room } from "../types.js" */
import { replayUrl } from "../address.js";
import { h } from "../dom.js";
import { accounts, eveningOf, openSheet } from "../parts.js";
import { fortune, playerName, seatMark } from "../room.js";
import { button, card, heading } from "../screens/controls.js";
import { gameSwitch, joystickSwitch } from "../screens/lobby.js";
import { reactions } from "../screens/reactions.js";
import { seatList } from "../screens/seats.js";
import { t } from "../strings/language.js";
import { nextSteps } from "./rematch.js";
import { verdict } from "./verdict.js";
import { words } from "./words.js";

export { archive } from "../archive.js";
export { verdict };

const PENNANTS = 14;
const MOST_COLUMNS = 4;

/** @param {Room} room @param {Game} game */
export function resultScreen(room, game) {
  const replay = game.label?.("result.replay") ?? words("replay");
  const evening = eveningOf(room);
  return [
    h(
      "div.headline",
      {},
      verdictBanner(room),
      evening?.upNext(room),
      !room.seats.includes(null) && evening?.queueBar(room),
    ),
    game.reveal(room),
    h(
      "div.onward",
      {},
      h("div.pair.next", {}, nextSteps(room)),
      h(
        "div.pair.next",
        {},
        game.recap && h("a.button.review-link", { href: replayUrl(room.gameId) }, replay),
        button(t("history.title"), () => openSheet("history")),
      ),
      h("div.pair", {}, gameSwitch(room), joystickSwitch(room)),
      reactions(room),
      accounts()?.afterMatch(room),
    ),
    h("div.card.figures", {}, statistics(room, game)),
    // One person's score is in the statistics already.
    room.scoreboard.length > 1 && evening?.scoreCard(room),
    card("crew", t("lobby.players"), seatList(room), evening?.queueList(room)),
  ];
}

/** @param {Room} room */
export function verdictBanner(room) {
  const { title, why } = verdict(room);
  const won = fortune(room) === "victory";
  const pennants = Array.from({ length: PENNANTS }, () => h("i", {}));
  const winner = room.result?.winner ?? null;
  // Whoever lost to one of several must be told to whom.
  const names = !won && winner !== null && room.lineup.length > 2;
  return h(
    "div.verdict",
    { class: { won, beaten: fortune(room) === "defeat" } },
    heading(won && winner !== null && seatMark(room, winner), title),
    names &&
      h(
        "p.victor",
        {},
        seatMark(room, winner),
        words("winner", { name: playerName(room, winner) }),
      ),
    h("p", {}, why),
    won && h("div.pennants", {}, pennants),
  );
}

/** Totals belong to a member, and leave the table with them. @param {Room} room */
const totalsOf = ({ lineup, seats }) =>
  lineup.map((player) => seats.find((seat) => seat && seat.id === player?.id)?.totals ?? null);

/** @param {Room} room @param {"wins" | "losses"} name @param {string} label @returns {Figure} */
export const score = (room, name, label = words(name)) => ({
  label,
  values: totalsOf(room).map((own) => own?.[name] ?? "—"),
});

/** @param {Room} room @param {Game} game */
function statistics(room, game) {
  const running = [score(room, "wins"), score(room, "losses"), ...game.totals(totalsOf(room))];
  return [
    table(room, words("match"), game.figures(room)),
    !room.tournament && table(room, words("totals"), running),
  ];
}

/** @param {Room} room */
export const hasLongTable = ({ lineup }) => lineup.filter(Boolean).length > MOST_COLUMNS;

/**
 * A column for each player, or at a large table a row.
 * @param {Room} room
 * @param {string} title
 * @param {Figure[]} figures
 */
export function table(room, title, figures) {
  const seats = room.lineup.flatMap((player, seat) => (player ? seat : []));
  const long = hasLongTable(room);
  const places = figures.find(({ ranks }) => ranks)?.values;
  /** Whoever has no place comes last. @param {number} seat */
  const place = (seat) => Number(places?.[seat]) || room.lineup.length + 1;
  if (long) seats.sort((one, other) => place(one) - place(other));
  const names = seats.map((seat) => [seatMark(room, seat), h("span", {}, playerName(room, seat))]);
  const labels = figures.map(({ label }) => label);
  const lines = long
    ? seats.map((seat) => figures.map(({ values }) => values[seat]))
    : figures.map(({ values }) => seats.map((seat) => values[seat]));
  const [across, down] = long ? [labels, names] : [names, labels];
  const head = [title, ...across].map((name) => h("th", { scope: "col" }, name));
  const rows = lines.map((values, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, down[index]),
      values.map((value) => h("td", {}, value)),
    ),
  );
  const looks = { long, crowded: !long && seats.length > 2 };
  return (
    figures.length > 0 &&
    h("table", { class: looks }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows))
  );
}
