// `node main.js DRIVER URL` holds every client of one server. It obeys a JSON order from each line
// of stdin and answers with a line on stdout. Whatever goes wrong ends it, with the cause on stderr.

import diagnostics from "node:diagnostics_channel";
import { createInterface } from "node:readline";
import { Match } from "./match.js";

/**
 * @typedef {{type: "open", rooms: number, clients: number}
 *   | {type: "play", audit: boolean}
 *   | {type: "leave"}} Order
 */

const PATIENCE_S = 120;
const [driver, url] = process.argv.slice(2);

/** @param {Error} error */
function giveUp(error) {
  console.error(error.cause ? `${error.message}: ${error.cause}` : error.message);
  process.exit(1);
}
process.on("uncaughtException", giveUp);

/** @type {{openRoom: import("./match.js").OpenRoom}} */
const { openRoom } = await import(`./${driver}.js`);

// Bytes are counted below the client libraries, the one level that they have in common.
/** @type {Set<import("node:net").Socket>} */
const connections = new Set();
let bytesOfClosed = 0;
diagnostics.subscribe("net.client.socket", (message) => {
  const { socket } = /** @type {{socket: import("node:net").Socket}} */ (message);
  connections.add(socket);
  socket.on("close", () => {
    connections.delete(socket);
    bytesOfClosed += socket.bytesRead;
  });
});
const bytesRead = () => [...connections].reduce((sum, one) => sum + one.bytesRead, bytesOfClosed);

/** @type {Match[]} */
const matches = [];
let seed = 0;

/** @param {Order} order */
async function obey(order) {
  switch (order.type) {
    case "open":
      while (matches.length < order.rooms) {
        matches.push(await Match.open(openRoom, { url, clients: order.clients, seed: seed++ }));
      }
      return {};
    case "play": {
      const [bytesBefore, began] = [bytesRead(), performance.now()];
      const delays = await Promise.all(matches.map((match) => match.play(order.audit)));
      const seconds = (performance.now() - began) / 1000;
      return { seconds, bytesRead: bytesRead() - bytesBefore, delaysMs: delays.flat() };
    }
    case "leave":
      await Promise.all(matches.splice(0).map((match) => match.checkAndLeave()));
      return {};
  }
}

for await (const line of createInterface(process.stdin)) {
  /** @type {Order} */
  const order = JSON.parse(line);
  const stuck = new Error(`The clients could not ${order.type} within ${PATIENCE_S} s.`);
  const watchdog = setTimeout(giveUp, PATIENCE_S * 1000, stuck);
  console.log(JSON.stringify(await obey(order)));
  clearTimeout(watchdog);
}
process.exit(); // rooms that are still open would keep it running
