// A TV that came to a tournament by itself goes back by itself.

import { root } from "../address.js";
import { model } from "../model.js";
import { isUnknown, seen } from "./watch.js";

const PODIUM_SHOWN_MS = 3 * 60 * 1000;

/** @type {Set<string>} Open tournaments that began before this one, which must not cut it short. */
const older = new Set();
let finishedAt = 0;

export function goBackWhenDone() {
  if (seen.tournament?.phase === "FINISHED") finishedAt = finishedAt || Date.now();
  const seenEnough = finishedAt > 0 && Date.now() - finishedAt >= PODIUM_SHOWN_MS;
  if (seenEnough || isUnknown() || newerHasOpened()) location.replace(`${root}tv`);
}

function newerHasOpened() {
  const newestFirst = model.info?.tournaments.map(({ code }) => code) ?? [];
  const own = newestFirst.indexOf(seen.code);
  if (own >= 0) newestFirst.slice(own).forEach((code) => older.add(code));
  return newestFirst.some((code) => !older.has(code));
}
