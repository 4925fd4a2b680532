import { h } from "../dom.js";

const PERSON = "M12 4a4 4 0 0 0 0 8 4 4 0 0 0 0-8M4 21a8 6 0 0 1 16 0";
const EYE = "M2 12q10-14 20 0-10 14-20 0M12 10a2 2 0 0 0 0 4 2 2 0 0 0 0-4";
const PATHS = {
  profile: PERSON,
  register: "M9 4a4 4 0 0 0 0 8 4 4 0 0 0 0-8M2 21a7 6 0 0 1 14 0M19 8v6M16 11h6",
  "sign-in": "M14 4h6v16h-6M3 12h11M10 8l4 4-4 4",
  history: "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18M12 7v5l3 3",
  maps: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  leaders: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  settings: "M3 7h18M3 17h18M9 4v6M15 14v6",
  show: EYE,
  hide: `${EYE}M4 20L20 4`,
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  plane: "M21 4L3 11l6 3 9 6zM9 14l7-6M9 14v5l3-3",
};

/** @param {keyof PATHS} name */
export const sign = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

/** With a true minus, which a screen reader speaks. @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);
