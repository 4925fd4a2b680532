// The administrator's page in one object, as `model.js` is for the table.

/** @import { Desk, Tab } from "./types.js" */
import { recall } from "../memory.js";
import { rerender } from "../model.js";

export const TOKEN_KEY = "admin";
export const TAB_KEY = "admin:tab";
/** @type {Tab[]} */
export const TABS = ["rooms", "tournaments", "maps", "access"];

/** @type {Readonly<Desk>} */
export const desk = {
  token: recall(TOKEN_KEY),
  claiming: false,
  barrier: "linkless",
  outage: "",
  tab: TABS.find((tab) => tab === recall(TAB_KEY)) ?? "rooms",
  overview: null,
  tournaments: null,
  search: "",
  dialog: null,
  typed: "",
  complaint: "",
};

/** @param {Partial<Desk>} changes */
export function change(changes) {
  Object.assign(desk, changes);
  rerender();
}
