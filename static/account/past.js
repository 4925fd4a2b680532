// The tokens that this browser has had. They prove to the server which matches and maps are its own.

import { root } from "../address.js";
import { recall, remember } from "../memory.js";
import { request } from "../net/http.js";
import { forgetTenancy } from "../tenancy.js";

const KEY = "account:past";
const ENTRIES_KEY = "entries";
/** As many as the server takes at once. */
const KEPT = 100;

/** @param {string} key @returns {any[]} */
function listAt(key) {
  try {
    return JSON.parse(recall(key) ?? "[]").filter(Boolean);
  } catch {
    return [];
  }
}

/** The codes of the rooms that this browser is a member of. */
export function heldRooms() {
  const prefix = `wardroom:${root.pathname}:token:`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** Those in use first, then the newest. @returns {string[]} */
export function pastTokens() {
  const held = heldRooms().map((code) => recall(`token:${code}`));
  const entered = listAt(ENTRIES_KEY).map(({ token }) => token);
  const all = [...entered, ...held, ...listAt(KEY)].filter((token) => typeof token === "string");
  return [...new Set(all)].slice(0, KEPT);
}

/** Leaving a room forgets its token, so a guest's is noted on the way in. @param {string} [token] */
export function notePast(token) {
  const all = new Set([...(token ? [token] : []), ...pastTokens()]);
  remember(KEY, JSON.stringify([...all].slice(0, KEPT)));
}

export const forgetPast = () => remember(KEY, "[]");

export const holdsPlaces = () => heldRooms().length + listAt(ENTRIES_KEY).length > 0;

/** Or the next person at this device would play on in the account's name. */
export async function givePlacesUp() {
  const leaving = heldRooms().map((code) => {
    const body = { sessionToken: recall(`token:${code}`) };
    forgetTenancy(code);
    return request("session/leave", { body });
  });
  remember(ENTRIES_KEY, "[]");
  await Promise.all(leaving);
}
