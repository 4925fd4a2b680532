// The account's token and whose it is, at the table and on the account's page alike.

/** @import { Account, AccountReply } from "./types.js" */
import { recall, remember } from "../memory.js";
import { model, rerender, update } from "../model.js";
import { request } from "../net/http.js";

/** `net/http.js` sends it along, so that whatever this browser joins counts for the account. */
const TOKEN_KEY = "account";
const ENDED_KEY = "account:ended";
/** A busy server may have other passwords to hash first. */
const PATIENCE_MS = 14000;

/** @type {{ token: string, account: Account } | null} */
let known = null;

export const accountToken = () => recall(TOKEN_KEY);

/** Null for a guest, and until the server has answered. Another tab may change the token. */
export const me = () => (known?.token === accountToken() ? known.account : null);

/** Whose session ended without this browser asking. It is told until someone signs in. */
export const wasEnded = () => Boolean(recall(ENDED_KEY));

/** @param {string} path Under `/api/`. @param {object} [body] @returns {Promise<AccountReply>} */
export async function ask(path, body) {
  const token = accountToken();
  /** @type {AccountReply} */
  const reply = await request(path, { token, body, waitMs: body ? PATIENCE_MS : 0 });
  if (!token || token !== accountToken()) return reply;
  if (reply.reason === "signed_out") dropKey({ elsewhere: true });
  else if (reply.account && !reply.accountToken) {
    known = { token, account: reply.account };
    rerender();
  }
  return reply;
}

/** @param {string} token @param {Account} account */
export function takeKey(token, account) {
  known = { token, account };
  remember(TOKEN_KEY, token);
  remember(ENDED_KEY, "");
  remember("name", account.name);
  update({ name: account.name });
}

/** Blank and not removed: `recall` would find the old value in an earlier entry of the history. */
export function dropKey({ elsewhere = false } = {}) {
  remember(TOKEN_KEY, "");
  remember(ENDED_KEY, elsewhere ? "yes" : "");
  if (!elsewhere) remember("name", "");
  update({ name: elsewhere ? model.name : "" });
}
