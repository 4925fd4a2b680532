/** @import { EveningSheet, Room } from "../types.js" */
import { h } from "../dom.js";
import { button } from "../screens/controls.js";
import { command } from "../session.js";
import { close, sheet } from "../sheets/sheet.js";
import { namesOf } from "./queue.js";
import { clearButton, scoreTable } from "./scores.js";
import { words } from "./words.js";

/** @param {EveningSheet} name @param {Room} room */
export const dialog = (name, room) => ({ seatless, scores, clear })[name](room);

/** @param {string} label @param {string} name @param {object} fields */
function decision(label, name, fields) {
  function decide() {
    close();
    command(name, fields);
  }
  return button(label, decide, { look: "primary" });
}

/** For someone who came to play. @param {Room} room */
const seatless = ({ queue }) =>
  sheet("seatless", words("seatless.title"), [
    h("p", {}, words("queue.rule")),
    queue.length > 0 && h("p.hint", {}, words("seatless.ahead", { names: namesOf(queue) })),
    decision(words("queue.join"), "queue", { on: true }),
    button(words("seatless.watch"), close),
  ]);

/** @param {Room} room */
const scores = (room) =>
  sheet(
    "scores",
    words("scores.title"),
    room.scoreboard.length
      ? [scoreTable(room), clearButton(room)]
      : [h("p.hint", {}, words("scores.empty"))],
  );

const clear = () =>
  sheet("clear", words("clear.question"), [
    h("p", {}, words("clear.cost")),
    decision(words("clear.action"), "scores", { confirm: true }),
    button(words("clear.cancel"), close),
  ]);
