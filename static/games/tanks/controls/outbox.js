// Sends the controls when they change, and again while they are held.

/** @import { Move } from "../lcd/types.js" */
import { alike, IDLE } from "./hands.js";

/** The server lets them lapse after a second. */
const REPEAT_MS = 400;
/** At most 8 + 30 in any second, which leaves some of the server's 50 for chat. */
const BURST = 8;
const GAP_MS = 1000 / 30;
const MOST_WAITING = 4;

/** @param {Move} before @param {Move} held */
const isPress = (before, { drive, fire }) =>
  (drive !== null && drive !== before.drive) || (fire && !before.fire);

/**
 * Whether `last` is a mere release, which `held` says too.
 * @param {Move} before
 * @param {Move} last
 * @param {Move} held
 */
const isCovered = (before, last, held) =>
  !isPress(before, last) && isPress(before, held) === isPress(last, held);

/**
 * @param {(held: Move, isPress: boolean) => Promise<unknown> | void} send If it gives a promise,
 *   nothing more is sent until that settles.
 */
export function openOutbox(send) {
  /** @type {Move[]} */
  let waiting = [];
  let sent = IDLE;
  let inFlight = false;
  /** When the allowance for a burst will be whole again. */
  let restedAt = 0;
  let timer = 0;

  async function flush() {
    clearTimeout(timer);
    if (inFlight) return;
    const now = performance.now();
    const wait = restedAt - now - (BURST - 1) * GAP_MS;
    if (wait > 0) {
      timer = setTimeout(flush, Math.ceil(wait));
      return;
    }
    restedAt = Math.max(restedAt, now) + GAP_MS;
    const before = sent;
    sent = waiting.shift() ?? sent;
    const answer = send(sent, isPress(before, sent));
    if (answer) {
      inFlight = true;
      await answer;
      inFlight = false;
    }
    if (waiting.length) flush();
    else if (!alike(sent, IDLE)) timer = setTimeout(flush, now + REPEAT_MS - performance.now());
  }

  /** A backlog would steer the tank long after the thumb. Releases go first, so taps survive. */
  function thin() {
    const older = waiting.slice(0, -1);
    const release = older.findIndex((held, at) => !isPress(waiting[at - 1] ?? sent, held));
    waiting.splice(Math.max(release, 0), 1);
  }

  return {
    /** @param {Move} held */
    post(held) {
      const [last, before = sent] = [...waiting].reverse();
      if (last && isCovered(before, last, held)) waiting.pop();
      if (waiting.push(held) > MOST_WAITING) thin();
      flush();
    },
    repeat: flush,
    /** Sends nothing more until the next `post`. */
    drop() {
      clearTimeout(timer);
      [waiting, sent] = [[], IDLE];
    },
  };
}
