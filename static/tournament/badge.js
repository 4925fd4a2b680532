// During a match: the rank and the time left in the bar, and behind them the standings.

/** @import { Tournament, You } from "./types.js" */
import { h } from "../dom.js";
import { model, rerender } from "../model.js";
import { sheets } from "../parts.js";
import { button, tool } from "../screens/controls.js";
import { languageSwitch } from "../screens/preferences.js";
import { sheet } from "../sheets/sheet.js";
import { rest } from "./entrant.js";
import { placeText } from "./news.js";
import { hasPlace, standingsTable } from "./standings.js";
import { timeLeft } from "./watch.js";
import { words } from "./words.js";

/** It belongs to one match, so that it never hides the start of the next. */
let open = { room: "", asksToRest: false };

/** @param {Partial<typeof open>} change */
function show(change) {
  open = { room: "", asksToRest: false, ...change };
  rerender();
}

const close = () => show({});

/** @param {Tournament} tournament */
export const isRanked = ({ phase, standings, you }) =>
  standings.some((row) => row.id === you?.id && hasPlace(row, phase));

/** @param {Tournament} tournament @param {You} you */
export function badge(tournament, you) {
  const { face, urgent } = timeLeft(tournament);
  const rank = words(isRanked(tournament) ? "badge.rank" : "badge.unranked", { rank: you.rank });
  return tool(
    words("badge", { rank, time: face }),
    [h("b", {}, rank), " ", h("span", {}, face)],
    async () => (await sheets.load()) && show({ room: model.code }),
    { "aria-haspopup": "dialog", class: { "standing-badge": true, urgent } },
  );
}

/** @param {Tournament} tournament @param {You} you */
export function badgeSheet(tournament, you) {
  if (open.room !== model.code || model.dialog) return "";
  if (open.asksToRest) return restSheet();
  const time = words("left.time", { time: timeLeft(tournament).face });
  const summary = h(
    "div",
    {},
    isRanked(tournament) && h("b", {}, placeText(tournament, you)),
    h("p.hint", {}, time),
  );
  const scrolls = { tabindex: 0, role: "group", "aria-label": words("standings") };
  const content = [
    h("div.summary", {}, summary, languageSwitch(rerender)),
    h("div.scroller", scrolls, standingsTable(tournament, tournament.standings)),
    button(words("rest"), () => show({ room: model.code, asksToRest: true })),
  ];
  return sheet("standings", words("title"), content, close);
}

function restSheet() {
  const content = [
    h("p", {}, words("rest.cost")),
    button(words("rest"), async () => (await rest(true)) && close(), { look: "primary" }),
    button(words("rest.cancel"), close),
  ];
  return sheet("rest", words("rest.question"), content, close);
}
