// Keeps one tournament up to date by long polling, for a phone or the TV.

/** @import { Reply } from "../types.js" */
/** @import { Tournament, TournamentReply } from "./types.js" */
import { clockFace, secondsUntil } from "../clock.js";
import { refreshInfo } from "../directory.js";
import { model, update } from "../model.js";
import { pause, request } from "../net/http.js";

const WAIT_S = 20;
const RETRY_MS = 2000;
/** In a large class something changes all the time; changes this close come as one. */
const BREATH_MS = 200;
const LAST_MINUTE_S = 60;

export const seen = {
  code: "",
  /** The server's last word. */
  tournament: /** @type {Tournament | null} */ (null),
  /** Why the last poll failed, if it did. */
  trouble: /** @type {Reply | null} */ (null),
  /** When the tournament ends, by `Date.now()`. */
  deadline: 0,
};

let stop = () => {};

export const stopWatching = () => stop();

export const isUnknown = () => seen.trouble?.status === 404;

/** @param {string[]} steps After the code. */
export const tournamentPath = (...steps) =>
  ["tournaments", encodeURIComponent(seen.code), ...steps].join("/");

/**
 * Start afresh, in place of any earlier watch. It ends if the server knows no such tournament.
 * @param {string | undefined} token An entrant's. Polling with it is what counts as being there.
 * @param {(before: Tournament | null) => void} onReply
 */
export async function watch(token, onReply) {
  stop();
  let stopped = false;
  let abort = new AbortController();
  stop = () => {
    stopped = true;
    abort.abort();
  };
  // Without a version the server answers at once, which also shows that it is there.
  let since = "";
  while (!stopped) {
    abort = new AbortController();
    const waitMs = since ? WAIT_S * 1000 : 0;
    const reply = await request(tournamentPath() + since, { token, waitMs, abort });
    if (stopped) return;
    const before = seen.tournament;
    // The server may have been upgraded while it was out of reach.
    if (seen.trouble && reply.ok) refreshInfo();
    adopt(reply);
    onReply(before);
    if (isUnknown()) return;
    since = seen.trouble ? "" : `?version=${seen.tournament?.version}&wait=${WAIT_S}`;
    await pause(seen.trouble ? Math.max(RETRY_MS, (reply.retryAfter ?? 0) * 1000) : BREATH_MS);
  }
}

/** @param {TournamentReply} reply */
export function adopt(reply) {
  const { tournament } = reply;
  seen.trouble = reply.ok ? null : reply;
  seen.tournament = isUnknown() ? null : (tournament ?? seen.tournament);
  const { remainingMs } = tournament ?? reply;
  if (remainingMs !== undefined) seen.deadline = Date.now() + remainingMs;
  // In a match the light is the room's.
  update(model.member ? {} : { link: seen.trouble && !isUnknown() ? "offline" : "live" });
}

/** @param {Tournament} tournament */
export function timeLeft({ phase, paused, remainingMs }) {
  const runs = phase === "RUNNING" && !paused;
  const seconds = runs ? secondsUntil(seen.deadline) : Math.ceil(remainingMs / 1000);
  return { face: clockFace(seconds), urgent: runs && seconds <= LAST_MINUTE_S };
}

/** Call `tick` each time the clock's face changes. @param {() => void} tick */
export function everySecond(tick) {
  const left = seen.deadline - Date.now();
  setTimeout(
    () => {
      everySecond(tick);
      tick();
    },
    (left > 0 && left % 1000) || 1000,
  );
}
