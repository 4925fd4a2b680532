// Asking the administrator's routes, and keeping the desk up to date.

/** @import { Reply } from "../types.js" */
/** @import { Overview, Tournament } from "./types.js" */
import { refreshInfo } from "../directory.js";
import { refreshListing } from "../games/tanks/lobby/library.js";
import { model, notify, once } from "../model.js";
import { request } from "../net/http.js";
import { refusalText } from "../strings/language.js";
import { change, desk } from "./desk.js";
import en from "./en.js";
import { dropKey } from "./key.js";
import { words } from "./words.js";

let refreshes = 0;
let newestShown = 0;

/** @param {string} path Under `/api/`. @param {object} [body] @returns {Promise<Reply & Record<string, any>>} */
export async function ask(path, body) {
  const { token } = desk;
  const reply = await request(path, { token: token ?? undefined, body });
  if (reply.reason === "admin_only" && token === desk.token) dropKey("revoked");
  return reply;
}

/** @param {Reply} reply */
export function whyRefused(reply) {
  const key = `refusal.${reply.reason}`;
  return key in en ? words(/** @type {keyof typeof en} */ (key)) : refusalText(reply);
}

/** In the open dialog, whose top a small phone may have scrolled away. @param {Reply} reply */
export function complain(reply) {
  change({ complaint: whyRefused(reply) });
  document.querySelector(".dialog [role=alert]")?.scrollIntoView({ block: "nearest" });
}

/** Of two that overlap the later wins, or a slow poll would undo what an action just showed. */
export async function refresh() {
  if (!desk.token || desk.claiming) return;
  const serial = ++refreshes;
  const [overview, listed] = await Promise.all([
    ask("admin/overview"),
    desk.tab === "tournaments" ? ask("admin/tournaments") : null,
    desk.tab === "maps" && refreshListing(),
  ]);
  if (serial < newestShown || !desk.token) return;
  newestShown = serial;
  const failure = [overview, listed].find((reply) => reply && !reply.ok);
  // The address in a QR code changes with the Wi-Fi, and a server may come back as a new release.
  const showsAddress = desk.tab === "tournaments" || desk.tab === "access";
  if (!failure && (showsAddress || desk.outage || !model.info)) refreshInfo();
  change({
    outage: failure ? whyRefused(failure) : "",
    overview: overview.ok ? /** @type {Reply & Overview} */ (overview) : desk.overview,
    tournaments: /** @type {Tournament[]} */ (listed?.tournaments) ?? desk.tournaments,
  });
}

/**
 * Post, and show the outcome. A refusal is told in the open dialog, or else in a notice.
 * @param {string} path Under `/api/`.
 * @param {object} body
 * @returns {Promise<Record<string, any> | undefined>} The reply, if it was accepted.
 */
export async function act(path, body = {}) {
  /** @type {Record<string, any> | undefined} */
  let accepted;
  await once(path + JSON.stringify(body), async () => {
    const { dialog } = desk;
    change({ complaint: "" });
    const reply = await ask(path, body);
    if (reply.ok) {
      accepted = reply;
      await refresh();
    } else if (dialog && dialog === desk.dialog) complain(reply);
    else if (desk.token) notify(whyRefused(reply));
    return reply.ok;
  });
  return accepted;
}
