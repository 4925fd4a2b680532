// Whether the draft can be played. Only the server knows, so it is asked after each change.

/** @import { MapReply } from "../lobby/types.js" */
import { rerender } from "../../../model.js";
import { ask } from "../lobby/library.js";

const SETTLE_MS = 200;
const RETRY_MS = 2000;

/** @type {string[] | null} The rows last asked about. */
let asked = null;
/** @type {{ rows: string[], reply: MapReply } | null} */
let answer = null;
let timer = 0;

/**
 * For drawing. Until these rows are judged it gives the last verdict, which is then not `fresh`.
 * @param {string[]} rows
 */
export function verdictOn(rows) {
  if (rows !== asked) {
    asked = rows;
    clearTimeout(timer);
    timer = setTimeout(() => judge(rows), SETTLE_MS);
  }
  return { reply: answer?.reply, fresh: answer?.rows === rows };
}

/** @param {string[]} rows */
async function judge(rows) {
  const reply = await ask("/check", { body: { rows } });
  if (rows !== asked) return;
  answer = { rows, reply };
  if (!reply.ok) timer = setTimeout(askAgain, RETRY_MS);
  rerender();
}

/** By way of a render, so that a closed editor asks nothing. */
function askAgain() {
  asked = null;
  rerender();
}
