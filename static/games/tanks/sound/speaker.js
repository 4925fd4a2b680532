// The element <tanks-speaker>, which sounds each new view that it is given.

/** @import { Room } from "../../../types.js" */
/** @import { Forecast, View } from "../lcd/types.js" */
import { h } from "../../../dom.js";
import { model } from "../../../model.js";
import { createEar, OWN } from "./effects.js";
import { tuneWanted } from "./switch.js";
import { createTune } from "./tune.js";
import { VOICES } from "./voices.js";

/** The page's own bullet at the last frame. Undefined while the page foresees none. @type {Forecast["bullet"]} */
let foreseen;

class Speaker extends HTMLElement {
  constructor() {
    super();
    /** @type {Room<View> | null} */
    this.room = null;
    this.ear = createEar();
    this.tune = createTune();
  }

  /** @param {Room<View>} room */
  set value(room) {
    const before = this.room?.view;
    this.room = room;
    if (!before || before === room.view || document.hidden) return;
    for (const { effect, level } of this.ear(before, room.view, room.you.seat)) {
      const heardAlready = effect === "shot" && level === OWN && foreseen !== undefined;
      if (!heardAlready) VOICES[effect](level);
    }
    if (!room.result && tuneWanted()) this.tune(room.view.tick);
  }

  /** The last kill comes with the result, whose screen has no speaker. */
  disconnectedCallback() {
    const { room } = model;
    if (room?.result && room.gameId === this.room?.gameId) this.value = room;
    foreseen = undefined;
  }
}

customElements.define("tanks-speaker", Speaker);

/** @param {Room<View>} room */
export const speaker = (room) => h("tanks-speaker", { key: room.gameId, value: room, hidden: "" });

/** Sound one's own shot when the page foresees it, not a round trip later. @param {Forecast | null} forecast */
export function overhear(forecast) {
  const bullet = forecast?.bullet;
  if (bullet && foreseen === null) VOICES.shot(OWN);
  foreseen = bullet;
  return forecast;
}
