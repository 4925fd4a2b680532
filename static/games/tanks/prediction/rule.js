// One tick for one tank and its bullet, as app/games/tanks/ plays it. The others stand still.

/** @import { Direction, Move, Pose, Spot } from "../lcd/types.js" */
import { BRICK, FLOOR, HEADINGS } from "../lcd/field.js";

export const TICKS_A_STEP = 2;
const TICKS_HELD = 20;
const ACROSS = [-1, 0, 1];

/**
 * @typedef {object} Controls
 * @property {Direction | null} drive
 * @property {boolean} fire
 * @property {Direction | null} tapped The last press, kept until the tank has had a chance to step.
 * @property {boolean} triggered Fire was pressed in this tick.
 * @property {number} lapse The first tick in which they are no longer held.
 */

/**
 * @typedef {object} Moment All that decides what one's own tank does next.
 * @property {number} tick
 * @property {Pose & { alive: boolean }} tank
 * @property {number} nextStep The first tick in which it may step.
 * @property {Controls} controls
 * @property {Pose | null} bullet
 * @property {Pose | null} [shot] The muzzle, if it fired in this tick.
 * @property {string[]} rows
 * @property {Spot[]} rivals The living ones.
 */

/** @type {Controls} */
export const SLACK = { drive: null, fire: false, tapped: null, triggered: false, lapse: 0 };

/** @param {Moment} moment @param {Move[]} moves Those that take effect in the next tick. */
export function advance(moment, moves) {
  const tick = moment.tick + 1;
  const { controls } = moment;
  const held = tick < controls.lapse ? controls : { ...controls, drive: null, fire: false };
  const taken = moves.reduce((before, move) => take(before, move, tick), held);
  return fly(fire(drive({ ...moment, tick, controls: taken })));
}

/** @param {Controls} held @param {Move} move @param {number} tick @returns {Controls} */
const take = (held, move, tick) => ({
  drive: move.drive,
  fire: move.fire,
  tapped: move.drive && move.drive !== held.drive ? move.drive : held.tapped,
  triggered: held.triggered || (move.fire && !held.fire),
  lapse: tick + TICKS_HELD,
});

/** @param {Moment} moment @returns {Moment} */
function drive(moment) {
  const { tick, tank, nextStep, controls } = moment;
  const dir = controls.drive ?? controls.tapped;
  if (!dir) return moment;
  const turned = { ...moment, tank: tank.alive ? { ...tank, dir } : tank };
  if (tick < nextStep) return turned;
  const spent = { ...turned, controls: { ...controls, tapped: null } };
  const stepped = ahead(turned.tank);
  if (!tank.alive || !hasRoom(moment, stepped)) return spent;
  return { ...spent, tank: stepped, nextStep: tick + TICKS_A_STEP };
}

/** @param {Moment} moment @returns {Moment} */
function fire(moment) {
  const { tank, controls, bullet } = moment;
  const { x, y, dir } = ahead(tank);
  const fires = (controls.fire || controls.triggered) && tank.alive && !bullet;
  const shot = fires ? { x, y, dir } : null;
  return { ...moment, shot, bullet: bullet ?? shot, controls: { ...controls, triggered: false } };
}

/** @param {Moment} moment @returns {Moment} */
function fly(moment) {
  if (!moment.bullet) return moment;
  const { rows, rivals } = moment;
  const bullet = ahead(moment.bullet);
  const ground = rows[bullet.y]?.[bullet.x];
  if (ground === BRICK) return { ...moment, bullet: null, rows: breach(rows, bullet) };
  const flies = ground === FLOOR && !rivals.some((rival) => within(1, rival, bullet));
  return { ...moment, bullet: flies ? bullet : null };
}

/** @param {string[]} rows @param {Pose} bullet */
function breach(rows, bullet) {
  const heading = HEADINGS[bullet.dir];
  const broken = [...rows];
  for (const offset of ACROSS) {
    const x = bullet.x + offset * heading.y;
    const y = bullet.y + offset * heading.x;
    const row = broken[y];
    if (row?.[x] === BRICK) broken[y] = row.slice(0, x) + FLOOR + row.slice(x + 1);
  }
  return broken;
}

/** @param {Moment} moment @param {Spot} centre */
const hasRoom = ({ rows, rivals }, centre) =>
  ACROSS.every((dy) => ACROSS.every((dx) => rows[centre.y + dy]?.[centre.x + dx] === FLOOR)) &&
  !rivals.some((rival) => within(2, rival, centre));

/** @param {number} cells @param {Spot} one @param {Spot} other */
const within = (cells, one, other) =>
  Math.abs(one.x - other.x) <= cells && Math.abs(one.y - other.y) <= cells;

/** @template {Pose} Thing @param {Thing} thing @returns {Thing} */
function ahead(thing) {
  const { x, y } = HEADINGS[thing.dir];
  return { ...thing, x: thing.x + x, y: thing.y + y };
}
