// Totals over all games, and a rating for each.

/** @import { Account, Career } from "./types.js" */
import { h } from "../dom.js";
import { card } from "../screens/controls.js";
import { gameTitle } from "../strings/language.js";
import { words } from "./words.js";

const COUNTS = /** @type {const} */ (["played", "wins", "draws", "losses"]);

/** @param {Account} account */
export function profileTab({ games }) {
  const careers = games.filter(({ played }) => played).sort((a, b) => b.played - a.played);
  return [
    card(
      "account-totals",
      words("totals"),
      counts(careers),
      h("p.hint", {}, words(careers.length ? "rating.how" : "history.none")),
    ),
    ...careers.map(careerCard),
  ];
}

/** @param {Career[]} careers */
function counts(careers) {
  const figures = COUNTS.map((name) => {
    const sum = careers.reduce((total, career) => total + career[name], 0);
    return h("div", {}, h("dt", {}, words(`count.${name}`)), h("dd", {}, sum));
  });
  return h("dl.account-counts", {}, figures);
}

/** @param {Career} career */
function careerCard(career) {
  const { game, rating, rank } = career;
  const place = rank === null ? words("rank.none") : words("rank", { rank });
  return card(
    "account-career",
    gameTitle(game),
    rating === null
      ? h("p.account-rating.hint", {}, words("rating.none"))
      : h("p.account-rating", {}, h("span.hint", {}, words("rating")), " ", h("b", {}, rating)),
    shares(career),
    counts([career]),
    rating !== null && h("p.hint", {}, place),
  );
}

/** Wins, draws and losses along one bar. The numbers are under it. @param {Career} career */
function shares({ played, wins, draws }) {
  /** @param {string} name @param {number} width */
  const stretch = (name, width) => h(`rect.${name}`, { width, height: 1 });
  return h(
    "svg.account-shares",
    { viewBox: `0 0 ${played} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    [stretch("loss", played), stretch("draw", wins + draws), stretch("win", wins)],
  );
}
