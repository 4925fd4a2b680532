// The TV's seat as a display in the room of the top match.

/** @import { Room, RoomEvent } from "../types.js" */
import { receive } from "../arrival.js";
import { model, once, update } from "../model.js";
import { connect } from "../net/connection.js";
import { randomId, request } from "../net/http.js";
import { seen } from "./watch.js";

const RESULT_SHOWN_MS = 4000;
const RETRY_MS = 3000;

/** @type {(ReturnType<typeof connect> & { code: string }) | undefined} */
let channel;
let stayUntil = 0;

export const wakeCamera = () => channel?.wake();

/** Move to the top match. While there is none, the last one's result stays. */
export function aimCamera() {
  const { tournament } = seen;
  if (tournament?.phase !== "RUNNING") return switchOff();
  const code = tournament.top?.room;
  if (!code || code === channel?.code || Date.now() < stayUntil) return;
  once("tune", () => tuneTo(code));
}

/** The old match stays on the screen unless the new one lets the TV in. @param {string} code */
async function tuneTo(code) {
  const body = { room: code, role: "display", requestId: randomId() };
  const { state, sessionToken } = await request("session/join", { body });
  if (!state || !sessionToken) {
    stayUntil = Date.now() + RETRY_MS;
    return false;
  }
  switchOff();
  const listener = { onRoom, onLink, onVoid };
  channel = { code, ...connect(code, sessionToken, listener) };
  update({ member: true });
  receive(state);
  return true;
}

/** @param {import("../types.js").Link} link */
const onLink = (link) => update({ link });

/** @param {Room} room @param {RoomEvent[]} [events] */
function onRoom(room, events) {
  if (room.result && !model.room?.result) stayUntil = Date.now() + RESULT_SHOWN_MS;
  receive(room, events);
}

function switchOff() {
  if (!channel) return;
  // A room with a result closes by itself, and may have done so already.
  if (!model.room?.result) request("session/leave", { body: { sessionToken: channel.token } });
  hangUp();
}

function onVoid() {
  stayUntil = 0;
  hangUp();
}

function hangUp() {
  channel?.close();
  channel = undefined;
  update({ member: false, room: null });
}
