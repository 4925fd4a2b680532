// Every room and who is in it.

/** @import { Member, Overview, Roster } from "./types.js" */
import { MAIN_ROOM, roomUrl, tidyCode } from "../address.js";
import { h } from "../dom.js";
import { roomTitle } from "../room.js";
import { button, card } from "../screens/controls.js";
import { gameTitle, t } from "../strings/language.js";
import { change, desk } from "./desk.js";
import { conclude, confirmFirst } from "./dialogs.js";
import { offerOwnRoom } from "./own-room.js";
import { manage, nameOf } from "./people.js";
import { words } from "./words.js";

/** @param {Overview} overview */
export function roomsTab({ rooms }) {
  const online = rooms.flatMap(({ members }) => members).filter(isPersonOnline).length;
  const tally = [
    words("rooms.count", { count: rooms.length }),
    words("rooms.online", { count: online }),
  ];
  const found = rooms.filter(isSought);
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change({ search: target.value });
  const label = words("rooms.search");
  const named = { "aria-label": label, placeholder: label };
  return [
    h(
      "div.admin-tools",
      {},
      h("input", { type: "search", autocomplete: "off", ...named, value: desk.search, oninput }),
      button(t("join.own"), offerOwnRoom),
    ),
    h("p.hint", {}, tally.join(" · "), online > 0 && `. ${words("rooms.hint")}`),
    h("div.admin-rooms", {}, found.map(roomCard)),
    h("p", { role: "status" }, found.length === 0 && words("rooms.none")),
  ];
}

/** @param {Member} member */
const isPersonOnline = ({ kind, online }) => kind === "person" && online;

/** @param {string} text */
const plain = (text) => text.trim().toLowerCase().replace(/ё/g, "е");

/** @param {Roster} roster */
function isSought({ room, game, members }) {
  const texts = [roomTitle(room), gameTitle(game), ...members.map(({ name }) => name)];
  const sought = plain(desk.search);
  return room === tidyCode(sought) || texts.some((text) => plain(text).includes(sought));
}

/** @param {Roster} roster */
function roomCard(roster) {
  const { room, game, phase, tournament, locked, members } = roster;
  const title = roomTitle(room);
  const people = members.filter(({ kind }) => kind !== "bot");
  const bots = members.length - people.length;
  const facts = [
    gameTitle(game),
    words(`phase.${phase}`),
    bots > 0 && words("room.bots", { count: bots }),
    locked && t("join.locked"),
  ];
  const byPlace = people.sort((a, b) => Number(a.seat === null) - Number(b.seat === null));
  const rows = byPlace.map((member) => h("li", { key: member.id }, memberRow(member, roster)));
  return card(
    "admin-room",
    title,
    h("p.hint", {}, facts.filter(Boolean).join(" · ")),
    rows.length > 0 ? h("ul", {}, rows) : h("p.hint", {}, words("room.empty")),
    tournament ? h("p.hint", {}, words("room.tournament", { code: tournament })) : exits(room),
  );
}

/** @param {string} room */
function exits(room) {
  const title = roomTitle(room);
  const way = room === MAIN_ROOM ? "clear" : "close";
  const verb = words(`room.${way}`);
  const question = {
    title: words(`room.${way}.title`, { code: room }),
    text: words(`room.${way}.text`),
    verb,
  };
  const close = () => conclude(`admin/rooms/${room}/close`, words(`room.${way}.done`));
  const visit = { href: roomUrl(room), target: "_blank", rel: "noopener" };
  /** @param {string} name @param {string} label */
  const named = (name, label) => ({ id: `${name}-${room}`, "aria-label": `${label}: ${title}` });
  return h(
    "div.pair",
    { key: room },
    h("a.button", { ...visit, ...named("visit", words("room.visit")) }, words("room.visit")),
    button(verb, () => confirmFirst(question, close), named("close", verb)),
  );
}

/** @param {Member} member @param {Roster} roster */
function memberRow(member, { room, tournament }) {
  const { id, kind, seat, online, muted, owner } = member;
  const role = kind !== "person" ? kind : seat === null ? "spectator" : "player";
  const notes = [words(`member.${role}`), owner && t("seat.owner"), !online && t("seat.absent")];
  const face = [
    h("b", {}, nameOf(member)),
    " ",
    h("span.hint", {}, notes.filter(Boolean).join(", ")),
    muted && h("span.admin-flag", {}, ` ${words("person.muted")}`),
  ];
  const look = { class: { "admin-away": !online } };
  if (tournament && seat !== null) return h("p.admin-person", look, face);
  const onclick = () =>
    manage(member, {
      path: `admin/rooms/${room}/members/${id}`,
      place: "room",
      chats: kind === "person",
      find: () =>
        desk.overview?.rooms.find((one) => one.room === room)?.members.find((one) => one.id === id),
    });
  const props = { type: "button", id: `member-${room}-${id}`, "aria-haspopup": "dialog", onclick };
  return h("button.admin-person", { ...look, ...props }, face);
}
