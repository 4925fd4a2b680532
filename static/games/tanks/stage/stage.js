// Tanks on the TV, and after the match.

/** @import { Figure, Room, Totals } from "../../../types.js" */
/** @import { Tank, View } from "../lcd/types.js" */
import { h } from "../../../dom.js";
import { yourPlace } from "../../../room.js";
import { matchClock } from "../scoreboard/clock.js";
import { killFeed } from "../scoreboard/feed.js";
import { rankOf, scoreboard } from "../scoreboard/scoreboard.js";
import { tuneButton } from "../sound/switch.js";
import { battlefield, field } from "./battlefield.js";
import { words } from "./words.js";

/** @param {Room<View>} room */
const lastMoment = (room) =>
  field(room.lineup, { view: room.view, own: yourPlace(room), still: true });

/** @param {Room<View>} room */
export function stage(room) {
  if (room.result) return h("div.tanks-stage.over", {}, lastMoment(room));
  return h(
    "div.tanks-stage",
    {},
    battlefield(room),
    h("div.tanks-heading", {}, matchClock(room), tuneButton()),
    scoreboard(room, { tall: true }),
    killFeed(room),
  );
}

/** @param {Room<View>} room */
export const reveal = (room) => h("div.tanks-ending", {}, scoreboard(room), lastMoment(room));

/** @param {Room<View>} room @returns {Figure[]} */
export function figures({ view }) {
  /** @param {(tank: Tank) => number} read */
  const each = (read) => view.tanks.map((tank) => (tank ? read(tank) : "—"));
  return [
    { label: words("rank"), values: each(({ score }) => rankOf(view, score)), ranks: true },
    { label: words("kills"), values: each(({ score }) => score) },
    { label: words("deaths"), values: each(({ deaths }) => deaths) },
  ];
}

/** @param {(Totals | null)[]} all @returns {Figure[]} */
export const totals = (all) =>
  /** @type {const} */ (["kills", "deaths"]).map((name) => ({
    label: words(name),
    values: all.map((own) => own?.[name] ?? "—"),
  }));
