// Moves the phone into each match that the tournament gives it, and out again.

import { model } from "../model.js";
import { request } from "../net/http.js";
import { attach, detach } from "../session.js";
import { announcePairing } from "./news.js";
import { amendPass, pass } from "./pass.js";
import { seen, tournamentPath } from "./watch.js";

/** Unless the next match comes sooner. */
const RESULT_SHOWN_MS = 7000;
const RETRY_MS = 900;

/** The room whose match has ended here, though the tournament may not have heard yet. */
let playedOut = "";
/** When the match on the screen was first known to be over. */
let overAt = 0;
let askAgainAt = 0;

/** Safe to call at any time: it looks at how things stand, not at what has changed. */
export function reviewSeat() {
  const you = seen.tournament?.you;
  const due = you?.match?.room;
  if (model.room?.result) playedOut = model.code;
  const toPlay = due !== playedOut && due;
  if (toPlay && model.member && model.code === toPlay) overAt = 0;
  else if (toPlay) takeSeat();
  else if (!model.member) forgetRoom();
  else {
    overAt = overAt || Date.now();
    if (!you || Date.now() - overAt >= RESULT_SHOWN_MS) leaveTable();
  }
}

async function takeSeat() {
  if (Date.now() < askAgainAt) return;
  askAgainAt = Infinity;
  const { token } = pass();
  const { state, sessionToken } = await request(tournamentPath("seat"), { token, body: {} });
  askAgainAt = Date.now() + RETRY_MS;
  if (!state || !sessionToken || (model.member && model.code === state.room)) return;
  overAt = 0;
  amendPass({ room: state.room });
  attach(state.room, sessionToken, true);
  announcePairing();
}

export function leaveTable() {
  if (model.room?.result) playedOut = model.code;
  detach();
  forgetRoom();
}

/** A tab that has only just loaded, or is out of sight, does not know whether a match is on. */
function forgetRoom() {
  if (seen.tournament && !document.hidden && pass().room) amendPass({ room: undefined });
}
