// Play and Watch: the shell says whose turn it is, and the game draws the rest.

/** @import { Game, Room, Table } from "../types.js" */
import { model, update } from "../model.js";
import { onAutoplay } from "../room.js";
import { command, steer } from "../session.js";
import { banner } from "./banner.js";
import { takeOver } from "./seats.js";

/** @param {Room} room @returns {Table} */
export const tableFor = (room) => ({
  room,
  draft: model.draft,
  setDraft: (change) => update({ draft: { ...model.draft, ...change } }),
  busy:
    room.paused || onAutoplay(room) || model.pending.some((request) => !request.startsWith("chat")),
  link: model.link,
  command,
  steer,
});

/** @param {Room} room @param {Game} game */
export const matchScreen = (room, game) => [
  !game.bar && banner(room, game, onAutoplay(room) && takeOver()),
  game.play(tableFor(room)),
];
