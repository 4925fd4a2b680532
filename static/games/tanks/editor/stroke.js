// The stroke under way. It is shown over the draft, and joins it as one step when it ends.

/** @import { Spot } from "../lcd/types.js" */
/** @import { Block } from "./blocks.js" */
/** @import { Kit } from "./kit.js" */
import { tone } from "../../../sound.js";
import { areaOf, blockAt, path, straightened } from "./blocks.js";
import { change, draft } from "./draft.js";
import { filled, images } from "./drawing.js";
import { INKS, kit, pick } from "./kit.js";

const PITCHES = { brick: 330, steel: 880, floor: 160 };

/** @type {Kit & { trail: Block[] } | null} It keeps the tools that it began with. */
let stroke = null;

export const stroking = () => stroke !== null;

/** @param {Spot} cell @param {string} ink */
export function begin(cell, ink = kit.ink) {
  stroke = { ...kit, ink, trail: [blockAt(cell, kit.brush)] };
  click(ink);
  pick({ cursor: cell, pointing: true, tray: null });
}

/** Move the cursor, and the stroke's end if there is one. @param {Spot} cursor */
export function reach(cursor) {
  const brush = stroke?.brush ?? kit.brush;
  const [from, to] = [kit.cursor, cursor].map((cell) => blockAt(cell, brush));
  if (kit.pointing && from.x === to.x && from.y === to.y) return;
  if (stroke) {
    stroke.trail.push(...path(from, to).slice(1));
    click(stroke.ink);
  }
  pick({ cursor, pointing: true });
}

export function finish() {
  if (!stroke) return;
  const rows = shownRows();
  stroke = null;
  change({ rows });
}

export function abandon() {
  stroke = null;
  pick({});
}

export function shownRows() {
  if (!stroke) return draft.rows;
  const { ink, mirror } = stroke;
  const areas = covered(stroke).flatMap((area) => images(area, mirror));
  return filled(draft.rows, areas, ink);
}

/** @param {Kit & { trail: Block[] }} drawn */
function covered({ figure, brush, trail }) {
  const [first, last] = [trail[0], trail[trail.length - 1]];
  if (figure === "box") return [areaOf(brush, first, last)];
  const blocks = figure === "line" ? path(first, straightened(first, last)) : trail;
  return blocks.map((block) => areaOf(brush, block));
}

/** @param {string} ink */
const click = (ink) =>
  tone({ from: PITCHES[INKS[ink]], seconds: 0.03, volume: 0.04, wave: "triangle" });
