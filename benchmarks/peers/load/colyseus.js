// Clients of servers/colyseus.js, on the Colyseus SDK.

import { Client } from "@colyseus/sdk";
import { OPEN_SEA } from "../battleship.js";

/** @typedef {import("@colyseus/sdk").Room<any, import("../servers/colyseus.js").PublicState>} Room */

/** @type {import("./match.js").OpenRoom} */
export async function openRoom(url, [first, ...others]) {
  const matchmaker = new Client(url);
  const made = await matchmaker.create("battleship");
  const clients = [follow(made, first)];
  for (const listener of others) {
    clients.push(follow(await matchmaker.joinById(made.roomId), listener));
  }
  return clients;
}

/**
 * @param {Room} room
 * @param {import("./match.js").Listener} listener
 * @returns {import("./match.js").Client}
 */
function follow(room, listener) {
  const told = [OPEN_SEA, OPEN_SEA]; // the fleets as private messages have shown them
  let isLeaving = false;
  room.reconnection.enabled = false;
  room.onMessage("waters", ({ seat, waters }) => (told[seat] = waters));
  room.onStateChange(({ shots }) => listener(shots));
  room.onLeave((code) => {
    if (!isLeaving) throw new Error(`A socket was closed with ${code}.`);
  });

  /**
   * @param {string} fleet
   * @param {number} seat
   */
  function underFire(fleet, seat) {
    return fleet.replace(/./g, (untouched, cell) => {
      const mark = String.fromCharCode(room.state.cells[seat * OPEN_SEA.length + cell]);
      return mark === "." ? untouched : mark;
    });
  }

  return {
    shoot: (cell) => room.send("shot", cell),
    view() {
      const { turn, winner } = room.state;
      return { waters: told.map(underFire), turn, winner: winner < 0 ? null : winner };
    },
    leave() {
      isLeaving = true;
      return room.leave();
    },
  };
}
