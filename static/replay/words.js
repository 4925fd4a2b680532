// A finished match and its steps, in words.

/** @import { Match, Recap, Scene } from "./types.js" */
import { wasCalled } from "../result/verdict.js";
import { words as verdicts } from "../result/words.js";
import { nameAt } from "../room.js";
import { language, translator } from "../strings/language.js";
import en from "./en.js";
import ru from "./ru.js";

export const t = translator({ ru, en });

/** @param {Match} match */
export const players = ({ lineup }) =>
  lineup.flatMap((player, seat) => (player ? nameAt(lineup, seat) : []));

/** @param {Match} match */
export function outcome({ lineup, result: { winner } }) {
  if (winner === null) return verdicts("none");
  return verdicts("winner", { name: nameAt(lineup, winner) });
}

/** @param {Match} match */
const finale = (match) => (wasCalled(match.result) ? t("called") : `${outcome(match)}.`);

/** @param {Match} match */
export function ended({ endedAt }) {
  const date = new Date(endedAt);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language(), { day: "numeric", month: "short", year });
}

/** Who did what at this step, and what there is to add. @param {Scene} scene @param {Recap} recap */
export function narration(scene, recap) {
  const { match, steps, moment } = scene;
  if (!moment) return { name: "", deed: t("opening"), aside: t("invitation") };
  const { kind, seat, move } = steps[moment - 1];
  const name = seat === null ? "" : nameAt(match.lineup, seat);
  const deeds = [
    kind !== "move" && kind !== "tick" && t(`step.${kind}`),
    (move || kind === "tick") && recap.describe(scene),
  ];
  const aside = moment === steps.length ? finale(match) : (recap.remark?.(scene) ?? "");
  return { name, deed: deeds.filter(Boolean).join(", "), aside };
}
