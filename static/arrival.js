// What happens when a room's state arrives, on a phone or on the TV.

/** @import { Room, RoomEvent } from "./types.js" */
import { windClock } from "./clock.js";
import { cue } from "./cues.js";
import { describeGame, loadGame } from "./games/catalogue.js";
import { model, update } from "./model.js";
import { report } from "./news.js";
import { chatter, evening, house } from "./parts.js";
import { latestId, silence } from "./talk.js";

/** Questions that must not outlive the phase in which they were asked. */
const ABOUT_MATCH = ["menu", "resign", "reset", "leave", "games", "bot"];

/** What only the administrator can change. @param {Room} room */
const decrees = (room) => [room.paused, silence(room), room.you.name].join();

/** @param {Room} room @param {RoomEvent[]} [events] Only a socket has them. */
export function receive(room, events) {
  const before = model.room;
  const sameMatch = before?.gameId === room.gameId;
  const samePhase = sameMatch && before.phase === room.phase;
  const sameTurn = samePhase && before.ply === room.ply && before.turn === room.turn;
  const sameClock = sameMatch && before.clock === room.clock;
  loadGame(room.game);
  if (room.phase === "LOBBY") describeGame(room.game);
  update({
    room,
    draft: sameMatch ? model.draft : {},
    dialog: samePhase || !ABOUT_MATCH.includes(model.dialog ?? "") ? model.dialog : null,
    awaited: model.awaited.filter((id) =>
      room.seats.some((seat) => seat?.id === id && seat.absent),
    ),
    deadline: sameClock ? model.deadline : room.clock && Date.now() + room.clock.remainingMs,
  });
  if (before) {
    report(before, room, events);
    cue(before, room, events);
    if (latestId(room) > latestId(before)) chatter.load().then((it) => it?.overhear(before, room));
    if (before.queue.length || room.queue.length)
      evening.load().then((it) => it?.report(before, room));
    if (decrees(before) !== decrees(room)) house.load().then((it) => it?.report(before, room));
  }
  windClock(!sameTurn);
}
