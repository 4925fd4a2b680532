// Who is waiting for a seat, and who plays next.

/** @import { Person, Room } from "../types.js" */
import { clockFace, secondsUntil } from "../clock.js";
import { h } from "../dom.js";
import { loadedGame } from "../games/catalogue.js";
import { model } from "../model.js";
import { placeInQueue } from "../room.js";
import { button } from "../screens/controls.js";
import { command } from "../session.js";
import { t } from "../strings/language.js";
import { words } from "./words.js";

/** @param {Person[]} people */
export const namesOf = (people) => people.map(({ name }) => name).join(", ");

/** @param {Room} room */
export const isNextUp = ({ nextUp, you }) =>
  you.seat === null && Boolean(nextUp?.some((person) => person?.id === you.id));

/** @param {Room} room */
const mayQueue = ({ you, tournament }) => you.role === "spectator" && !tournament;

/** A real-time game has its own way into a free seat, or a bot's. @param {Room} room */
const mayDropIn = ({ game, seats }) =>
  Boolean(loadedGame(game)?.bar) && seats.some((seat) => !seat || seat.bot);

/** @param {Room} room */
export function queueButton(room) {
  const on = !placeInQueue(room);
  return button(words(on ? "queue.join" : "queue.leave"), () => command("queue", { on }), {
    class: { beckoning: on },
  });
}

/** @param {Room} room */
function standing(room) {
  const place = placeInQueue(room);
  if (isNextUp(room)) return words("queue.coming");
  return place ? words("queue.place", { place }) : words("queue.empty");
}

/** A spectator's place, and the way in or out. @param {Room} room */
export function queueBar(room) {
  const names = namesOf(room.queue);
  return (
    mayQueue(room) &&
    h(
      "section.queue-bar",
      { "aria-label": words("queue.title") },
      h(
        "p",
        {},
        h("b", {}, standing(room)),
        names && h("small", {}, words("queue.names", { names })),
      ),
      queueButton(room),
    )
  );
}

/** A player's board must not move, so their line lies over the bar's top edge. @param {Room} room */
export function duringMatch(room) {
  if (room.you.seat === null) return (placeInQueue(room) || !mayDropIn(room)) && queueBar(room);
  const names = namesOf(room.queue);
  return names && h("aside.queue-tab", {}, words("queue.names", { names }));
}

/** Under the seats, between matches. @param {Room} room */
export function queueList(room) {
  const rows = room.queue.map(({ id, name, online }) =>
    h(
      "li",
      { class: { own: id === room.you.id, away: !online } },
      name,
      !online && ` · ${t("seat.absent")}`,
    ),
  );
  const offered = mayQueue(room) && !room.seats.includes(null);
  return (
    (offered || rows.length > 0) &&
    h(
      "div.queue",
      {},
      h("h3", {}, words("queue.title")),
      rows.length ? h("ol", {}, rows) : h("p.hint", {}, words("queue.rule")),
      offered && !room.result && queueButton(room),
    )
  );
}

/** At a larger table it names only those who are new. @param {Room} room */
export function upNext(room) {
  const { nextUp, seats, paused } = room;
  if (!nextUp) return null;
  const coming = nextUp.flatMap((person) => person ?? []);
  const isPair = coming.length === 2;
  const newcomers = coming.filter(({ id }) => !seats.some((seat) => seat?.id === id));
  const timer = { role: "timer", "aria-label": words("next.countdown") };
  return h(
    "div.up-next",
    { class: { yours: isNextUp(room) } },
    h(
      "p",
      {},
      h("small", {}, words(isPair ? "next.title" : "next.newcomers")),
      h("b", {}, isPair ? coming.map(({ name }) => name).join(" — ") : namesOf(newcomers)),
    ),
    paused && h("small", {}, words("next.paused")),
    model.deadline !== null && h("span", timer, clockFace(secondsUntil(model.deadline))),
  );
}
