// Where a draft goes: to the server's list, into a match, to the owner's notice, or to a file.

/** @import { Room } from "../../../types.js" */
/** @import { Label } from "../lobby/types.js" */
import { model, notify, once } from "../../../model.js";
import { inMatch } from "../../../room.js";
import { command, sessionToken } from "../../../session.js";
import { refusalText } from "../../../strings/language.js";
import { closeLayer, closeLayers, openLayer } from "../lobby/layers.js";
import { ask, isOwn, library, refreshListing, refreshOwn } from "../lobby/library.js";
import { setOut } from "../lobby/outing.js";
import { draft, rename } from "./draft.js";
import { alike } from "./drawing.js";
import { fileName, spareName } from "./naming.js";
import { words } from "./words.js";

/** Enough for a fight, and friends can still drop in. */
const BOTS = 3;
const PENDING = "map";
const DOWNLOAD_MS = 60000;

/** @type {{ rows: string[], name: string } | null} */
let saved = null;

export const isSaved = () => saved?.name === draft.name && alike(saved.rows, draft.rows);
export const isSending = () => model.pending.includes(PENDING);

/** Save the draft, then use it. A refusal is shown. @param {(map: Label) => unknown} use */
const withSaved = (use) =>
  once(PENDING, async () => {
    const reply = await send();
    if (reply.map) await use(reply.map);
    else if (reply.reason === "too_many_own_maps") notify(words("save.full"));
    else notify(reply.code === "INVALID_NAME" ? words("name.invalid") : refusalText(reply));
    return reply.ok;
  });

async function send() {
  // The lists have the limit, and the names that a nameless map must not take.
  await Promise.all([refreshListing(), refreshOwn()]);
  if (library.failure) return library.failure;
  if (!draft.name.trim()) rename(spareName());
  const { rows, name } = draft;
  const reply = await ask("", { token: sessionToken(), body: { name, rows } });
  if (reply.ok) saved = { rows, name };
  return reply;
}

export const save = () =>
  withSaved(async ({ id, name }) => {
    await refreshOwn();
    const count = library.listing?.limit ?? 0;
    notify(words(isOwn(id) ? "save.own" : "save.done", { name, count }));
  });

/** @param {Room} room */
export function play(room) {
  if (room.you.owner && !inMatch(room)) withSaved(startOn);
  else openLayer("guest");
}

export const playApart = () =>
  withSaved(async (map) => model.room && (await setOut(model.room)) && startOn(map));

export const offer = () =>
  withSaved(async ({ name }) => {
    if (!(await command("chat", { text: words("offer.text", { name }) }))) return;
    await closeLayer("guest");
    notify(words("offer.done"));
  });

/** As the owner. @param {Label} map */
async function startOn({ id }) {
  if (model.room?.result && !(await command("reset", { confirm: true }))) return;
  if (!(await command("config", { options: { map: id } })) || !model.room) return;
  await closeLayers();
  const { you, seats } = model.room;
  if (you.seat === null && seats.includes(null)) await command("sit");
  if (model.room && !model.room.ready) await seatBots(model.room);
  await command("start");
}

/** @param {Room} room */
async function seatBots({ seats }) {
  const free = seats.flatMap((holder, seat) => (holder ? [] : seat));
  for (const seat of free.slice(0, BOTS)) await command("vacate", { seat, bot: true });
}

export function exportFile() {
  const text = draft.rows.map((row) => `${row}\n`).join("");
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: fileName(draft.name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
