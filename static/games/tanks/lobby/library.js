// The server's maps: their list, and the rows of those that have been looked at.

/** @import { Entry, Label, Listing, MapReply } from "./types.js" */
import { rerender } from "../../../model.js";
import { pause, request } from "../../../net/http.js";
import { accounts } from "../../../parts.js";
import { language } from "../../../strings/language.js";

const RETRY_MS = 3000;

/** @type {{ listing: Listing | null, own: Entry[], failure: MapReply | null }} */
export const library = { listing: null, own: [], failure: null };
/** @type {Map<string, MapReply["map"]>} By id, which always means the same rows. */
const fetched = new Map();
/** @type {Set<string>} Ids that were asked for and that the server no longer has. */
export const lost = new Set();
let listings = 0;

/**
 * @param {string} path Under the game's maps.
 * @param {Parameters<typeof request>[1]} [options]
 * @returns {Promise<MapReply>}
 */
export const ask = (path, options) => request(`games/tanks/maps${path}`, options);

/** @param {string} id */
export const fetchMap = (id) => ask(`/${encodeURIComponent(id)}`);

/** @param {Label} map */
export const titleOf = ({ name, titles }) => titles?.[language()] ?? name;

export async function refreshListing() {
  const serial = ++listings;
  const reply = await ask("");
  if (serial !== listings) return;
  const { maps, limit = 0 } = reply;
  if (maps) library.listing = { maps, limit };
  library.failure = maps ? null : reply;
  rerender();
}

/** The account's maps, which outlast their place in everyone's list. */
export async function refreshOwn() {
  library.own = (await accounts()?.ownMaps("tanks")) ?? [];
  rerender();
}

/** @param {string} id */
export const isOwn = (id) => library.own.some((map) => map.id === id);

/** For drawing: the map if it is here. If not, the page renders again when it comes. @param {string} id */
export function mapNow(id) {
  if (!fetched.has(id)) collect(id);
  return fetched.get(id);
}

/** @param {string} id */
async function collect(id) {
  fetched.set(id, undefined);
  const { map, status } = await fetchMap(id);
  if (map) fetched.set(id, map);
  else if (status === 404) lost.add(id);
  else {
    await pause(RETRY_MS);
    fetched.delete(id);
  }
  rerender();
}
