// The table of places, and the podium.

/** @import { Standing, Tournament } from "./types.js" */
import { h } from "../dom.js";
import { t } from "../strings/language.js";
import { words } from "./words.js";

const STEPS = [1, 2, 3];
const MOST_ON_A_STEP = 3;

/** @param {Tournament} tournament @param {Standing[]} rows */
export function standingsTable({ phase, you }, rows) {
  const columns = /** @type {const} */ (["rank", "name", "tally", "points"]);
  const head = columns.map((name) => h(`th.${name}`, { scope: "col" }, words(`column.${name}`)));
  const body = rows.map((row) =>
    h(
      "tr",
      { class: { own: row.id === you?.id, idle: phase === "RUNNING" && isIdle(row) } },
      h(
        "td.rank",
        {},
        hasPlace(row, phase) ? h("span", { "data-rank": medal(row) }, row.rank) : "–",
      ),
      h(
        "th.name",
        { scope: "row" },
        h("div", {}, h("bdi", {}, row.name), h("small", {}, notes(row, phase, row.id === you?.id))),
      ),
      h("td.tally", {}, `${row.wins}–${row.draws}–${row.losses}`),
      h("td.points", {}, row.points),
    ),
  );
  return h("table.standings", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/**
 * Until the end a place takes a point, or the first to lose would be told they are second.
 * @param {Standing} row
 * @param {Tournament["phase"]} phase
 */
export const hasPlace = ({ played, points }, phase) => (phase === "FINISHED" ? played : points) > 0;

/** @param {Standing} row */
const isIdle = ({ status }) => status === "away" || status === "resting";

/** @param {Standing} row */
const medal = ({ rank, points }) => (points > 0 && STEPS.includes(rank) ? rank : null);

/** @param {Standing} row @param {Tournament["phase"]} phase @param {boolean} own */
function notes({ bot, status }, phase, own) {
  const absence = phase === "RUNNING" && (status === "away" || status === "resting");
  const all = [own && t("seat.you"), bot && t("seat.bot"), absence && words(`status.${status}`)];
  return all.filter(Boolean).join(" · ");
}

/** Said only where equal points have come to different places. @param {Tournament} tournament */
export function tieBreak({ standings }) {
  const isBroken = standings.some(({ points, rank }, index) => {
    const next = standings[index + 1];
    return points > 0 && next?.points === points && next.rank !== rank;
  });
  return isBroken && h("p.hint", {}, words("tieBreak"));
}

/** Who has come, before there is anything to rank. @param {Tournament} tournament */
export const arrivals = ({ standings, you }) =>
  h(
    "ul.arrivals",
    {},
    standings.map(({ id, name, status }) =>
      h("li", { class: { own: id === you?.id, idle: status === "resting" } }, h("bdi", {}, name)),
    ),
  );

/** Equals share a step, and a step takes at least one point. @param {Tournament} tournament */
export function podium({ standings }) {
  const steps = STEPS.flatMap((rank) => {
    const holders = standings.filter((row) => medal(row) === rank);
    return holders.length ? step(rank, holders) : [];
  });
  return steps.length
    ? h("ol.pedestal", { "aria-label": words("podium") }, steps)
    : h("p.no-podium", {}, words("podium.empty"));
}

/** @param {number} rank @param {Standing[]} holders */
function step(rank, holders) {
  const named = holders.length > MOST_ON_A_STEP ? holders.slice(0, MOST_ON_A_STEP - 1) : holders;
  const count = holders.length - named.length;
  return h(
    "li",
    { "data-rank": rank, class: { shared: holders.length > 1 } },
    named.map(({ name }) => h("bdi", {}, name)),
    count > 0 && h("span", {}, words("podium.more", { count })),
    h("p", {}, h("b", {}, rank), " ", words("points", { count: holders[0].points })),
  );
}
