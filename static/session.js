// Entering a room, commanding it, and leaving it.

/** @import { Link, Reply, Room, RoomEvent, Table } from "./types.js" */
import { roomUrl, root, tidyCode } from "./address.js";
import { receive } from "./arrival.js";
import { refreshInfo } from "./directory.js";
import { loadedGame } from "./games/catalogue.js";
import { recall, remember } from "./memory.js";
import { model, notify, once, update } from "./model.js";
import { connect } from "./net/connection.js";
import { NO_ANSWER, post, randomId, request } from "./net/http.js";
import { accounts, result, sheets } from "./parts.js";
import { refusalText, t } from "./strings/language.js";
import { markRead } from "./talk.js";
import { forgetTenancy, mayHaveMoved, noteSeat, noteStillHere } from "./tenancy.js";

/** After this many moves, what the match's end needs is fetched ahead. */
const WELL_UNDER_WAY = 30;

/** @type {ReturnType<typeof connect> | undefined} */
let connection;
/** An entry that got no answer may have happened, so trying it again repeats its id. */
let unanswered = { entry: "", requestId: "" };

/** @param {string} code */
const tokenKey = (code) => `token:${code}`;

/** @param {string} code */
export const belongsTo = (code) => Boolean(recall(tokenKey(code)));

/** Go back to the seat that this browser holds in a room, if it holds one. @param {string} code */
export function resume(code) {
  const token = recall(tokenKey(code));
  if (token) attach(code, token);
  return Boolean(token);
}

export const sessionToken = () => connection?.token;

/** @param {string} code @param {"spectator"} [role] Left out: a seat if one is free. */
export async function join(code, role) {
  if (resume(code)) return;
  if (model.info?.tournaments.some((one) => one.code === code)) {
    return location.assign(`${root}t/${code}`);
  }
  const { name, pin } = model;
  const joined = await enter("session/join", { room: code, role, name, pin: pin || undefined });
  const { room } = model;
  if (joined && !role && room?.you.seat === null) sheets.load().then((it) => it?.offerQueue(room));
}

/** @param {string} game */
export const openRoom = (game) => enter("rooms", { game, name: model.name });

/** Take over a place from another device, unless that would orphan a seat. @param {string} transferCode */
export async function claim(transferCode) {
  const token = recall(tokenKey(tidyCode(transferCode.replace(/[\s-]/g, "").slice(0, -6))));
  const held = token && (await request("state", { token })).state;
  if (held && held.you.seat !== null) return notify(t("join.seated"));
  await enter("session/claim", { transferCode });
}

/** @param {string} path @param {Record<string, string | undefined>} body */
function enter(path, body) {
  return once("enter", async () => {
    const entry = JSON.stringify(body);
    if (unanswered.entry !== entry) unanswered = { entry, requestId: randomId() };
    const key = path === "rooms" ? recall("admin") : null;
    const reply = await post(path, { ...body, requestId: unanswered.requestId }, key);
    if (reply.code !== NO_ANSWER.code) unanswered.entry = "";
    if (body.room && (reply.code === "WRONG_PIN" || reply.reason === "guessing")) {
      update({ lockedRoom: body.room });
      document.getElementById("pin")?.focus();
    }
    const { state, sessionToken: token } = reply;
    if (!state || !token) return accepted(reply);
    remember("name", state.you.name);
    forgetTenancy(state.room);
    remember(tokenKey(state.room), token);
    attach(state.room, token);
    update({ name: state.you.name });
    markRead(state);
    onRoom(state);
    return true;
  });
}

/** @param {string} code @param {string} token @param {boolean} [booked] By a tournament, whose address stays. */
export function attach(code, token, booked) {
  connection?.close();
  connection = connect(code, token, { onRoom, onLink, onVoid: detach });
  accounts()?.review(token);
  if (!booked) {
    remember("room", code);
    if (location.href !== roomUrl(code)) history.replaceState(history.state, "", roomUrl(code));
  }
  update({
    code,
    member: true,
    room: null,
    link: "connecting",
    readUpTo: Number(recall(`read:${code}`)),
    dialog: null,
    obstacle: null,
    notice: "",
    lockedRoom: "",
    typedCode: "",
    pin: "",
  });
}

/** @param {boolean} [sentOut] The token ended while this tab was listening, so not of old age. */
export function detach(sentOut) {
  if (!connection) return;
  const byOthers = sentOut && recall("left") !== model.room?.you.id;
  const cause = model.room?.tournament ? "played" : "expelled";
  const reason = mayHaveMoved() ? "moved" : byOthers ? cause : undefined;
  // Another tab may have joined afresh since.
  if (recall(tokenKey(model.code)) === connection.token) forgetTenancy(model.code);
  connection.close();
  connection = undefined;
  const obstacle = model.pending.includes("leave")
    ? null
    : { ok: false, code: "UNAUTHORIZED", reason };
  const spoken = { serial: 0, text: "" };
  update({
    member: false,
    room: null,
    dialog: null,
    notice: "",
    pin: "",
    passing: [],
    obstacle,
    spoken,
  });
  refreshInfo();
}

/** @param {Link} link */
const isReachable = (link) => link === "live" || link === "polling";

/** @param {Link} link @param {Reply} [refusal] */
function onLink(link, refusal) {
  // The server may have been upgraded, or have moved, while it was out of reach.
  if (isReachable(link) && !isReachable(model.link)) refreshInfo();
  update({ link, obstacle: refusal ?? null });
}

/** @param {Room} room @param {RoomEvent[]} [events] */
function onRoom(room, events) {
  const before = model.room;
  receive(room, events);
  noteSeat(before, room);
  noteStillHere();
  if (room.result) result.load().then((part) => part?.archive(room));
  if (room.ply >= WELL_UNDER_WAY) [result, sheets].forEach((part) => part.now());
}

/** @param {Reply} reply */
function accepted(reply) {
  const game = loadedGame(model.room?.game ?? "");
  if (!reply.ok) notify(game?.label?.(`refusal.${reply.reason}`) ?? refusalText(reply));
  return reply.ok;
}

/** A command whose reply is the caller's to read. @param {string} name @param {object} fields */
export const send = (name, fields) =>
  connection?.send(name, { gameId: model.room?.gameId, ...fields });

/** @type {Table["steer"]} */
export const steer = async (move, answered) =>
  Boolean((await connection?.steer({ gameId: model.room?.gameId, move }, answered))?.ok);

/**
 * Resolves to whether the server accepted. A refusal has then been shown.
 * @param {string} name
 * @param {object} fields
 */
export function command(name, fields = {}) {
  return once(name + JSON.stringify(fields), async () => {
    const reply = await send(name, fields);
    return reply && connection ? accepted(reply) : false;
  });
}

export function leave() {
  remember("left", model.room?.you.id ?? null); // for this browser's other tabs
  return once("leave", async () => {
    const reply = await post("session/leave", { sessionToken: connection?.token });
    const gone = reply.status === 401 || accepted(reply);
    if (gone) detach();
    return gone;
  });
}

export function wake() {
  if (connection) connection.wake();
  else refreshInfo();
}
