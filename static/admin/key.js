// The administrator's token: getting it for a one-time link, and giving it up.

/** @import { Reply } from "../types.js" */
/** @import { Barrier } from "./types.js" */
import { recall, remember } from "../memory.js";
import { pause, randomId, request } from "../net/http.js";
import { refusalText } from "../strings/language.js";
import { change, desk, TOKEN_KEY } from "./desk.js";

const RETRY_MS = 2000;

/** The ticket leaves the address at once, so that a projector or a shared link does not show it. */
export async function claimFromLink() {
  const ticket = location.hash.slice(1);
  if (!ticket) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  change({ claiming: true });
  const token = await exchange(ticket);
  if (token) remember(TOKEN_KEY, token);
  // Opening one's own link twice must not shut one out.
  change({ claiming: false, outage: "", barrier: "used", token: token ?? recall(TOKEN_KEY) });
}

/** Only this tab still has the ticket, so it asks until it gets a yes or a no. @param {string} ticket */
async function exchange(ticket) {
  const body = { ticket, requestId: randomId() };
  for (;;) {
    /** @type {Reply & { adminToken?: string }} */
    const reply = await request("admin/claim", { body });
    if (reply.ok || reply.status === 400 || reply.status === 401) return reply.adminToken;
    change({ outage: refusalText(reply) });
    await pause(RETRY_MS);
  }
}

/** @param {Barrier} barrier */
export function dropKey(barrier) {
  // Another tab may have claimed a new link since.
  if (recall(TOKEN_KEY) === desk.token) remember(TOKEN_KEY, null);
  const token = recall(TOKEN_KEY);
  change({ token, barrier, overview: null, tournaments: null, dialog: null, outage: "" });
}
