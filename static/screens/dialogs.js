// The menu, its confirmations, and the question of what to do about an absent player.

/** @import { Child } from "../dom.js" */
/** @import { Room, Seat } from "../types.js" */
import { h } from "../dom.js";
import { model, update } from "../model.js";
import { deserted, inMatch, ownerName, roomTitle } from "../room.js";
import { command, leave } from "../session.js";
import { t } from "../strings/language.js";
import { button } from "./controls.js";
import { audience, seatBot, takeSeat } from "./seats.js";

const ACTIONS = {
  resign: () => command("resign"),
  reset: () => command("reset", { confirm: true }),
  leave,
};

const close = () => update({ dialog: null });

export function dialog() {
  const { room, dialog: open, awaited } = model;
  if (!room) return null;
  if (open) return open === "menu" ? menu(room) : confirmation(open);
  const missing = absentees(room).filter(({ id }) => !awaited.includes(id));
  return missing.length ? absence(room, missing) : null;
}

/** The absent players whom this member need not wait for. @param {Room} room */
function absentees(room) {
  const entitled = inMatch(room) && (room.you.owner || room.you.seat !== null);
  return room.seats.flatMap((seat) =>
    entitled && seat?.absent && seat.id !== room.you.id ? seat : [],
  );
}

/** @param {keyof ACTIONS} action */
function perform(action) {
  close();
  ACTIONS[action]();
}

/** @param {Room} room */
function menu(room) {
  const playing = inMatch(room) && room.you.seat !== null;
  const name = ownerName(room);
  /** @param {keyof ACTIONS} action @param {boolean} costly */
  const item = (action, costly) =>
    button(t(`${action}.action`), () => (costly ? update({ dialog: action }) : perform(action)));
  const [missing] = absentees(room);
  const stopWaiting = () => update({ dialog: null, awaited: [] });
  return sheet(roomTitle(room.room), close, [
    name && h("p.hint", {}, t("menu.owner", { name })),
    audience(room),
    missing && button(t("menu.absent", { name: missing.name }), stopWaiting),
    playing && item("resign", true),
    room.you.owner && room.phase !== "LOBBY" && item("reset", inMatch(room)),
    item("leave", playing),
    button(t("menu.close"), close, { look: "quiet" }),
  ]);
}

/** @param {keyof ACTIONS} action */
function confirmation(action) {
  return sheet(t(`${action}.question`), close, [
    h("p", {}, t(`${action}.cost`)),
    button(t(`${action}.action`), () => perform(action), { look: "primary" }),
    button(t("menu.cancel"), close),
  ]);
}

/** @param {Room} room @param {Seat[]} missing */
function absence(room, missing) {
  const seat = room.seats.indexOf(missing[0]);
  const wait = () => update({ awaited: absentees(room).map(({ id }) => id) });
  const choices = deserted(room)
    ? [button(t("seat.take"), () => takeSeat(room, seat), { look: "primary" })]
    : [seatBot(seat), button(t("absent.end"), () => command("vacate", { seat }))];
  return sheet(t("absent.title", { name: missing[0].name }), wait, [
    h("p", {}, t("absent.text")),
    ...choices,
    button(t("absent.wait"), wait),
  ]);
}

/** @param {string} title @param {() => void} dismiss @param {Child[]} children */
function sheet(title, dismiss, children) {
  /** @param {MouseEvent} event */
  const onclick = ({ target, currentTarget }) => void (target === currentTarget && dismiss());
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function onkeydown(event) {
    if (event.key === "Escape") dismiss();
    if (event.key !== "Tab") return;
    event.preventDefault();
    const stops = [...event.currentTarget.querySelectorAll("button")];
    if (event.shiftKey) stops.reverse();
    stops[(stops.findIndex((stop) => stop === event.target) + 1) % stops.length].focus();
  }
  const props = {
    role: "dialog",
    "aria-modal": true,
    "aria-label": title,
    tabindex: -1,
    onkeydown,
  };
  return h(
    "div.backdrop",
    { key: title, onclick },
    h("div.card.dialog", props, h("h2", {}, title), children),
  );
}
