// The shell's switch silences all; this one, only the tune.

import { h } from "../../../dom.js";
import { recall, remember } from "../../../memory.js";
import { rerender } from "../../../model.js";
import { tool } from "../../../screens/controls.js";
import { soundSwitch } from "../../../screens/preferences.js";
import { mute, muted } from "../../../sound.js";
import { translator } from "../../../strings/language.js";
import en from "./en.js";
import ru from "./ru.js";

const words = translator({ ru, en });
const MEMORY = "tanks-tune";
const NOTES = "M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1 0-.1M19 16a2.5 2.5 0 1 1 0-.1";

export const tuneWanted = () => !muted() && recall(MEMORY) !== "off";

export const soundButton = () => soundSwitch(rerender);

export function tuneButton() {
  const on = tuneWanted();
  function press() {
    remember(MEMORY, on ? "off" : null);
    if (!on) mute(false);
    rerender();
  }
  const path = h("path", { d: on ? NOTES : `${NOTES}M2 3l20 19` });
  const face = h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, path);
  return tool(words("tune"), face, press, { "aria-pressed": on });
}
