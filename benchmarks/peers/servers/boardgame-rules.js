// The game object of boardgame.io, which its server and its clients both load.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { concealed, hasShips, isTarget, launchFleet, strike } from "../battleship.js";

/** @typedef {{waters: string[], shots: number}} Position */

/** @type {import("boardgame.io").Game<Position> & {name: string}} */
export const battleship = {
  name: "battleship",
  disableUndo: true, // or the server would keep a history for it

  // Every client is sent the initial state without `playerView`, so the fleets come by a move.
  setup: () => ({ waters: [], shots: 0 }),

  playerView: ({ G, playerID }) => ({
    waters: G.waters.map((own, seat) => (`${seat}` === playerID ? own : concealed(own))),
    shots: G.shots,
  }),

  // A client lacks the secrets to predict either move.
  moves: {
    start: {
      client: false,
      move({ G }) {
        if (G.waters.length) return INVALID_MOVE;
        G.waters = [launchFleet(), launchFleet()];
        return undefined;
      },
    },
    shot: {
      client: false,
      move({ G, playerID, events }, cell) {
        const seat = Number(playerID);
        const before = G.waters[1 - seat];
        if (!before || !isTarget(before, cell)) return INVALID_MOVE;
        const { waters, hit } = strike(before, cell);
        G.waters[1 - seat] = waters;
        G.shots++;
        if (!hit) events.endTurn();
        else if (!hasShips(waters)) events.endGame({ winner: seat });
        return undefined;
      },
    },
  },
};
