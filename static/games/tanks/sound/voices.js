// The effects. Each takes its loudness, which is 1 for what concerns one's own tank.

import { noise, tone } from "../../../sound.js";

/** @param {number[]} pitches @param {number} volume @param {OscillatorType} wave */
function run(pitches, volume, wave, delay = 0) {
  pitches.forEach((from, index) =>
    tone({ from, seconds: 0.2, delay: delay + index * 0.07, volume, wave }),
  );
}

/** @satisfies {Record<string, (level: number) => void>} */
export const VOICES = {
  shot(level) {
    tone({ from: 980, to: 190, seconds: 0.16, volume: 0.17 * level, wave: "square" });
    noise({ seconds: 0.06, volume: 0.14 * level, cutoff: 4000 });
  },
  brick(level) {
    noise({ seconds: 0.22, volume: 0.4 * level, cutoff: 1900 });
    tone({ from: 260, to: 130, seconds: 0.1, volume: 0.16 * level, wave: "triangle" });
  },
  ricochet(level) {
    tone({ from: 1870, seconds: 0.2, volume: 0.16 * level, wave: "triangle" });
    tone({ from: 2790, to: 2600, seconds: 0.1, volume: 0.08 * level });
  },
  explosion(level) {
    noise({ seconds: 0.9, volume: 0.55 * level, cutoff: 1100 });
    tone({ from: 240, to: 45, seconds: 0.7, volume: 0.24 * level, wave: "sawtooth" });
  },
  arrival: (level) => run([440, 587, 880], 0.22 * level, "triangle"),
  point: (level) => run([880, 1175, 1397, 1760], 0.14 * level, "square", 0.12),
  second: (level) => tone({ from: 1175, seconds: 0.12, volume: 0.12 * level, wave: "square" }),
};
