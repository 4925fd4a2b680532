// The field of a match that is on, with its sound.

/** @import { Player, Room } from "../../../types.js" */
/** @import { Picture, View } from "../lcd/types.js" */
import { nameAt } from "../../../room.js";
import { lcd } from "../lcd/lcd.js";
import { overhear, speaker } from "../sound/speaker.js";
import { words } from "./words.js";

/** @param {(Player | null)[]} lineup @param {Picture} picture @param {import("../../../dom.js").Child} [overlay] */
export const field = (lineup, picture, overlay) =>
  lcd(
    { ...picture, names: lineup.map((_, seat) => nameAt(lineup, seat)) },
    { role: "img", "aria-label": words("field") },
    overlay,
  );

/** @param {Room<View>} room @param {Picture["forecast"]} [foresee] */
export function battlefield(room, foresee) {
  if (!foresee) overhear(null); // as when a bot takes over: one's shots now come with the views
  /** @type {Picture["forecast"]} */
  const forecast = foresee && ((now) => overhear(foresee(now)));
  return field(room.lineup, { view: room.view, own: room.you.seat, forecast }, speaker(room));
}
