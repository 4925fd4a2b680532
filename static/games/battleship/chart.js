// One seat's waters as a picture, ten units to a cell.

/** @import { Cell } from "./notation.js" */
import { h } from "../../dom.js";
import { isAt, MARKS } from "./notation.js";

/** @typedef {Cell & { cells: string, upright: boolean }} Hull */

const RULING = Array.from({ length: 9 }, (_, i) => `M${i + 1}0 0v100M0 ${i + 1}0h100`).join("");
const CROSS = "M-1.6-1.6 1.6 1.6M1.6-1.6-1.6 1.6";
const SIGHT = "M-4.5-2v-2.5h2.5M2-4.5h2.5v2.5M4.5 2v2.5h-2.5M-2 4.5h-2.5v-2.5";

/** @param {Cell} cell */
const centre = ({ x, y }) => `translate(${x}5 ${y}5)`;

/** @param {string[]} rows @param {Cell | null} latest @param {Cell | null} [aim] */
export function chart(rows, latest, aim) {
  const marks = rows.flatMap((row, y) =>
    [...row].map((sign, x) => mark(sign, { x, y }, isAt(latest, x, y))),
  );
  return h(
    "svg.chart",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    h("path.ruling", { d: RULING }),
    aim && h("path.bearing", { d: `M${aim.x}5 0v100M0 ${aim.y}5h100` }),
    h("g", {}, hulls(rows).map(ship)),
    h("g", {}, marks),
    aim && h("g", { key: centre(aim), transform: centre(aim) }, h("path.sight", { d: SIGHT })),
  );
}

/**
 * The ships whose whole shape the view shows. Hits alone do not tell where a ship ends.
 * @param {string[]} rows
 * @returns {Hull[]}
 */
export function hulls(rows) {
  /** @param {number} x @param {number} y */
  const deck = (x, y) => /[Sx#]/.test(rows[y]?.[x] ?? "");
  return rows.flatMap((row, y) =>
    [...row].flatMap((_, x) => {
      if (!deck(x, y) || deck(x - 1, y) || deck(x, y - 1)) return [];
      const upright = deck(x, y + 1);
      const line = upright
        ? rows
            .map((other) => other[x])
            .join("")
            .slice(y)
        : row.slice(x);
      const [cells] = line.split(/[^Sx#]/);
      return /[S#]/.test(cells) ? { x, y, cells, upright } : [];
    }),
  );
}

/** @param {Hull} hull */
function ship(hull) {
  const { cells, upright } = hull;
  const keel = cells.length * 10 - 10;
  const transform = `${centre(hull)} rotate(${upright ? 90 : 0})`;
  return h(
    "g.hull",
    { key: transform, transform, class: { wreck: cells[0] === "#" } },
    h("path", { d: `M-2-3.6H${keel - 1}q4 0 5.6 3.6q-1.6 3.6-5.6 3.6H-2q-2.3 0-2.3-3.6t2.3-3.6z` }),
    [...cells].map((sign, i) => sign === "S" && h("circle", { cx: i * 10 - 0.4, r: 1.5 })),
  );
}

/** @param {string} sign @param {Cell} cell @param {boolean} latest */
function mark(sign, cell, latest) {
  const kind = MARKS[sign];
  if (!kind || kind === "ship") return null;
  return h(
    `g.${kind}`,
    { key: kind, transform: centre(cell), class: { latest } },
    latest && h("circle.splash", { r: 4.3 }),
    h("circle.spot", { r: { miss: 1.5, clear: 0.7, hit: 3.7, sunk: 0 }[kind] }),
    (kind === "hit" || kind === "sunk") && h("path.cross", { d: CROSS }),
  );
}
