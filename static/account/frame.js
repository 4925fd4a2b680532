// What surrounds the tabs, and the choice of what is in them.

/** @import { Child } from "../dom.js" */
/** @import { Tab } from "./types.js" */
import { root } from "../address.js";
import { h } from "../dom.js";
import { model, rerender } from "../model.js";
import { NO_ANSWER } from "../net/http.js";
import { summons } from "../replay/table.js";
import { button, heading } from "../screens/controls.js";
import { languageSwitch, themeSwitch } from "../screens/preferences.js";
import { language } from "../strings/language.js";
import { registerTab, signInTab } from "./door.js";
import { folio, openTab, tabs } from "./folio.js";
import { historyTab } from "./history.js";
import { me } from "./key.js";
import { leadersTab } from "./leaders.js";
import { mapsTab } from "./maps.js";
import { profileTab } from "./profile.js";
import { go, refresh, whyRefused } from "./requests.js";
import { settingsTab } from "./settings.js";
import { sign } from "./signs.js";
import { words } from "./words.js";

export function frame() {
  const { notice, info } = model;
  const bar = h("header.bar", {}, wayBack(), themeSwitch(rerender), languageSwitch(rerender));
  const body = h(
    "main",
    {},
    summons(),
    nameplate(),
    info?.accounts && navigation(),
    trouble(),
    h("div.account-tab", { key: openTab() }, content()),
  );
  return [
    h("div.screen.account", {}, bar, body),
    folio.dialog?.() ?? "",
    h("div.notices", { role: "alert" }, notice && h("p", { key: notice }, notice)),
  ];
}

/** To the room or the tournament that the address names, and nowhere else. */
function wayBack() {
  const from = new URLSearchParams(location.search).get("from") ?? "";
  const href = root + (/^[rt]\/\w+$/.test(from) ? from : "");
  return h("a.account-back", { href }, sign("back"), words("back"));
}

function nameplate() {
  const account = me();
  if (!account) return h("div.account-plate", {}, heading(words("title")));
  const date = new Date(account.createdAt).toLocaleDateString(language(), {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  return h(
    "div.account-plate.known",
    {},
    heading(h("bdi", {}, account.name)),
    h("span.badge", { "aria-hidden": true }, [...account.name][0]),
    h("p", {}, words("since", { date })),
  );
}

function navigation() {
  /** @param {Tab} tab */
  function link(tab) {
    /** @param {Event} event */
    function onclick(event) {
      event.preventDefault();
      go(tab);
    }
    const props = { href: `#${tab}`, onclick, "aria-current": tab === openTab() ? "page" : null };
    return h("a", { key: tab, ...props }, sign(tab), words(`tab.${tab}`));
  }
  return h("nav.account-tabs", { "aria-label": words("tabs") }, tabs().map(link));
}

const failure = () => (!model.info && model.link === "offline" ? NO_ANSWER : folio.failure);

function trouble() {
  const reply = failure();
  return (
    reply &&
    h(
      "div.card",
      {},
      h("p.obstacle", { role: "alert" }, whyRefused(reply)),
      button(words("retry"), refresh),
    )
  );
}

/** @returns {Child[]} */
function content() {
  if (model.info && !model.info.accounts) return [h("p.card.account-wide", {}, words("off"))];
  const account = me();
  const { log, shelf } = folio;
  const draw = {
    "sign-in": signInTab,
    register: registerTab,
    leaders: leadersTab,
    profile: () => account && profileTab(account),
    settings: () => account && settingsTab(account),
    history: () => log && historyTab(log),
    maps: () => shelf && mapsTab(shelf),
  }[openTab()];
  return (model.info && draw()) ?? [!failure() && h("p.account-wait", {}, words("loading"))];
}
