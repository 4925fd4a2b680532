/** @import { Reply } from "../types.js" */
import { root } from "../address.js";
import { NO_ANSWER } from "./http.js";

const PING_EVERY_MS = 10000;
const PATIENCE_MS = 5000;

/**
 * One socket, from hello until it closes or leaves a question unanswered: a socket can be dead
 * for minutes before the browser says so.
 * @param {string} query
 * @param {string} sessionToken
 * @param {(frame: any) => void} onFrame Every frame but the answers to commands.
 * @param {(code?: number) => void} onLost Called once, unless `close` comes first.
 */
export function openSocket(query, sessionToken, onFrame, onLost) {
  const socket = new WebSocket(`${root.href.replace(/^http/, "ws")}ws?${query}`);
  /** @type {Map<string, (reply: Reply) => void>} */
  const askers = new Map();
  const heartbeat = setInterval(() => expectAnswer({ type: "ping" }), PING_EVERY_MS);
  let silence = setTimeout(lose, PATIENCE_MS);

  socket.onopen = () => expectAnswer({ type: "hello", sessionToken });
  socket.onclose = ({ code }) => lose(code);
  socket.onmessage = ({ data }) => {
    clearTimeout(silence);
    silence = 0;
    const frame = JSON.parse(data);
    const answer = askers.get(frame.commandId);
    if (answer) answer({ ok: frame.type === "ack", code: "OK", ...frame });
    else onFrame(frame);
  };

  /** @param {object} frame */
  function expectAnswer(frame) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(frame));
    if (!silence) silence = setTimeout(lose, PATIENCE_MS);
  }

  /** @param {{ type: string, commandId: string }} command @returns {Promise<Reply>} */
  function ask(command) {
    return new Promise((resolve) => {
      const timer = setTimeout(answer, PATIENCE_MS, NO_ANSWER);
      /** @param {Reply} reply */
      function answer(reply) {
        clearTimeout(timer);
        askers.delete(command.commandId);
        resolve(reply);
      }
      askers.set(command.commandId, answer);
      expectAnswer(command);
    });
  }

  function close() {
    clearInterval(heartbeat);
    clearTimeout(silence);
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    askers.forEach((answer) => answer(NO_ANSWER));
  }

  /** @param {number} [code] */
  function lose(code) {
    close();
    onLost(code);
  }

  return { expectAnswer, ask, close };
}
