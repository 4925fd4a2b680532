// Fetching what the open tab shows, and moving between tabs.

/** @import { Reply } from "../types.js" */
/** @import { AccountReply, Folio } from "./types.js" */
import { refreshInfo } from "../directory.js";
import { model, once } from "../model.js";
import { refusalText } from "../strings/language.js";
import en from "./en.js";
import { blankFolio, change, folio, openGame, openTab } from "./folio.js";
import { accountToken, ask } from "./key.js";
import { words } from "./words.js";

const RETRY_MS = 3000;

let refreshes = 0;
/** The token that the folio's contents belong to. */
let holder = accountToken();

/** @param {Reply} reply */
export function whyRefused(reply) {
  const key = /** @type {keyof typeof en} */ (`refusal.${reply.reason}`);
  return key in en ? words(key, { count: Math.ceil(reply.retryAfter ?? 1) }) : refusalText(reply);
}

/** Before each render: another tab or the server may have changed who is signed in. */
export function followHolder() {
  if (holder === accountToken()) return;
  holder = accountToken();
  Object.assign(folio, blankFolio());
  queueMicrotask(refresh);
}

/** In place of this entry of the history, so that Back leads to the game. @param {string} place */
export function go(place) {
  history.replaceState(history.state, "", `#${place}`);
  change({ fault: null, failure: null });
  refresh();
}

export async function refresh() {
  const serial = ++refreshes;
  if (!model.info) await refreshInfo();
  if (!model.info) return refreshLater(serial);
  if (!model.info.accounts) return;
  const [own, [reply, found]] = await Promise.all([accountToken() && ask("account"), fetchTab()]);
  if (serial !== refreshes) return;
  const failure = [own, reply].find((one) => one && !one.ok) || null;
  change({ ...found, failure });
  if (failure && (!failure.status || failure.status >= 500)) refreshLater(serial);
}

/** A server that restarts is soon back. A hidden tab asks when it is shown. @param {number} serial */
function refreshLater(serial) {
  setTimeout(() => serial === refreshes && !document.hidden && refresh(), RETRY_MS);
}

/** @returns {Promise<[AccountReply | null, Partial<Folio>]>} */
async function fetchTab() {
  const [tab, game] = [openTab(), openGame()];
  if (tab === "history") {
    const reply = await ask("account/history");
    const { matches, next = null } = reply;
    // Older pages that have been fetched stay, unless a match has come on top of them.
    const isNews = matches && matches[0]?.id !== folio.log?.matches[0]?.id;
    return [reply, matches && (isNews || !folio.log) ? { log: { matches, next } } : {}];
  }
  if (tab === "maps") {
    const reply = await ask("account/maps");
    const { maps, limit = 0 } = reply;
    return [reply, maps ? { shelf: { maps, limit } } : {}];
  }
  if (tab !== "leaders") return [null, {}];
  const reply = await ask(`leaderboard/${game}`);
  const { leaders, ratedToBeListed = 0 } = reply;
  const boards = leaders && { ...folio.boards, [game]: { leaders, ratedToBeListed } };
  return [reply, boards ? { boards } : {}];
}

export const fetchOlder = () =>
  once("older", async () => {
    const { log } = folio;
    const reply = await ask(`account/history?before=${log?.next}`);
    const { matches, next = null } = reply;
    if (!log || log !== folio.log) return false;
    if (matches) change({ log: { matches: [...log.matches, ...matches], next }, failure: null });
    else change({ failure: reply });
    return reply.ok;
  });
