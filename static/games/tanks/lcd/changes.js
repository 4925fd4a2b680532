// What happened between two views. No event tells of it, and polling would not bring one.

/** @import { Bullet, Pose, Spot, Tank, View } from "./types.js" */
import { BRICK, FLOOR, HEADINGS } from "./field.js";

/** After a longer gap, such as a sleep, the changes are no longer news. */
const LONGEST_GAP_TICKS = 40;

/**
 * @typedef {object} Changes
 * @property {number} ticks
 * @property {Bullet[]} fired
 * @property {Bullet[]} stopped Where each last flew, if it broke nothing and destroyed nobody.
 * @property {Bullet[]} spent All that are gone, where they were last seen.
 * @property {Spot[]} broken
 * @property {(Tank & { seat: number })[]} destroyed
 * @property {number[]} arrived The seats whose tanks have come, or come back.
 */

/** @param {View | undefined} before @param {View} view @returns {Changes | null} */
export function changes(before, view) {
  const ticks = before ? view.tick - before.tick : 0;
  if (!before || before === view || ticks < 0 || ticks > LONGEST_GAP_TICKS) return null;
  const spent = before.bullets.filter((old) => !view.bullets.some((it) => flew(old, it, ticks)));
  const destroyed = losses(before, view);
  const broken = rubble(before.rows, view.rows);
  /** @param {Bullet} end */
  const harmless = (end) =>
    !destroyed.some(({ lostTo }) => lostTo.includes(end.seat)) &&
    !broken.some((brick) => distance(brick, end) <= 1);
  return {
    ticks,
    fired: view.bullets.filter((it) => !before.bullets.some((old) => flew(old, it, ticks))),
    stopped: spent.map((bullet) => flown(bullet, ticks, before)).filter(harmless),
    spent,
    broken,
    destroyed,
    arrived: view.tanks.flatMap((tank, seat) => (isBack(before.tanks[seat], tank) ? seat : [])),
  };
}

/** The tanks destroyed between two views, however far apart. @param {View} before @param {View} view */
export const losses = (before, view) =>
  view.tanks.flatMap((tank, seat) =>
    tank && tank.deaths > (before.tanks[seat]?.deaths ?? Infinity) ? { ...tank, seat } : [],
  );

/** @param {Tank | null} was @param {Tank | null} tank */
const isBack = (was, tank) => tank?.alive && (!was?.alive || was.deaths !== tank.deaths);

/** @param {Spot} from @param {Spot} to */
export const distance = (from, to) => Math.abs(to.x - from.x) + Math.abs(to.y - from.y);

/** @param {Bullet} old @param {Bullet} bullet @param {number} ticks */
function flew(old, bullet, ticks) {
  const { x, y } = HEADINGS[old.dir];
  const expected = { x: old.x + x * ticks, y: old.y + y * ticks };
  return old.seat === bullet.seat && old.dir === bullet.dir && !distance(expected, bullet);
}

/**
 * A bullet some ticks later, or else at the last free cell of its way.
 * @template {Pose & { seat: number }} Flying
 * @param {Flying} bullet
 * @param {number} ticks
 * @param {View} view
 * @returns {Flying}
 */
export function flown(bullet, ticks, view) {
  const x = bullet.x + HEADINGS[bullet.dir].x;
  const y = bullet.y + HEADINGS[bullet.dir].y;
  const struck = view.tanks.some(
    (tank, seat) =>
      tank?.alive && seat !== bullet.seat && Math.abs(tank.x - x) < 2 && Math.abs(tank.y - y) < 2,
  );
  if (ticks < 1 || struck || view.rows[y]?.[x] !== FLOOR) return bullet;
  return flown({ ...bullet, x, y }, ticks - 1, view);
}

/** @param {string[]} before @param {string[]} rows */
const rubble = (before, rows) =>
  rows.flatMap((row, y) =>
    row === before[y]
      ? []
      : [...row].flatMap((kind, x) => (kind === FLOOR && before[y][x] === BRICK ? { x, y } : [])),
  );
