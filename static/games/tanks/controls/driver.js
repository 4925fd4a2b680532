// One seat in one match: from the hands to the server, and to the forecast.

/** @import { Table } from "../../../types.js" */
/** @import { Move, View } from "../lcd/types.js" */
import { startPrediction } from "../prediction/prediction.js";
import { openOutbox } from "./outbox.js";

/** An answer costs the room a version, so a socket is timed only this often. */
const TIMING_GAP_MS = 1000;
/** Timed at once, since the first is slowed by the page's own start. */
const FIRST_TRIPS = 3;

/** @param {Table<View, Move>} first @param {number} seat */
export function startDriver(first, seat) {
  let table = first;
  let timedAt = -Infinity;
  let owedTrips = FIRST_TRIPS;
  const prediction = startPrediction(seat);
  prediction.observe(table.room.view, performance.now());

  const outbox = openOutbox((held, isPress) => {
    const now = performance.now();
    const move = prediction.stamp(held, isPress, now);
    // Requests may overtake one another, so each waits for the last one's answer.
    if (table.link !== "live") return timeTrip(move, now);
    if (now - timedAt < TIMING_GAP_MS) table.steer(move);
    else timeTrip(move, now);
  });

  /** @param {Move} move @param {number} now */
  async function timeTrip(move, now) {
    timedAt = now;
    if (!(await table.steer(move, true))) return;
    prediction.timed(performance.now() - now);
    if (--owedTrips <= 0) return;
    timedAt = -Infinity;
    outbox.repeat();
  }

  function stop() {
    owedTrips = 0;
    outbox.drop();
  }

  /** @param {Table<View, Move>} next */
  function follow(next) {
    if (next.room.view !== table.room.view) prediction.observe(next.room.view, performance.now());
    table = next;
  }

  /** Not by the frame's own time, which need not be on the clock that times the link. */
  const forecast = () => prediction.forecast(performance.now());

  return { follow, post: outbox.post, stop, forecast };
}
