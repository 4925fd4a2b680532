// What surrounds the tabs, and what is shown in their place to a browser without the key.

/** @import { Child } from "../dom.js" */
/** @import { Overview, Tab } from "./types.js" */
import { root } from "../address.js";
import { h } from "../dom.js";
import { remember } from "../memory.js";
import { model, rerender } from "../model.js";
import { button, card, heading } from "../screens/controls.js";
import { languageSwitch, themeSwitch } from "../screens/preferences.js";
import { accessTab } from "./access.js";
import { change, desk, TAB_KEY, TABS } from "./desk.js";
import { houseCard } from "./house.js";
import { mapsTab } from "./maps.js";
import { refresh } from "./requests.js";
import { roomsTab } from "./rooms.js";
import { tournamentsTab } from "./tournaments.js";
import { words } from "./words.js";

/** @type {Record<Tab, (overview: Overview) => Child[]>} */
const CONTENTS = { rooms: roomsTab, tournaments: tournamentsTab, maps: mapsTab, access: accessTab };

export function frame() {
  const { notice } = model;
  const bar = h(
    "header.admin-bar",
    {},
    heading(words("title")),
    themeSwitch(rerender),
    languageSwitch(rerender),
  );
  return [
    h("div.admin", {}, bar, body()),
    desk.dialog?.() ?? "",
    h("div.notices", { role: "alert" }, notice && h("p", { key: notice }, notice)),
    h("div.admin-outage", { role: "alert" }, desk.outage && outage()),
  ];
}

const outage = () => h("p", {}, h("b", {}, desk.outage), " ", words("outage"));

function body() {
  const { overview, tab } = desk;
  if (!desk.token && !desk.claiming) return h("main.admin-door", { key: "door" }, door());
  if (!overview) return h("main.admin-door", { key: "wait" }, h("p", {}, words("loading")));
  return h(
    "main.admin-desk",
    { key: "desk" },
    h("div.admin-side", {}, houseCard(overview), tabs()),
    h(
      "section.admin-tab",
      { key: tab, "aria-label": words(`tab.${tab}`) },
      CONTENTS[tab](overview),
    ),
  );
}

function tabs() {
  /** @param {Tab} tab */
  function show(tab) {
    remember(TAB_KEY, tab);
    change({ tab });
    refresh();
  }
  const buttons = TABS.map((tab) =>
    button(words(`tab.${tab}`), () => show(tab), { "aria-pressed": tab === desk.tab }),
  );
  return h("nav.segments", { "aria-label": words("tabs") }, buttons);
}

const door = () =>
  card(
    "admin-barrier",
    words(`barrier.${desk.barrier}`),
    h("p", {}, words("door.how")),
    h("p.admin-command", {}, h("code", {}, "wardroom admin")),
    h("p.hint", {}, words("door.other")),
    h("a.button", { href: root.href }, words("door.play")),
  );
