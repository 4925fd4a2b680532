// `node boardgame.js PORT` hosts Battleship on boardgame.io, which keeps its matches in memory.

import { Server } from "boardgame.io/dist/cjs/server.js";
import { battleship } from "./boardgame-rules.js";

const host = Server({ games: [battleship], origins: false });

// Given a number it would listen on every interface. Node's `listen` gets whatever is put here.
const loopbackOnly = { port: Number(process.argv[2]), host: "127.0.0.1" };
await host.run({ port: /** @type {any} */ (loopbackOnly) });
