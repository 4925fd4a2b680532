/** @import { Reply } from "../types.js" */
import { pause, request } from "./http.js";

const WAIT_S = 20;
const RETRY_MS = 2000;

/**
 * Long-poll until the returned function is called.
 * @param {string} query
 * @param {string} token
 * @param {(reply: Reply) => void} onReply
 */
export function startPolling(query, token, onReply) {
  let abort = new AbortController();
  let stopped = false;

  async function poll() {
    // Without a version the server answers at once, which also shows that it is there.
    let since = "";
    while (!stopped) {
      abort = new AbortController();
      const waitMs = since ? WAIT_S * 1000 : 0;
      const reply = await request(`state?${query}${since}`, { token, waitMs, abort });
      if (stopped) return;
      onReply(reply);
      since = reply.ok ? `&version=${reply.version}&wait=${WAIT_S}` : "";
      if (!reply.ok) await pause(RETRY_MS);
    }
  }

  poll();
  return () => {
    stopped = true;
    abort.abort();
  };
}
