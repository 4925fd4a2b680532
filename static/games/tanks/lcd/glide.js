// Smooth movement between the whole cells that views give.

/** @import { Pose, Spot } from "./types.js" */
import { distance } from "./changes.js";
import { HEADINGS } from "./field.js";

/** @typedef {{ from: Spot, to: Pose, start: number, ms: number }} Glide */

/** @param {Pose} pose @returns {Glide} */
export const restAt = (pose) => ({ from: pose, to: pose, start: 0, ms: 0 });

/**
 * Head for `to` from wherever the glide has got to, so that nothing ever jumps.
 * @param {Glide} glide
 * @param {Pose} to
 * @param {number} now
 * @param {number} ms
 * @returns {Glide}
 */
export const steer = (glide, to, now, ms) =>
  distance(glide.to, to) ? { from: spotAt(glide, now), to, start: now, ms } : glide;

/** @param {Glide} glide @param {number} now */
export const underWay = ({ start, ms }, now) => now < start + ms;

/**
 * Round a corner and not across it: the last leg is the way it faces.
 * @param {Glide} glide
 * @param {number} now
 * @returns {Spot}
 */
export function spotAt(glide, now) {
  const { from, to, start, ms } = glide;
  if (!underWay(glide, now)) return to;
  const [first, last] = /** @type {("x" | "y")[]} */ (HEADINGS[to.dir].x ? ["y", "x"] : ["x", "y"]);
  const covered = (distance(from, to) * Math.max(0, now - start)) / ms;
  const firstLeg = Math.min(covered, Math.abs(to[first] - from[first]));
  const spot = { x: from.x, y: from.y };
  spot[first] += Math.sign(to[first] - from[first]) * firstLeg;
  spot[last] += Math.sign(to[last] - from[last]) * (covered - firstLeg);
  return spot;
}
