// Finished matches: those that this browser kept, and those that the server has for this member.

/** @import { Reply, Summary } from "../types.js" */
import { replayUrl } from "../address.js";
import { archived } from "../archive.js";
import { h } from "../dom.js";
import { update } from "../model.js";
import { request } from "../net/http.js";
import { nameAt } from "../room.js";
import { sessionToken } from "../session.js";
import { gameTitle, language, t } from "../strings/language.js";
import { sheet } from "./sheet.js";
import { words } from "./words.js";

/** @type {Summary[]} */
let matches = [];

export async function prepareHistory() {
  matches = archived();
  const token = sessionToken();
  if (!token) return;
  const reply = /** @type {Reply & { matches?: Summary[] }} */ (
    await request("history", { token })
  );
  const byId = new Map([...matches, ...(reply.matches ?? [])].map((match) => [match.id, match]));
  matches = [...byId.values()].sort((a, b) => Date.parse(b.endedAt) - Date.parse(a.endedAt));
  update({});
}

export const matchList = () =>
  sheet("history", t("history.title"), [
    matches.length
      ? h("ul.matches", {}, matches.map(row))
      : h("p.hint", {}, words("history.empty")),
  ]);

/** @param {Summary} match */
function row(match) {
  const { id, lineup, result, seat } = match;
  const { winner } = result;
  const outcome =
    winner === null && !lineup[seat]?.out ? "drawn" : winner === seat ? "won" : "lost";
  return h(`li.${outcome}`, {}, h("a.listing", { href: replayUrl(id) }, caption(match, outcome)));
}

/** @param {Summary} match @param {"won" | "drawn" | "lost"} outcome */
export function caption({ game, lineup, endedAt, seat }, outcome) {
  const rivals = lineup.flatMap((player, index) =>
    player && index !== seat ? nameAt(lineup, index) : [],
  );
  const against = words(rivals.length > 1 ? "history.rivals" : "history.rival", {
    names: rivals.join(", "),
  });
  const when = new Date(endedAt).toLocaleString(language(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return [
    h("b", {}, words(`history.${outcome}`), ` · ${gameTitle(game)}`),
    h("span.hint", {}, `${against} · ${when}`),
  ];
}
