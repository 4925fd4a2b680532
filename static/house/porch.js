// On Join: tournaments to enter, and why this browser was put out.

/** @import { Brief } from "../types.js" */
import { root } from "../address.js";
import { h } from "../dom.js";
import { card } from "../screens/controls.js";
import { gameTitle } from "../strings/language.js";
import { words } from "./words.js";

/** @param {Brief} tournament */
function invitation({ code, game, phase, entrants }) {
  const progress = words(phase === "GATHERING" ? "tournament.GATHERING" : "tournament.RUNNING");
  return card(
    "summoning",
    words("tournament.title", { title: gameTitle(game) }),
    h("p.hint", {}, `${progress} · ${words("tournament.entrants", { count: entrants })}`),
    h("a.button.primary", { href: `${root}t/${code}` }, words("tournament.go")),
  );
}

/** @param {Brief[]} tournaments */
export const tournamentCards = (tournaments) =>
  h("div.summonings", {}, tournaments.map(invitation));

/** @param {"expelled" | "played"} reason */
export const whyExpelled = (reason) => words(`outside.${reason}`);
