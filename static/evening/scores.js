// The scoreboard, which follows the room's people across matches and games.

/** @import { Room, Score } from "../types.js" */
import { h } from "../dom.js";
import { update } from "../model.js";
import { button, card } from "../screens/controls.js";
import { words } from "./words.js";

/** Those with the same wins, draws and matches share a place. @param {Score[]} all @param {Score} one */
const placeOf = (all, { wins, draws, played }) =>
  1 + all.findIndex((it) => it.wins === wins && it.draws === draws && it.played === played);

/** @param {Room} room @param {number} [most] Rows. */
export function scoreTable({ scoreboard, you }, most = scoreboard.length) {
  /** @type {("wins" | "draws" | "played")[]} */
  const columns = scoreboard.some(({ draws }) => draws)
    ? ["wins", "draws", "played"]
    : ["wins", "played"];
  const head = ["player", ...columns].map((column) =>
    h("th", { scope: "col" }, words(/** @type {"scores.player"} */ (`scores.${column}`))),
  );
  const rows = scoreboard.slice(0, most).map((score) => {
    const place = placeOf(scoreboard, score);
    return h(
      "tr",
      { class: { own: score.id === you.id, leader: place === 1 && score.wins > 0 } },
      h("th", { scope: "row" }, h("span.rank", {}, place), " ", score.name),
      columns.map((column) => h("td", {}, score[column])),
    );
  });
  const count = scoreboard.length - most;
  return [
    h("table.evening-scores", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
    count > 0 && h("p.hint", {}, words("scores.more", { count })),
  ];
}

/** @param {Room} room */
export const clearButton = ({ you }) =>
  you.owner && button(words("clear.action"), () => update({ dialog: "clear" }), { look: "quiet" });

/** @param {Room} room @param {number} [most] Rows. */
export const scoreCard = (room, most) =>
  room.scoreboard.length > 0 &&
  !room.tournament &&
  card("evening", words("scores.title"), scoreTable(room, most), clearButton(room));

/** For the menu. @param {Room} room */
export const scoresButton = ({ scoreboard, tournament }) =>
  scoreboard.length > 0 &&
  !tournament &&
  button(words("scores.title"), () => update({ dialog: "scores" }));
