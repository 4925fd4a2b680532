// Entering a tournament, staying in it, and taking a break.

/** @import { Tournament, TournamentReply } from "./types.js" */
import { loadGame } from "../games/catalogue.js";
import { remember } from "../memory.js";
import { model, notify, once, rerender } from "../model.js";
import { NO_ANSWER, post, randomId, request } from "../net/http.js";
import { refusalText, t } from "../strings/language.js";
import { announce } from "./news.js";
import { amendPass, pass } from "./pass.js";
import { reviewSeat } from "./seat.js";
import { adopt, isUnknown, seen, stopWatching, tournamentPath, watch } from "./watch.js";
import { words } from "./words.js";

/** The token that the watch carries. Another tab may have entered since. @type {string | undefined} */
let token;
let removed = false;
/** An entry that got no answer may have happened, so trying it again repeats its id. */
let unanswered = { name: "", requestId: "" };

export const wasRemoved = () => removed;

/** Whoever has put the phone away between matches stops polling, and so is not paired. */
export function attend() {
  token = pass().token;
  if (isOutOfSight()) stopWatching();
  else watch(token, onReply);
}

const isOutOfSight = () => document.hidden && seen.tournament && !seen.tournament.you?.match;

/** @param {Tournament | null} before */
function onReply(before) {
  const { tournament, trouble } = seen;
  if (token && (trouble ? trouble.status === 401 : !tournament?.you)) return giveUpPlace();
  if (isUnknown()) amendPass({ token: undefined });
  if (tournament?.you) loadGame(tournament.game);
  if (before && tournament) announce(before, tournament);
  reviewSeat();
  if (isOutOfSight()) stopWatching();
}

function giveUpPlace() {
  removed = true;
  if (pass().token === token) amendPass({ token: undefined });
  seen.tournament = seen.tournament && { ...seen.tournament, you: null };
  reviewSeat();
  attend();
  rerender();
}

export function enter() {
  const name = model.name.trim();
  if (pass().token) return attend();
  if (!name) {
    notify(t("join.nameless"));
    return document.getElementById("name")?.focus();
  }
  once("enter", async () => {
    if (unanswered.name !== name) unanswered = { name, requestId: randomId() };
    /** @type {TournamentReply} */
    const reply = await post(tournamentPath("enter"), unanswered);
    if (reply.code !== NO_ANSWER.code) unanswered.name = "";
    if (!reply.entrantToken) return refused(reply);
    removed = false;
    remember("name", name);
    amendPass({ token: reply.entrantToken });
    attend();
    adopt(reply);
    return true;
  });
}

/** Take a break, or come back. @param {boolean} on */
export function rest(on) {
  return once("rest", async () => {
    const reply = await request(tournamentPath("rest"), { token, body: { on } });
    return reply.ok || refused(reply);
  });
}

/** @param {TournamentReply} reply */
function refused(reply) {
  const { reason } = reply;
  const isOwn = reason === "tournament_over" || reason === "tournament_full";
  notify(isOwn ? words(`refusal.${reason}`) : refusalText(reply));
  return false;
}
