/** @import { Link, Reply, Room, RoomEvent } from "../types.js" */
import { NO_ANSWER, post, randomId, request } from "./http.js";
import { applyPatch } from "./patch.js";
import { startPolling } from "./polling.js";
import { openSocket } from "./socket.js";

const REDIAL_S = [1, 2, 5, 10];
const TOKEN_VOID = 4401;

/**
 * Keeps one member's room up to date: by socket while there is one, and by polling otherwise.
 * @param {string} code
 * @param {string} token
 * @param {object} listener
 * @param {(room: Room, events?: RoomEvent[]) => void} listener.onRoom Versions never go backwards.
 * @param {(link: Link, refusal?: Reply) => void} listener.onLink
 * @param {(wasLive?: boolean) => void} listener.onVoid The server does not know the token.
 */
export function connect(code, token, { onRoom, onLink, onVoid }) {
  const query = `room=${encodeURIComponent(code)}`;
  /** @type {Room | undefined} */
  let room;
  /** @type {ReturnType<typeof openSocket> | undefined} */
  let socket;
  /** @type {(() => void) | undefined} Set exactly while the socket is not live. */
  let stopPolling;
  let failures = 0;
  let redialTimer = 0;
  let closed = false;

  function dial() {
    clearTimeout(redialTimer);
    socket = openSocket(query, token, onFrame, onSocketLost);
  }

  function poll() {
    stopPolling?.();
    stopPolling = startPolling(query, token, (reply) => {
      if (reply.ok) onLink("polling");
      else onLink("offline", reply);
      onReply(reply);
    });
  }

  /** @param {any} frame */
  function onFrame({ type, version, state, patch, events }) {
    if (type === "state") {
      stopPolling?.();
      stopPolling = undefined;
      failures = 0;
      onLink("live");
      adopt(state);
    } else if (room && type === "update" && version === room.version + 1) {
      adopt({ ...applyPatch(room, patch), version }, events);
    } else if (room && version > room.version) {
      socket?.expectAnswer({ type: "sync" });
    }
  }

  /** @param {number} [closeCode] */
  function onSocketLost(closeCode) {
    socket = undefined;
    if (closeCode === TOKEN_VOID) return onVoid(!stopPolling);
    redialTimer = setTimeout(dial, REDIAL_S[Math.min(failures++, REDIAL_S.length - 1)] * 1000);
    if (stopPolling) return;
    onLink("connecting");
    poll();
  }

  /** @param {Reply} reply */
  function onReply(reply) {
    if (closed) return;
    if (reply.status === 401) onVoid();
    else if (reply.state) adopt(reply.state);
  }

  /** @param {Room} state @param {RoomEvent[]} [events] */
  function adopt(state, events) {
    if (room && state.version < room.version) return;
    room = state;
    onRoom(state, events);
  }

  const refresh = async () => onReply(await request(`state?${query}`, { token }));

  /**
   * Resolves once the room shows the command's effect. An answer that is lost is asked for again
   * under the same `commandId`, so nothing happens twice.
   * @param {string} type
   * @param {object} fields
   */
  async function send(type, fields) {
    const command = { ...fields, commandId: randomId() };
    let reply = socket && !stopPolling ? await socket.ask({ ...command, type }) : NO_ANSWER;
    if (reply.code === NO_ANSWER.code && !closed) {
      reply = await post(`game/${type}?${query}`, { ...command, sessionToken: token });
      onReply(reply);
    }
    if (!closed && (reply.version ?? 0) > (room?.version ?? 0)) await refresh();
    return reply;
  }

  /** A move that is never tried again. @param {object} fields @param {boolean} [answered] */
  function steer(fields, answered) {
    if (stopPolling) return request(`game/move?${query}`, { token, body: fields });
    const frame = { ...fields, type: "move" };
    if (answered) return socket?.ask({ ...frame, commandId: randomId() });
    socket?.expectAnswer(frame);
  }

  /** After sleep or a change of network, nothing that was open can be trusted. */
  function wake() {
    if (stopPolling) poll();
    else refresh();
    if (socket) socket.expectAnswer({ type: "ping" });
    else dial();
  }

  function close() {
    closed = true;
    clearTimeout(redialTimer);
    socket?.close();
    stopPolling?.();
  }

  dial();
  poll();
  return { token, send, steer, wake, close };
}
