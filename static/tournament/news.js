// A player's fortunes in words, for the screen and for a screen reader.

/** @import { Played, Tournament, You } from "./types.js" */
import { model, say } from "../model.js";
import { tone } from "../sound.js";
import { seen } from "./watch.js";
import { words } from "./words.js";

const CALL = [523, 784, 1047];

/** @param {Tournament} tournament @param {You} you */
export const placeText = ({ standings }, { rank, points }) =>
  `${words("place", { rank, of: standings.length })} · ${words("points", { count: points })}`;

/** @param {Played} played */
export function lastText({ outcome, forfeit, opponent }) {
  const byForfeit = forfeit && (outcome === "win" || outcome === "loss");
  return words(byForfeit ? `last.${outcome}.forfeit` : `last.${outcome}`, { name: opponent });
}

/** @param {Tournament} tournament */
function stageOf({ phase, paused, pairing, you }) {
  if (phase === "FINISHED") return "over";
  if (you?.match) return "paired";
  if (phase === "RUNNING" && !pairing) return "closing";
  if (you?.status === "resting") return "resting";
  if (phase === "GATHERING") return "gathering";
  return paused ? "paused" : "seeking";
}

/** What this player is waiting for: a title, and a line under it. @param {Tournament} tournament */
export function situation(tournament) {
  const name = stageOf(tournament);
  const opponent = tournament.you?.match?.opponent ?? "";
  return { name, title: words(`now.${name}`), line: words(`now.${name}.line`, { opponent }) };
}

/** A match speaks for itself. @param {Tournament} before @param {Tournament} tournament */
export function announce(before, tournament) {
  const { name, title } = situation(tournament);
  const { you } = tournament;
  if (!you || model.member || name === situation(before).name) return;
  say(name === "over" ? `${title}. ${placeText(tournament, you)}` : title);
}

/** Whoever waits is seldom looking at the phone. */
export function announcePairing() {
  const opponent = seen.tournament?.you?.match?.opponent;
  if (opponent) say(words("now.paired.line", { opponent }));
  CALL.forEach((from, index) => tone({ from, seconds: 0.3, delay: index * 0.12 }));
}
