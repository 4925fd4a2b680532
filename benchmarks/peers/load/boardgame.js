// Clients of servers/boardgame.js, on boardgame.io's plain JavaScript client.

import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { battleship } from "../servers/boardgame-rules.js";

/** @typedef {{matchID: string, playerID?: string, credentials?: string}} Ticket */

/** @type {import("./match.js").OpenRoom} */
export async function openRoom(server, listeners) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(battleship.name, { numPlayers: 2 });
  /** @type {Ticket[]} */
  const seats = [];
  for (const playerName of ["Client 0", "Client 1"]) {
    const joined = await lobby.joinMatch(battleship.name, matchID, { playerName });
    seats.push({ matchID, playerID: joined.playerID, credentials: joined.playerCredentials });
  }
  const clients = await Promise.all(
    listeners.map((listener, place) => connect(server, seats[place] ?? { matchID }, listener)),
  );
  clients[0].moves.start();
  return clients.map((client) => ({
    shoot: client.moves.shot,
    leave: () => client.stop(),
    view() {
      const state = client.getState();
      if (!state) throw new Error("A client lost its state.");
      if (client.getInitialState().G.waters.length) throw new Error("The setup gave away ships.");
      const { currentPlayer, gameover } = state.ctx;
      return {
        waters: state.G.waters,
        turn: Number(currentPlayer),
        winner: gameover?.winner ?? null,
      };
    },
  }));
}

/**
 * @param {string} server
 * @param {Ticket} ticket
 * @param {import("./match.js").Listener} listener
 */
async function connect(server, ticket, listener) {
  // Left alone, socket.io would begin by polling, and might share one connection among clients.
  const socketOpts = { forceNew: true, reconnection: false, transports: ["websocket"] };
  const multiplayer = SocketIO({ server, socketOpts });
  const client = Client({ ...ticket, game: battleship, multiplayer, debug: false });
  await new Promise((synced) => {
    client.subscribe((state) => {
      if (state?.G.waters.length) listener(state.G.shots);
      else if (state) synced(state);
    });
    client.start();
  });
  return client;
}
