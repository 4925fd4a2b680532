// Where each tank and bullet is shown at a given moment.

/** @import { Changes } from "./changes.js" */
/** @import { Glide } from "./glide.js" */
/** @import { Bullet, Forecast, Pose, Tank, View } from "./types.js" */
import { flown } from "./changes.js";
import { HEADINGS, TICK_MS } from "./field.js";
import { restAt, spotAt, steer, underWay } from "./glide.js";

const STEP_TICKS = 2;
/** A glide outlasts the wait for the next view, so that a late one causes no halt. */
const SLACK = 1.2;
/** How fast the expected gap between views comes down after a long one. */
const SETTLING = 0.7;
/** A longer gap is a stall, which is better caught up with than copied. */
const SLOWEST_GAP_TICKS = 8;

export function createMotion() {
  /** @type {Map<string, Glide>} */
  let glides = new Map();
  /** In ticks: 1 on a socket, more by polling. */
  let gap = 1;

  /** @param {Changes | null} news Null when a view does not follow from the last. */
  function note(news) {
    if (!news) return glides.clear();
    const ticks = Math.min(news.ticks, SLOWEST_GAP_TICKS);
    gap = Math.max(1, ticks, gap * SETTLING + ticks * (1 - SETTLING));
    for (const seat of news.arrived) glides.delete(`tank ${seat}`);
  }

  /**
   * @param {View} view
   * @param {(Forecast & { seat: number }) | null} forecast
   * @param {number} now
   * @param {boolean} smooth Otherwise all stands in whole cells.
   */
  function positions(view, forecast, now, smooth) {
    const previous = glides;
    glides = new Map();

    /** @param {string} key @param {Glide | undefined} glide @param {Pose} pose @param {Pose} goal @param {number} ticks */
    function follow(key, glide, pose, goal, ticks) {
      if (!smooth) return pose;
      const next = steer(glide ?? restAt(pose), goal, now, ticks * TICK_MS);
      glides.set(key, next);
      const { x, y } = spotAt(next, now);
      return { x, y, dir: pose.dir };
    }

    /** @param {Tank} tank @param {number} seat */
    function placeTank(tank, seat) {
      const key = `tank ${seat}`;
      const foreseen = forecast?.seat === seat && forecast;
      const pose = foreseen || tank;
      const ticks = foreseen ? STEP_TICKS : Math.max(STEP_TICKS, gap) * SLACK;
      const { x, y, dir } = follow(key, previous.get(key), pose, pose, ticks);
      return { ...tank, x, y, dir, seat };
    }

    /** Its way is known, so it flies on to where the next view will have it. @param {Bullet} bullet */
    function placeBullet(bullet) {
      const key = `bullet ${bullet.seat}`;
      const lead = bullet.seat === forecast?.seat && forecast.bullet ? 1 : Math.round(gap);
      const old = previous.get(key);
      const glide = old && sameFlight(old, bullet) ? old : undefined;
      const goal = flown(bullet, lead, view);
      const keptOn = glide && ahead(goal, glide.to) > 0 ? glide.to : goal;
      return { ...follow(key, glide, bullet, keptOn, lead * SLACK), seat: bullet.seat };
    }

    return {
      tanks: view.tanks.flatMap((tank, seat) => (tank?.alive ? placeTank(tank, seat) : [])),
      bullets: bulletsOf(view, forecast).map(placeBullet),
      moving: [...glides.values()].some((glide) => underWay(glide, now)),
    };
  }

  return { note, positions };
}

/** How far `other` is in front of `pose`. @param {Pose} pose @param {{ x: number, y: number }} other */
const ahead = (pose, other) =>
  (other.x - pose.x) * HEADINGS[pose.dir].x + (other.y - pose.y) * HEADINGS[pose.dir].y;

/** A seat's next bullet starts behind its last, or on another line. @param {Glide} glide @param {Pose} bullet */
function sameFlight({ from, to }, bullet) {
  const inLine = HEADINGS[to.dir].x ? to.y === bullet.y : to.x === bullet.x;
  return to.dir === bullet.dir && inLine && ahead(bullet, from) <= STEP_TICKS;
}

/** @param {View} view @param {(Forecast & { seat: number }) | null} forecast @returns {Bullet[]} */
function bulletsOf({ bullets }, forecast) {
  if (forecast?.bullet === undefined) return bullets;
  const { seat, bullet } = forecast;
  const others = bullets.filter((it) => it.seat !== seat);
  return bullet ? [...others, { ...bullet, seat }] : others;
}
