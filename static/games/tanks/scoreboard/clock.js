/** @import { View } from "../lcd/types.js" */
import { clockFace } from "../../../clock.js";
import { h } from "../../../dom.js";
import { TICK_MS } from "../lcd/field.js";
import { words } from "./words.js";

export const LAST_SECONDS = 10;

/** @param {View} view */
export const secondsLeft = ({ tick, endsAt }) =>
  Math.max(0, Math.ceil(((endsAt - tick) * TICK_MS) / 1000));

/** The time left and the goal. It counts ticks, so it stands still when the match does. @param {{ view: View }} room */
export function matchClock({ view }) {
  const seconds = secondsLeft(view);
  return h(
    "span.tanks-clock",
    { class: { closing: seconds <= LAST_SECONDS } },
    h("b", { role: "timer", "aria-label": words("clock") }, clockFace(seconds)),
    h("small", { "aria-hidden": true }, words("goal", { goal: view.goal })),
    h("span.unseen", {}, words("goal.spoken", { count: view.goal })),
  );
}
