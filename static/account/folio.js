// The account's page in one object, as `model.js` is for the table. The open tab is in the address.

/** @import { Folio, Tab } from "./types.js" */
import { model, rerender } from "../model.js";
import { accountToken } from "./key.js";

/** @type {Tab[]} */
const GUEST_TABS = ["sign-in", "register", "leaders"];
/** @type {Tab[]} */
const OWN_TABS = ["profile", "history", "maps", "leaders", "settings"];

/** Nothing of one person's is left for the next. @returns {Folio} */
export const blankFolio = () => ({
  shown: [],
  fault: null,
  keeping: true,
  vouched: null,
  log: null,
  shelf: null,
  boards: {},
  failure: null,
  dialog: null,
});

/** @type {Readonly<Folio>} */
export const folio = blankFolio();

/** @param {Partial<Folio>} changes */
export function change(changes) {
  Object.assign(folio, changes);
  rerender();
}

export const tabs = () => (accountToken() ? OWN_TABS : GUEST_TABS);

const steps = () => location.hash.slice(1).split("/");

export const openTab = () => tabs().find((tab) => tab === steps()[0]) ?? tabs()[0];

/** The game whose leaders are shown. */
export function openGame() {
  const games = model.info?.games ?? [];
  return games.find((game) => game === steps()[1]) ?? games[0];
}
