/** @import { Result, Room } from "../types.js" */
import { loadedGame } from "../games/catalogue.js";
import { fortune, playerName, yourPlace } from "../room.js";
import { words } from "./words.js";

/** @type {Record<string, "youResigned" | "youLate" | undefined>} */
const OWN_DOING = { resigned: "youResigned", timeout: "youLate" };

/** A tournament's deadline ended the match, and no rule of the game. @param {Result} result */
export const wasCalled = ({ winner, reason }) => winner === null && reason === "timeout";

/** Who won, and why. @param {Room} room */
export function verdict(room) {
  const winner = room.result?.winner ?? null;
  const title =
    winner !== null && yourPlace(room) < 0
      ? words("winner", { name: playerName(room, winner) })
      : words(fortune(room));
  if (room.result && wasCalled(room.result)) return { title, why: words("called") };
  return { title, why: loadedGame(room.game)?.why?.(room) || cause(room) };
}

/** @param {Room} room */
function cause(room) {
  const { winner, reason } = room.result ?? { winner: null, reason: "draw" };
  if (winner === null) return words("draw");
  if (reason === "won") return loadedGame(room.game)?.wonBy() || words("won");
  const losers = room.lineup.flatMap((player, seat) => (player && seat !== winner ? seat : []));
  // The reason is only the last one's.
  if (losers.length > 1) return words("outlasted");
  const own = losers[0] === yourPlace(room) && OWN_DOING[reason];
  return words(own || reason, { name: playerName(room, losers[0]) });
}
