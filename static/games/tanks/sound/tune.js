// Plays the march a little ahead, by the audio clock. The match's tick says where in it to be, so
// the phones in one room play the same bar, and the tune ends when the ticks do.

import { noise, speakers, tone } from "../../../sound.js";
import { TICK_MS } from "../lcd/field.js";
import { notesAt } from "./march.js";

const QUAVER_S = 0.2;
/** Longer than the gap between polls; no note begins later than this after a mute. */
const AHEAD_S = 0.35;
/** Ticks come unevenly, and the beat must not, so it follows them only when this far out. */
const DRIFT_S = 0.25;

export function createTune() {
  /** The audio clock's time at the match's first tick. */
  let origin = -Infinity;
  let booked = -Infinity;

  /** @param {number} tick */
  return (tick) => {
    const now = speakers()?.currentTime;
    if (now === undefined) return;
    const reckoned = now - (tick * TICK_MS) / 1000;
    if (Math.abs(reckoned - origin) > DRIFT_S) origin = reckoned;
    let quaver = Math.max(0, Math.ceil((Math.max(now, booked + QUAVER_S / 2) - origin) / QUAVER_S));
    for (; origin + quaver * QUAVER_S < now + AHEAD_S; quaver++) {
      booked = origin + quaver * QUAVER_S;
      play(quaver, booked - now);
    }
  };
}

/** @param {number} quaver @param {number} delay */
function play(quaver, delay) {
  const { lead, held, bass, drum } = notesAt(quaver);
  const seconds = (held + 0.6) * QUAVER_S;
  if (lead) tone({ from: lead, seconds, delay, volume: 0.035, wave: "square" });
  if (bass) tone({ from: bass, seconds: 2 * QUAVER_S, delay, volume: 0.09, wave: "triangle" });
  if (drum) noise({ seconds: 0.07, delay, volume: 0.03, cutoff: 7000 });
}
