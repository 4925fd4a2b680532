// `node colyseus.js PORT` hosts Battleship on Colyseus.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { hasShips, isTarget, launchFleet, OPEN_SEA, strike } from "../battleship.js";

const NOBODY = -1;
const DAY_MS = 24 * 60 * 60 * 1000;

// What everyone may know. `cells` holds both seats' waters as character codes, without the ships.
const Public = schema(
  { cells: t.array("uint8"), shots: t.uint8(), turn: t.uint8(), winner: t.int8() },
  "Public",
);

/** @typedef {InstanceType<typeof Public>} PublicState */
/** @typedef {import("@colyseus/core").Client} Client */

/** @extends {Room<{state: PublicState}>} */
class BattleshipRoom extends Room {
  #waters = [launchFleet(), launchFleet()];
  /** @type {Client[]} The first two to join. */
  #players = [];

  onCreate() {
    // By default a shot would wait up to 50 ms for the next patch, so each is patched at once.
    // Turning the timer off would cost more than making it rare: the room would tick at 60 Hz.
    this.patchRate = DAY_MS;
    this.state = new Public({ shots: 0, turn: 0, winner: NOBODY });
    this.state.cells.push(...Buffer.from(OPEN_SEA + OPEN_SEA));
    this.broadcastPatch(); // keeps those 200 cells out of the first shot's patch
    this.onMessage("shot", (client, cell) => this.#takeShot(this.#players.indexOf(client), cell));
  }

  /** @param {Client} client */
  onJoin(client) {
    const seat = this.#players.length;
    if (seat < this.#waters.length) {
      this.#players.push(client);
      client.send("waters", { seat, waters: this.#waters[seat] });
    }
  }

  /**
   * @param {number} seat
   * @param {unknown} cell
   */
  #takeShot(seat, cell) {
    const rival = 1 - seat;
    if (seat !== this.state.turn || this.state.winner !== NOBODY) return;
    if (!isTarget(this.#waters[rival], cell)) return;

    const { waters, marks, hit } = strike(this.#waters[rival], cell);
    this.#waters[rival] = waters;
    for (const [at, mark] of marks) {
      this.state.cells[rival * OPEN_SEA.length + at] = mark.charCodeAt(0);
    }
    this.state.shots++;
    if (!hit) this.state.turn = rival;
    else if (!hasShips(waters)) this.state.winner = seat;
    this.broadcastPatch();
  }
}

const host = new Server({ greet: false, transport: new WebSocketTransport() });
host.define("battleship", BattleshipRoom);
await host.listen(Number(process.argv[2]), "127.0.0.1");
