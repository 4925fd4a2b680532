// The account's matches, each with a link to its replay while the server has one.

/** @import { Log, Played } from "./types.js" */
import { replayUrl } from "../address.js";
import { h } from "../dom.js";
import { button, card } from "../screens/controls.js";
import { caption } from "../sheets/history.js";
import { fetchOlder } from "./requests.js";
import { signed } from "./signs.js";
import { words } from "./words.js";

const OUTCOMES = /** @type {const} */ ({ win: "won", draw: "drawn", loss: "lost" });

/** @param {Log} log */
export const historyTab = ({ matches, next }) => [
  card(
    "account-wide",
    words("tab.history"),
    h("p.hint", {}, words(matches.length ? "history.hint" : "history.none")),
    matches.length > 0 && h("ul.matches", {}, matches.map(row)),
    next !== null && button(words("history.older"), fetchOlder),
  ),
];

/** @param {Played} match */
function row(match) {
  const { id, replay, ratingChange } = match;
  const outcome = OUTCOMES[match.outcome];
  const face = [
    ratingChange !== null &&
      h("span.account-change", {}, h("span.unseen", {}, words("rating")), signed(ratingChange)),
    ...caption(match, outcome),
  ];
  return h(
    `li.${outcome}`,
    {},
    replay ? h("a.listing", { href: replayUrl(id) }, face) : h("p.listing", {}, face),
  );
}
