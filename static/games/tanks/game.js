/** @import { Game } from "../../types.js" */
/** @import { Move, View } from "./lcd/types.js" */
import { clockFace } from "../../clock.js";
import { mapCard, mapScreen } from "./lobby/lobby.js";
import { bar, play } from "./play.js";
import ru from "./ru.js";
import { mark } from "./scoreboard/mark.js";
import { figures, reveal, stage, totals } from "./stage/stage.js";
import { words } from "./words.js";

/** @param {string} key */
function label(key) {
  const [, seconds] = key.split("option.seconds.");
  if (seconds) return clockFace(Number(seconds));
  return key in ru ? words(/** @type {keyof typeof ru} */ (key)) : undefined;
}

/** @type {Game<View, Move>} */
export default {
  rules: ({ options }) => [
    words("rule.goal", { count: Number(options.goal) }),
    words("rule.shots"),
    words("rule.return"),
    words("rule.join"),
  ],
  label,
  lobby: mapCard,
  screen: mapScreen,
  bar,
  play,
  banner: () => words("fighting"),
  describe: () => "",
  wonBy: () => words("wonBy"),
  why: ({ result }) => (result?.reason === "draw" ? words("drawn") : null),
  mark,
  stage,
  reveal,
  figures,
  totals,
  recap: () => import("./recap/recap.js").then((module) => module.recap),
};
