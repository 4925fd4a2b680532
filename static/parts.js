// Parts that the first shot does not need. Each is a folder with a module and its
// styles, fetched on demand.

/** @import { Room, SheetName } from "./types.js" */
import { loadStyles } from "./games/catalogue.js";
import { model, notify, rerender } from "./model.js";
import { t } from "./strings/language.js";

const RETRY_MS = 3000;

/** @template Module @typedef {{ load: () => Promise<Module | undefined>, now: () => Module | undefined }} Part */

/** @param {string} folder From the root of the assets. @returns {Part<any>} */
export function onDemand(folder) {
  const name = `${folder}/${folder.split("/").pop()}`;
  /** @type {unknown} */
  let module;
  /** @type {Promise<unknown> | undefined} */
  let loading;
  let failures = 0;
  let resting = false;

  async function fetchPart() {
    // A browser remembers a failed import, so another try needs another address.
    const script = import(`./${name}.js${failures ? `?${failures}` : ""}`);
    try {
      [module] = await Promise.all([script, loadStyles(`${name}.css`)]);
      rerender();
    } catch {
      // A new address does not help with a file that this one imports.
      if (++failures > 2 && model.link === "live") location.reload();
      loading = undefined;
      resting = true;
      setTimeout(() => {
        resting = false;
        rerender();
      }, RETRY_MS);
    }
    return module;
  }

  const load = () => (loading = loading ?? fetchPart());
  /** For drawing: the module if it is here. If not, the page renders again when it comes. */
  function now() {
    if (!resting) load();
    return module;
  }
  return { load, now };
}

/** @type {Part<typeof import("./advice/advice.js")>} */
export const advice = onDemand("advice");
/** @type {Part<typeof import("./chatter/chatter.js")>} */
export const chatter = onDemand("chatter");
/** @type {Part<typeof import("./evening/evening.js")>} */
export const evening = onDemand("evening");
/** @type {Part<typeof import("./house/house.js")>} */
export const house = onDemand("house");
/** @type {Part<typeof import("./result/result.js")>} */
export const result = onDemand("result");
/** @type {Part<typeof import("./sheets/sheets.js")>} */
export const sheets = onDemand("sheets");

/** @type {Part<typeof import("./account/offer/offer.js")>} */
const offer = onDemand("account/offer");

/** That part, where the host has accounts on. */
export const accounts = () => (model.info?.accounts ? offer.now() : undefined);

/** That part, where there is a queue, a score or a spectator to draw it for. @param {Room} room */
export const eveningOf = ({ queue, scoreboard, you }) =>
  queue.length || scoreboard.length || you.seat === null ? evening.now() : undefined;

/** @param {SheetName} name @param {number} [seat] The one that it is about. */
export async function openSheet(name, seat) {
  const loaded = await sheets.load();
  if (loaded) loaded.open(name, seat);
  else notify(t("refusal.NO_ANSWER"));
}
