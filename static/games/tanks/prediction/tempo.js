// Which tick to show, and which to stamp a move with so that it reaches the server in time.

import { TICK_MS } from "../lcd/field.js";

const ARRIVALS_KEPT_MS = 1000;
const TRIPS_KEPT = 8;
const GUESSED_TRIP_MS = 50;
const MARGIN_MS = 10;
/** Presses in quick succession get ticks of their own, up to this far ahead of the clock. */
const MOST_HURRIED_TICKS = 2;
/** When views stop coming, the tank drives on for about this long. */
const COASTING_TICKS = 5;

/** Times are in milliseconds, on any one clock. */
export function startTempo() {
  /** @type {{ tick: number, now: number }[]} */
  let arrivals = [];
  /** @type {number[]} */
  let trips = [];
  let latest = -1;
  /** When tick 0 would have come, by the quickest of the recent views. */
  let epoch = 0;
  let trip = GUESSED_TRIP_MS;
  let shown = 0;
  let stamped = 0;

  /** @param {number} tick @param {number} now */
  function heard(tick, now) {
    if (tick === latest) return;
    if (tick < latest) [arrivals, shown, stamped] = [[], 0, 0]; // the server has restarted
    latest = tick;
    arrivals = [...arrivals.filter((one) => now - one.now < ARRIVALS_KEPT_MS), { tick, now }];
    epoch = Math.min(...arrivals.map((one) => one.now - one.tick * TICK_MS));
  }

  /** The slowest trip is left out, as a hiccup. @param {number} ms */
  function timed(ms) {
    trips = [ms, ...trips].slice(0, TRIPS_KEPT);
    const [slowest, next = slowest] = [...trips].sort((a, b) => b - a);
    trip = next;
  }

  /** The last tick that a move sent now is too late for. @param {number} now */
  function missed(now) {
    const byClock = Math.floor((now + trip + MARGIN_MS - epoch) / TICK_MS);
    const furthest = latest + 2 * Math.ceil(trip / TICK_MS) + COASTING_TICKS;
    return Math.max(latest, Math.min(byClock, furthest));
  }

  /** It never goes back. @param {number} now */
  const showing = (now) => (shown = Math.max(shown, missed(now)));

  /**
   * The first tick not yet shown, so that a move undoes nothing on the screen.
   * @param {number} now
   * @param {boolean} isPress Its tick is then shown at once.
   */
  function stamp(now, isPress) {
    const next = Math.min(showing(now) + 1, missed(now) + MOST_HURRIED_TICKS);
    stamped = Math.max(stamped, shown, next);
    if (isPress) shown = stamped;
    return stamped;
  }

  return { heard, timed, showing, stamp };
}
