// Which effects a change of view calls for, and how loud.

/** @import { Changes } from "../lcd/changes.js" */
/** @import { View } from "../lcd/types.js" */
/** @import { VOICES } from "./voices.js" */
import { changes, distance, flown } from "../lcd/changes.js";
import { LAST_SECONDS, secondsLeft } from "../scoreboard/clock.js";

/** @typedef {keyof VOICES} Effect */
/** @typedef {{ effect: Effect, level: number }} Cue */

export const OWN = 1;
const OTHERS = 0.25;
/** With no tank of one's own, the others are all there is to hear. */
const WATCHED = 0.5;
/** Others' shots and hits share one voice, which rests this long between them. */
const REST_TICKS = 4;
/** A shot at a wall this near lands within its tick, so no view has the bullet. */
const POINT_BLANK_CELLS = 4;

export function createEar() {
  let lastHeard = -Infinity;

  /** @param {View} before @param {View} view @param {number | null} own @returns {Cue[]} */
  return (before, view, own) => {
    const news = changes(before, view);
    if (!news) return [];
    const level = own === null ? WATCHED : OTHERS;
    const mine = own === null ? [] : ownEffects(news, before, own);
    /** @type {Cue[]} */
    const cues = mine.map((effect) => ({ effect, level: OWN }));
    if (news.destroyed.length && !mine.includes("explosion")) {
      cues.push({ effect: "explosion", level: 1.6 * level });
    }
    const effect = anyEffect(news);
    if (effect && !cues.length && Math.abs(view.tick - lastHeard) >= REST_TICKS) {
      cues.push({ effect, level });
      lastHeard = view.tick;
    }
    const left = secondsLeft(view);
    if (left < secondsLeft(before) && left > 0 && left <= LAST_SECONDS) {
      cues.push({ effect: "second", level: OWN });
    }
    return cues;
  };
}

/** @param {Changes} news @param {View} before @param {number} own @returns {Effect[]} */
function ownEffects({ ticks, fired, stopped, spent, broken, destroyed, arrived }, before, own) {
  /** @param {{ seat: number }} thing */
  const isOwn = ({ seat }) => seat === own;
  const bullet = spent.find(isOwn);
  const source = bullet ? flown(bullet, ticks, before) : before.tanks[own];
  const scored = destroyed.some(({ lostTo }) => lostTo.includes(own));
  // With the lesser effects on top, an explosion would clip.
  if (scored) return ["explosion", "point"];
  if (destroyed.some(isOwn)) return ["explosion"];
  /** @type {[Effect, unknown][]} */
  const happened = [
    ["shot", fired.some(isOwn)],
    ["brick", source && broken.some((brick) => distance(brick, source) <= POINT_BLANK_CELLS)],
    ["ricochet", stopped.some(isOwn)],
    ["arrival", arrived.includes(own)],
  ];
  return happened.flatMap(([effect, did]) => (did ? effect : []));
}

/** The one that matters most. @param {Changes} news @returns {Effect | null} */
function anyEffect({ arrived, broken, fired, stopped }) {
  if (arrived.length) return "arrival";
  if (broken.length) return "brick";
  if (fired.length) return "shot";
  return stopped.length ? "ricochet" : null;
}
