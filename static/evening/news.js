// Changes in the queue, in words and sounds.

/** @import { Room } from "../types.js" */
import { notify, say } from "../model.js";
import { placeInQueue } from "../room.js";
import { tone } from "../sound.js";
import { isNextUp } from "./queue.js";
import { words } from "./words.js";

const SUMMONS = [587, 784, 587, 784, 1175];
const BEAT_S = 0.11;

/** @param {Room} before @param {Room} room */
export function report(before, room) {
  const place = placeInQueue(room);
  if (placeInQueue(before) && room.you.seat !== null) return summon();
  if (before.you.seat !== null && place) return notify(words("news.rotated", { place }));
  if (isNextUp(room) && !isNextUp(before)) return say(words("queue.coming"));
  if (place && place !== placeInQueue(before)) return say(words("queue.place", { place }));
  const known = [...before.queue, ...before.seats];
  const newcomer = room.queue.find(({ id }) => !known.some((person) => person?.id === id));
  if (newcomer && room.you.seat !== null) say(words("news.queued", { name: newcomer.name }));
}

/** Whoever waits may have put the phone down. */
function summon() {
  notify(words("news.seated"));
  SUMMONS.forEach((from, beat) =>
    tone({ from, seconds: BEAT_S * 2, delay: beat * BEAT_S, wave: "triangle" }),
  );
}
