// Tanks in the replay. Ticks are not stored, so it is a time-lapse.

/** @import { Child } from "../../../dom.js" */
/** @import { Recap, Scene } from "../../../replay/types.js" */
/** @import { View } from "../lcd/types.js" */
import { h } from "../../../dom.js";
import { matchClock } from "../scoreboard/clock.js";
import { killsBetween, killText } from "../scoreboard/feed.js";
import { scoreboard } from "../scoreboard/scoreboard.js";
import { VOICES } from "../sound/voices.js";
import { field } from "../stage/battlefield.js";
import { words } from "./words.js";

const LOUDNESS = 0.6;

/** Those of the step just taken. @param {Scene<View>} scene */
const kills = ({ frames, moment, match }) =>
  killsBetween(frames[moment - 1].view, frames[moment].view, match.lineup);

/** @param {Scene<View>} scene @param {Child} commentary */
function position({ frames, moment, match: { lineup } }, commentary) {
  const { view } = frames[moment];
  return h(
    "div.tanks-recap",
    {},
    field(lineup, { view, still: true }),
    scoreboard({ view, lineup }),
    h("div.tanks-lapse", {}, matchClock({ view }), h("p.hint", {}, words("lapse"))),
    commentary,
  );
}

/** @type {Recap} */
export const recap = {
  position,
  describe: (scene) =>
    kills(scene)
      .map((kill) => killText(kill))
      .join("; ") || words("quiet"),
  hear(scene) {
    if (kills(scene).length) VOICES.explosion(LOUDNESS);
  },
};
