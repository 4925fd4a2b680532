// Sound is synthesised, so there is nothing to download.

import { recall, remember } from "./memory.js";

/** @type {AudioContext | undefined} */
let context;

export const muted = () => recall("muted") === "yes";

/** A suspended context would save its sounds up, and play them all at the next tap. */
export const speakers = () => (context?.state === "running" && !muted() ? context : undefined);

/** @param {boolean} silent */
export function mute(silent) {
  remember("muted", silent ? "yes" : "no");
  unlock();
}

/** Browsers let sound start only in a gesture, and iOS stops it again with the screen. */
function unlock() {
  try {
    if (muted()) return;
    const Context =
      Reflect.get(window, "AudioContext") ?? Reflect.get(window, "webkitAudioContext");
    context = context ?? /** @type {AudioContext} */ (new Context());
    if (context.state !== "running") context.resume().catch(() => {});
  } catch {
    // The game is playable in silence.
  }
}

for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, unlock, true);

/**
 * A note that glides between two frequencies, in hertz.
 * @param {import("./types.js").Tone} shape
 */
export function tone({ from, to = from, seconds = 0.15, delay = 0, volume = 0.2, wave = "sine" }) {
  play(seconds, delay, volume, (audio, start) => {
    const source = audio.createOscillator();
    source.type = wave;
    source.frequency.setValueAtTime(from, start);
    source.frequency.exponentialRampToValueAtTime(to, start + seconds);
    return [source, source];
  });
}

/**
 * A hiss or a rumble, with nothing above `cutoff` hertz.
 * @param {import("./types.js").Noise} shape
 */
export function noise({ seconds = 0.3, delay = 0, volume = 0.2, cutoff = 1000 }) {
  play(seconds, delay, volume, (audio) => {
    const source = audio.createBufferSource();
    const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
    const samples = buffer.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    source.buffer = buffer;
    const filter = audio.createBiquadFilter();
    filter.frequency.value = cutoff;
    source.connect(filter);
    return [source, filter];
  });
}

/**
 * @param {number} seconds
 * @param {number} delay
 * @param {number} volume
 * @param {(audio: AudioContext, start: number) => [AudioScheduledSourceNode, AudioNode]} build
 *   Gives a source and the last node of its chain.
 */
function play(seconds, delay, volume, build) {
  if (!context || !speakers()) return;
  try {
    const start = context.currentTime + delay;
    const [source, output] = build(context, start);
    const envelope = context.createGain();
    // At its default of 1, a source that starts between two samples would click.
    envelope.gain.value = 0;
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    output.connect(envelope);
    envelope.connect(context.destination);
    source.start(start);
    source.stop(start + seconds);
  } catch {
    // A lost sound must not cost a move.
  }
}
