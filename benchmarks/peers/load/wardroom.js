// Wardroom's clients. As on its page, they join by HTTP and then keep a state patched by WebSocket.

import { SIDE } from "../battleship.js";

// The choice that the Colyseus SDK makes, so that the two pay the same for a frame on any Node.
const Socket = globalThis.WebSocket ?? (await import("ws")).WebSocket;

/** @type {import("./match.js").OpenRoom} */
export async function openRoom(url, listeners) {
  const { room } = await call(`${url}/api/rooms`, { game: "battleship" });
  /** @type {Member[]} */
  const members = [];
  for (const [place, listener] of listeners.entries()) {
    const joining = { room, name: `Client ${place}`, role: place < 2 ? "player" : "spectator" };
    const { sessionToken } = await call(`${url}/api/session/join`, joining);
    const member = new Member(url, sessionToken, listener);
    await member.greeted;
    members.push(member);
  }
  members[0].command({ type: "start" });
  return members;
}

/**
 * @param {string} route
 * @param {object} body
 */
async function call(route, body) {
  const answer = await (await fetch(route, { method: "POST", body: JSON.stringify(body) })).json();
  if (answer.ok) return answer;
  throw new Error(`${route} answered ${answer.code}.`);
}

class Member {
  #url;
  #sessionToken;
  #socket;
  /** @type {any} */
  #state;

  /**
   * @param {string} url
   * @param {string} sessionToken
   * @param {import("./match.js").Listener} listener
   */
  constructor(url, sessionToken, listener) {
    this.#url = url;
    this.#sessionToken = sessionToken;
    this.#socket = new Socket(`ws://${new URL(url).host}/ws`);
    this.#socket.onopen = () => this.#socket.send(JSON.stringify({ type: "hello", sessionToken }));
    this.#socket.onclose = ({ code }) => {
      throw new Error(`A socket was closed with ${code}.`);
    };
    this.#socket.onmessage = ({ data }) => {
      this.#state = advanced(this.#state, JSON.parse(data));
      const stats = this.#state.view?.stats;
      if (stats) listener(stats[0].shots + stats[1].shots);
    };
    this.greeted = new Promise((resolve) => {
      this.#socket.addEventListener("message", resolve, { once: true });
    });
  }

  /** @param {object} command It gets no `commandId`, and so no `ack`: the peers send none. */
  command(command) {
    this.#socket.send(JSON.stringify({ ...command, gameId: this.#state.gameId }));
  }

  /** @param {number} cell */
  shoot(cell) {
    this.command({ type: "shot", x: cell % SIDE, y: Math.floor(cell / SIDE) });
  }

  view() {
    /** @type {{rows: string[]}[]} */
    const boards = this.#state.view.boards;
    const waters = boards.map((board) => board.rows.join(""));
    return { waters, turn: this.#state.turn, winner: this.#state.result?.winner ?? null };
  }

  async leave() {
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    await call(`${this.#url}/api/session/leave`, { sessionToken: this.#sessionToken });
  }
}

/**
 * @param {any} state It is changed in place.
 * @param {any} frame
 */
export function advanced(state, frame) {
  switch (frame.type) {
    case "state":
      return frame.state;
    case "error":
      throw new Error(`A socket was sent ${frame.code}.`);
    case "update":
      if (frame.version !== ++state.version) {
        throw new Error(`Version ${frame.version} came in place of ${state.version}.`);
      }
      for (const pointer of Object.keys(frame.patch)) {
        const path = pointer.split("/"); // no key in Battleship needs escaping
        let holder = state;
        for (let depth = 1; depth < path.length - 1; depth++) holder = holder[path[depth]];
        holder[path[path.length - 1]] = frame.patch[pointer];
      }
  }
  return state;
}
