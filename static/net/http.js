/** @import { Reply } from "../types.js" */
import { root } from "../address.js";
import { recall } from "../memory.js";

const TIMEOUT_MS = 6000;
const RETRY_MS = [500, 1000, 2000];

/** @type {Reply} */
export const NO_ANSWER = { ok: false, code: "NO_ANSWER", status: 0 };

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** An unguessable id. `crypto.randomUUID` does not exist on plain HTTP. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");

/**
 * One request. It never throws: whatever is not the server's own reply is `NO_ANSWER`.
 * @param {string} path
 * @param {{ token?: string | null, body?: object, waitMs?: number, abort?: AbortController }} options
 * @returns {Promise<Reply>}
 */
export async function request(
  path,
  { token, body, waitMs = 0, abort = new AbortController() } = {},
) {
  const account = body && recall("account");
  const timer = setTimeout(() => abort.abort(), waitMs + TIMEOUT_MS);
  try {
    const response = await fetch(`${root}api/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(account && { "Wardroom-Account": account }),
      },
      body: body && JSON.stringify(body),
      signal: abort.signal,
    });
    const reply = await response.json();
    return reply.code ? { ...reply, status: response.status } : NO_ANSWER;
  } catch {
    return NO_ANSWER;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Post until answered, a few times at most. `body` must be safe to repeat.
 * @param {string} path
 * @param {object} body
 * @param {string | null} [token]
 */
export async function post(path, body, token) {
  for (const ms of RETRY_MS) {
    const reply = await request(path, { body, token });
    if (reply.code !== NO_ANSWER.code) return reply;
    await pause(ms);
  }
  return request(path, { body, token });
}
