// The server's maps: their list, and the rows of those that have been looked at.

/** @import { Label, Listing, MapReply } from "./types.js" */
import { rerender } from "../../../model.js";
import { request } from "../../../net/http.js";
import { language } from "../../../strings/language.js";

const RETRY_MS = 3000;

/** @type {{ listing: Listing | null, failure: MapReply | null }} */
export const library = { listing: null, failure: null };
/** @type {Map<string, string[] | "coming" | "gone">} By id. */
const pictures = new Map();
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

/** For drawing: the rows if they are here. If not, the page renders again when they come. @param {string} id */
export function rowsOf(id) {
  if (!pictures.has(id)) fetchPicture(id);
  const picture = pictures.get(id);
  return Array.isArray(picture) ? picture : null;
}

/** @param {string} id */
async function fetchPicture(id) {
  pictures.set(id, "coming");
  const { map, status } = await fetchMap(id);
  if (map || status === 404) {
    pictures.set(id, map?.rows ?? "gone");
    return rerender();
  }
  setTimeout(() => {
    pictures.delete(id);
    rerender();
  }, RETRY_MS);
}
