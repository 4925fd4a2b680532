/** @import { Listing } from "../types.js" */
import { asset, isTransferCode, MAIN_ROOM, tidyCode } from "../address.js";
import { h } from "../dom.js";
import { recall } from "../memory.js";
import { model, notify, update } from "../model.js";
import { accounts, advice, house, openSheet } from "../parts.js";
import { inMatch, roomTitle } from "../room.js";
import { belongsTo, claim, command, join, openRoom } from "../session.js";
import { gameTitle, refusalText, t } from "../strings/language.js";
import { button, card, choices, field, form, heading } from "./controls.js";

const ROOMS_SHOWN = 12;

export function joinScreen() {
  const { info } = model;
  const rooms = info?.rooms ?? [];
  const linked = rooms.find(({ room }) => room === model.code);
  // A link may outlive its room; the common room is always there.
  const here = linked ?? rooms.find(({ room }) => room === MAIN_ROOM);
  const obstacle =
    whyOutside(linked) ||
    (info && !linked && t("refusal.NO_SUCH_ROOM")) ||
    (info?.joiningLocked && t("refusal.joining_locked"));
  const others = rooms
    .filter((listing) => listing !== here && !listing.tournament)
    .sort((a, b) => a.absentSeats - b.absentSeats || b.freeSeats - a.freeSeats)
    .sort((a, b) => Number(belongsTo(b.room)) - Number(belongsTo(a.room)))
    .slice(0, ROOMS_SHOWN);
  return [
    h(
      "div.masthead",
      {},
      h("img", { src: asset("flagship.svg"), alt: "", width: 320, height: 120 }),
      heading(t("brand")),
      h("p", {}, t("tagline")),
    ),
    info?.tournaments[0] && house.now()?.tournamentCards(info.tournaments),
    card(
      "door",
      here ? gameTitle(here.game) : t("game.other"),
      h("p.hint", {}, roomTitle(here?.room ?? model.code), here && ` · ${vacancy(here)}`),
      obstacle && h("p.obstacle", { role: "alert" }, obstacle),
      others[0] && belongsTo(others[0].room) && wayBack(others[0].room),
      entrance(here),
    ),
    info?.open && ownRoom(model.pickedGame || here?.game),
    card(
      "rooms",
      t("join.rooms"),
      h("ul", {}, others.map(roomRow)),
      codeForm(),
      recall("matches") && button(t("history.title"), () => openSheet("history")),
    ),
    accounts()?.porch(),
    info?.visitors === "missing" && advice.now()?.noVisitors(),
    info?.board && advice.now()?.boardLine(),
  ];
}

/** @param {Listing | undefined} linked */
function whyOutside(linked) {
  const { obstacle } = model;
  if (!obstacle) return "";
  const { reason } = obstacle;
  if (reason !== "moved" && linked?.watchable === false) return t("join.closed");
  if (reason === "expelled" || reason === "played") return house.now()?.whyExpelled(reason);
  return refusalText(obstacle);
}

/** @param {Listing | undefined} here */
function entrance(here) {
  const code = model.lockedRoom || (here?.room ?? model.code);
  const locked = model.lockedRoom || here?.locked;
  return form(
    "form",
    named(() => join(code)),
    h("label", { for: "name" }, t("join.name")),
    field("name", { autocomplete: "nickname", enterkeyhint: "go" }),
    locked && h("label", { for: "pin" }, t("join.pin", { code })),
    locked && field("pin", { autocapitalize: "none", autocorrect: "off" }),
    !here?.tournament && h("button.button.primary", {}, t("join.play")),
    button(
      t("join.watch"),
      named(() => join(code, "spectator")),
      { disabled: code === here?.room && !here.watchable },
    ),
  );
}

/** @param {string | undefined} game Unknown until the server has answered. */
function ownRoom(game) {
  /** @param {string} pickedGame */
  const pick = (pickedGame) => update({ pickedGame });
  return (
    game &&
    card(
      "own-room",
      t("join.own"),
      choices(t("game.other"), model.info?.games ?? [], game, gameTitle, pick),
      h(
        "div.pair",
        {},
        button(
          t("join.bot"),
          named(() => playBot(game)),
        ),
        button(
          t("join.new"),
          named(() => openRoom(game)),
        ),
      ),
    )
  );
}

/** Scanning the QR code again must not look like a lost match. @param {string} code */
const wayBack = (code) => button(t("join.back", { code }), () => join(code));

function codeForm() {
  const code = tidyCode(model.typedCode);
  const enter = named(() => (code ? join(code) : document.getElementById("typedCode")?.focus()));
  return form(
    "form.code",
    isTransferCode(code) ? () => claim(model.typedCode) : enter,
    h("label", { for: "typedCode" }, t("join.anyCode")),
    field("typedCode", { autocapitalize: "characters", autocorrect: "off" }),
    h("button.button", {}, t("join.enter")),
  );
}

/** @param {Listing} listing */
function roomRow(listing) {
  const { room, game, ownerName } = listing;
  return h(
    "li",
    { key: room },
    h(
      "button.listing",
      { onclick: named(() => join(room)) },
      h("b", {}, roomTitle(room), ownerName && ` · ${ownerName}`),
      h("span.hint", {}, `${gameTitle(game)} · ${vacancy(listing)}`),
    ),
  );
}

/** @param {Listing} listing */
function vacancy(listing) {
  if (belongsTo(listing.room)) return t("join.yours");
  if (listing.locked) return t("join.locked");
  const free = t("join.free", { count: listing.freeSeats });
  if (listing.freeSeats) return inMatch(listing) ? `${t("join.playing")} · ${free}` : free;
  if (listing.absentSeats) return t("join.abandoned");
  return t(inMatch(listing) ? "join.playing" : "join.full");
}

/** A handler that asks for a name first. @param {() => unknown} enter */
function named(enter) {
  return () => {
    if (model.name.trim()) return void enter();
    notify(t("join.nameless"));
    document.getElementById("name")?.focus();
  };
}

/** In a room of its own, so that the common one stays free. @param {string} game */
async function playBot(game) {
  if ((await openRoom(game)) && (await command("config", { mode: "bot" }))) await command("start");
}
