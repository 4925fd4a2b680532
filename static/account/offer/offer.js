// Accounts as the table shows them: the ways to the account's page, and news of an ended session.

/** @import { Room } from "../../types.js" */
/** @import { Played, Tab } from "../types.js" */
import { root, route } from "../../address.js";
import { h } from "../../dom.js";
import { model, notify, rerender, update } from "../../model.js";
import { pause } from "../../net/http.js";
import { yourPlace } from "../../room.js";
import { card } from "../../screens/controls.js";
import { sessionToken } from "../../session.js";
import { accountToken, ask, me, wasEnded } from "../key.js";
import { notePast } from "../past.js";
import { sign, signed } from "../signs.js";
import { words } from "./words.js";

const RETRY_MS = 1500;

/**
 * The match whose result is shown, and what the account has of it: null if nothing.
 * @type {{ id: string, match?: Played | null }}
 */
let latest = { id: "" };

/** @param {string} [token] Of the room that this browser has just come to. */
export async function review(token) {
  if (accountToken()) {
    const { account } = await ask("account");
    if (account && !model.name) update({ name: account.name });
    if (accountToken() || !wasEnded()) return;
    notify(words("ended"));
  }
  notePast(token);
  rerender();
}

review(sessionToken());
document.addEventListener("visibilitychange", () => document.hidden || review());

/** It names the way back, so that an invitation outlasts signing in. @param {Tab} tab */
function address(tab) {
  const from = route().join("/");
  const query = from && `?from=${from}`;
  return `${root}account${query}#${tab}`;
}

/** @param {Tab} tab @param {string} label */
const link = (tab, label) => h("a.button", { href: address(tab) }, label);

const wayIn = () =>
  wasEnded() ? link("sign-in", words("signIn")) : link("register", words("register"));

/** In the bar of Join. */
export function pill() {
  const [tab, label] = accountToken()
    ? /** @type {const} */ (["profile", me()?.name ?? words("profile")])
    : /** @type {const} */ (["sign-in", words("signIn.short")]);
  const face = [sign("profile"), h("bdi", {}, label)];
  return !model.member && h("a.account-pill", { href: address(tab) }, face);
}

function standing() {
  if (wasEnded()) return h("p.obstacle", {}, words("ended"));
  const name = me()?.name;
  return h("p.hint", {}, accountToken() ? name && words("counts", { name }) : words("pitch"));
}

const links = () =>
  h(
    "div.pair",
    {},
    accountToken() ? link("profile", words("profile")) : wayIn(),
    link("leaders", words("leaders")),
  );

export const porch = () => card("account-porch", words("title"), standing(), links());

/** At a tournament's door. */
export const entryLine = () => h("div.account-offer", {}, standing(), !accountToken() && wayIn());

export const menuItem = () =>
  accountToken() ? link("profile", words("profile")) : link("sign-in", words("signIn"));

/** For those who played it. @param {Room} room */
export function afterMatch(room) {
  if (yourPlace(room) < 0) return null;
  if (!accountToken()) {
    const why = wasEnded() ? standing() : h("p.hint", {}, words("keep"));
    return h("div.account-offer", {}, why, wayIn());
  }
  if (latest.id !== room.gameId) findMatch(room.gameId);
  const line = h("p.hint", {}, latest.match !== undefined && fate(latest.match));
  return h("div.account-offer", {}, line, link("profile", words("profile")));
}

/** @param {Played | null} match */
function fate(match) {
  if (!match) return words("lost");
  const { ratingChange } = match;
  return ratingChange === null ? words("kept") : words("rated", { change: signed(ratingChange) });
}

/** The page may hear of the end before the account does. @param {string} id */
async function findMatch(id) {
  const sought = (latest = /** @type {typeof latest} */ ({ id }));
  for (const ms of [0, RETRY_MS]) {
    await pause(ms);
    const { matches } = await ask("account/history");
    sought.match = matches?.find((match) => match.id === id) ?? (ms && matches ? null : undefined);
    if (sought.match || !accountToken()) break;
  }
  rerender();
}

/** For a game's gallery. @param {string} game */
export async function ownMaps(game) {
  const maps = accountToken() ? (await ask("account/maps")).maps : null;
  const kind = /** @type {const} */ ("own");
  return maps?.filter((map) => map.game === game).map((map) => ({ ...map, kind }));
}
