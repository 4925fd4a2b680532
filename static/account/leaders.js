// The leaderboard of each game. It needs no account.

/** @import { Board, Leader } from "./types.js" */
import { h } from "../dom.js";
import { model } from "../model.js";
import { card, choices } from "../screens/controls.js";
import { gameTitle, t } from "../strings/language.js";
import { folio, openGame } from "./folio.js";
import { me } from "./key.js";
import { go } from "./requests.js";
import { words } from "./words.js";

const MEDALS = 3;

export function leadersTab() {
  const game = openGame();
  const board = folio.boards[game];
  return [
    card(
      "account-wide",
      words("tab.leaders"),
      choices(t("game.other"), model.info?.games ?? [], game, gameTitle, (chosen) =>
        go(`leaders/${chosen}`),
      ),
      board ? table(board, game) : !folio.failure && h("p.account-wait", {}, words("loading")),
      board && h("p.hint", {}, words("leaders.how", { count: board.ratedToBeListed })),
    ),
  ];
}

/** @param {Board} board @param {string} game */
function table({ leaders }, game) {
  if (!leaders.length) return h("p", {}, words("leaders.none"));
  const titles = [
    words("leaders.rank"),
    words("leaders.player"),
    words("count.wins"),
    words("rating"),
  ];
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  return h(
    "table.account-leaders",
    { "aria-label": gameTitle(game) },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, leaders.map(row)),
  );
}

/** @param {Leader} leader */
function row({ id, rank, name, wins, played, rating }) {
  const own = id === me()?.id;
  return h(
    "tr",
    { class: { own } },
    h("td", {}, h("span", { class: { medal: rank <= MEDALS } }, rank)),
    h("th", { scope: "row" }, h("bdi", {}, name), own && h("small", {}, ` · ${t("seat.you")}`)),
    h("td", {}, words("leaders.wins", { wins, played })),
    h("td", {}, rating),
  );
}
