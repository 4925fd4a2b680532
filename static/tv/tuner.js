// The TV's membership: it joins rooms as a display, and leaves them, with nobody at the controls.

/** @import { Listing, Reply, Room, RoomEvent } from "../types.js" */
import { root, tidyCode } from "../address.js";
import { receive } from "../arrival.js";
import { refreshInfo } from "../directory.js";
import { recall, remember } from "../memory.js";
import { model, once, update } from "../model.js";
import { connect } from "../net/connection.js";
import { post, randomId, request } from "../net/http.js";
import { pickRoom } from "./programme.js";

const RESULT_SHOWN_MS = 20000;
const SHUNNED_MS = 15000;

/** The room of `/tv?room=CODE`, or empty for a TV that follows the action. */
export const fixedRoom = tidyCode(new URLSearchParams(location.search).get("room") ?? "");
/** Not a player's key, since the host may play in another tab. */
const MEMORY = `tv:${fixedRoom}`;

/** @type {(ReturnType<typeof connect> & { code: string }) | undefined} */
let channel;
let stayUntil = 0;
/** @type {Map<string, number>} Rooms that refused the TV, and when to ask them again. */
const shunned = new Map();

export function resume() {
  const [code, token] = recall(MEMORY)?.split(" ") ?? [];
  if (token) attach(code, token);
}

/** Look at the rooms, and move if there is reason to. */
export async function review() {
  await refreshInfo();
  if (!model.info) return;
  const { rooms, tournaments } = model.info;
  if (fixedRoom) return approach(rooms.find(({ room }) => room === fixedRoom));
  if (tournaments[0]) return toTournament(tournaments[0].code);
  if (channel && Date.now() < stayUntil) return;
  const code = pickRoom(
    rooms.filter(({ room }) => !isShunned(room)),
    channel?.code,
  );
  if (code && code !== channel?.code) await tuneTo(code);
}

/** Its board comes back here once the podium has been shown. @param {string} code */
async function toTournament(code) {
  if (channel) await request("session/leave", { body: { sessionToken: channel.token } });
  location.replace(`${root}tv?tournament=${code}&follow`);
}

export function wake() {
  channel?.wake();
  review();
}

/** @param {string} code */
const isShunned = (code) => Date.now() < (shunned.get(code) ?? 0);

/** A PIN is tried only when someone types it, as wrong ones are slowed. @param {Listing} [listing] */
async function approach(listing) {
  if (channel) return;
  const lockedRoom = listing?.locked && listing.watchable ? fixedRoom : "";
  if (lockedRoom !== model.lockedRoom) {
    update({ lockedRoom, obstacle: null });
    document.getElementById("pin")?.focus();
  }
  if (!listing) update({ obstacle: { ok: false, code: "NO_SUCH_ROOM" } });
  else if (!listing.watchable) update({ obstacle: { ok: false, code: "no_spectators" } });
  else if (!lockedRoom && !isShunned(fixedRoom)) await tuneTo(fixedRoom);
}

/** The old room stays on the screen unless the new one lets the TV in. @param {string} code @param {string} [pin] */
export function tuneTo(code, pin) {
  return once("tune", async () => {
    const reply = await post("session/join", {
      room: code,
      role: "display",
      pin,
      requestId: randomId(),
    });
    const { state, sessionToken } = reply;
    if (!state || !sessionToken) return refused(code, reply);
    const old = channel?.token;
    remember(MEMORY, `${code} ${sessionToken}`);
    attach(code, sessionToken);
    onRoom(state);
    if (old) request("session/leave", { body: { sessionToken: old } });
    return true;
  });
}

/** @param {string} code @param {Reply} obstacle */
function refused(code, obstacle) {
  shunned.set(code, Date.now() + SHUNNED_MS);
  update({ obstacle });
  return false;
}

/** @param {string} code @param {string} token */
function attach(code, token) {
  channel?.close();
  stayUntil = 0;
  channel = {
    code,
    ...connect(code, token, { onRoom, onLink: (link) => update({ link }), onVoid }),
  };
  update({ member: true, room: null, obstacle: null, lockedRoom: "", pin: "", passing: [] });
}

/** @param {Room} room @param {RoomEvent[]} [events] */
function onRoom(room, events) {
  if (room.result && model.room && !model.room.result) stayUntil = Date.now() + RESULT_SHOWN_MS;
  receive(room, events);
}

function onVoid() {
  channel?.close();
  channel = undefined;
  remember(MEMORY, null);
  update({ member: false, room: null });
  review();
}
