// One's own tank, run a little ahead of the server so that it answers at once. Nothing in this
// folder touches the page, the network or a clock.

/** @import { Forecast, Move, View } from "../lcd/types.js" */
import { startReckoning } from "./reckoning.js";
import { startSteadier } from "./steadier.js";
import { startTempo } from "./tempo.js";

/** @param {number} seat */
export function startPrediction(seat) {
  const reckoning = startReckoning(seat);
  const tempo = startTempo();
  const steady = startSteadier();

  return {
    /** @param {View} view @param {number} now */
    observe(view, now) {
      tempo.heard(view.tick, now);
      reckoning.observe(view);
    },

    timed: tempo.timed,

    /** The move to send now. @param {Move} held @param {boolean} isPress @param {number} now */
    stamp(held, isPress, now) {
      const move = { ...held, tick: tempo.stamp(now, isPress) };
      reckoning.note(move);
      return move;
    },

    /** @param {number} now @returns {Forecast | null} */
    forecast(now) {
      const moment = reckoning.momentAt(tempo.showing(now));
      if (!moment?.tank.alive) return null;
      const { x, y, dir } = steady(moment.tank, now);
      // A shot at point-blank range never flies, yet must be seen and heard.
      return { x, y, dir, bullet: moment.bullet ?? moment.shot ?? null };
    },
  };
}
