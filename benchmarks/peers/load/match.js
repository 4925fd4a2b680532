// One room's match, played in lockstep: a shot is fired when every client has the one before.

import { check, script } from "./referee.js";

/**
 * A client's knowledge. Where it can see ships, `waters` has them.
 * @typedef {{waters: string[], turn: number, winner: number | null}} View
 */
/**
 * @typedef {object} Client
 * @property {(cell: number) => void} shoot
 * @property {() => View} view
 * @property {() => unknown} leave May return a promise.
 */
/**
 * What a driver exports as `openRoom`. It makes a room, connects a client for each listener and
 * starts the match. The first two clients take the seats. From the starting position on, a client
 * tells its listener how many shots it has applied. A driver throws, even from an event handler,
 * to fail the run.
 * @typedef {(url: string, listeners: Listener[]) => Promise<Client[]>} OpenRoom
 */
/** @typedef {(shots: number) => void} Listener */

export class Match {
  /** @type {Client[]} */
  #clients = [];
  /** @type {import("./referee.js").Shot[]} */
  #script = [];
  #fired = 0;
  #behind = 0;
  #onCaughtUp = () => {};

  /**
   * @param {OpenRoom} openRoom
   * @param {{url: string, clients: number, seed: number}} room
   */
  static async open(openRoom, { url, clients, seed }) {
    const match = new Match();
    const started = match.#everyoneCatchesUp(clients);
    const listeners = Array.from({ length: clients }, () => match.#newListener());
    match.#clients = await openRoom(url, listeners);
    await started;
    match.#script = script(match.#views(), seed);
    return match;
  }

  /**
   * @param {boolean} audit Whether to check every client after every shot, which takes time.
   * @returns {Promise<number[]>} For each shot, the milliseconds until the last client had it.
   */
  async play(audit) {
    const delays = [];
    for (const { seat, cell, after } of this.#script) {
      const caughtUp = this.#everyoneCatchesUp(this.#clients.length);
      this.#fired++;
      const firedAt = performance.now();
      this.#clients[seat].shoot(cell);
      delays.push((await caughtUp) - firedAt);
      if (audit) check(this.#views(), after);
    }
    return delays;
  }

  async checkAndLeave() {
    check(this.#views(), this.#script[this.#script.length - 1].after);
    await Promise.all(this.#clients.map((client) => client.leave()));
  }

  #views() {
    return this.#clients.map((client) => client.view());
  }

  /**
   * @param {number} clients
   * @returns {Promise<number>} When the last of them did.
   */
  #everyoneCatchesUp(clients) {
    this.#behind = clients;
    return new Promise((resolve) => (this.#onCaughtUp = () => resolve(performance.now())));
  }

  /** @returns {Listener} */
  #newListener() {
    let known = -1;
    return (shots) => {
      if (shots === known) return; // something else changed, such as who is in the room
      if (shots !== this.#fired) throw new Error(`A client has ${shots} of ${this.#fired} shots.`);
      known = shots;
      if (--this.#behind === 0) this.#onCaughtUp();
    };
  }
}
