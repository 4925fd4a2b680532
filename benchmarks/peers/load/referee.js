// Knows how a match must go, and throws when a client has it otherwise.

import { createHash } from "node:crypto";
import { concealed, hasShips, isTarget, OPEN_SEA, strike } from "../battleship.js";

/** @typedef {import("./match.js").View} View */
/** @typedef {{seat: number, cell: number, after: View}} Shot `after` conceals nothing. */

/**
 * The whole match, worked out beforehand so that no measured time goes on choosing shots.
 * @param {View[]} views Every client's at the start, the players' first.
 * @param {number} seed
 * @returns {Shot[]}
 */
export function script(views, seed) {
  let waters = [views[0].waters[0], views[1].waters[1]];
  let seat = views[0].turn;
  if (!waters.every(hasShips)) throw new Error("A player was not shown its own ships.");
  check(views, { waters, turn: seat, winner: null });

  const aims = [shuffledCells(2 * seed), shuffledCells(2 * seed + 1)];
  const shots = [];
  while (waters.every(hasShips)) {
    const cell = aims[seat].pop();
    if (!isTarget(waters[1 - seat], cell)) continue;
    const outcome = strike(waters[1 - seat], cell);
    waters = waters.with(1 - seat, outcome.waters);
    const turn = outcome.hit ? seat : 1 - seat;
    const winner = hasShips(outcome.waters) ? null : seat;
    shots.push({ seat, cell, after: { waters, turn, winner } });
    seat = turn;
  }
  return shots;
}

/**
 * @param {View[]} views
 * @param {View} truth
 */
export function check(views, truth) {
  const isOver = truth.winner !== null; // then there are no turns, and the ships may be shown
  for (const [client, view] of views.entries()) {
    for (const [seat, waters] of truth.waters.entries()) {
      const shown = view.waters[seat];
      if (client !== seat && !isOver && hasShips(shown)) {
        throw new Error(`Client ${client} sees the ships of seat ${seat}.`);
      }
      if (shown !== waters && (client === seat || shown !== concealed(waters))) {
        throw new Error(`Client ${client} has the wrong board for seat ${seat}.`);
      }
    }
    if (view.winner !== truth.winner) throw new Error(`Client ${client} has the wrong winner.`);
    if (!isOver && view.turn !== truth.turn)
      throw new Error(`Client ${client} has the wrong turn.`);
  }
}

/** @param {number} seed */
function shuffledCells(seed) {
  const draws = createHash("shake256", { outputLength: 4 * OPEN_SEA.length })
    .update(`${seed}`)
    .digest();
  return Array.from(OPEN_SEA, (_, cell) => cell).sort(
    (one, other) => draws.readUInt32LE(4 * one) - draws.readUInt32LE(4 * other),
  );
}
