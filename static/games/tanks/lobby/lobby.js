// The lobby's card of the chosen map, and the way from it to the gallery and the editor.

/** @import { Child } from "../../../dom.js" */
/** @import { Room } from "../../../types.js" */
import { h } from "../../../dom.js";
import { recall, remember } from "../../../memory.js";
import { model, notify } from "../../../model.js";
import { droppedOut } from "../../../room.js";
import { button, card } from "../../../screens/controls.js";
import { lcd } from "../lcd/lcd.js";
import { closeLayers, layers, topLayer } from "./layers.js";
import { lost, mapNow, titleOf } from "./library.js";
import { wayHome } from "./outing.js";
import { DRAFT_KEY, editor, ERRAND_KEY, gallery, openEditor, openGallery } from "./parts.js";
import { words } from "./words.js";

let evicting = false;

/** @param {{ room: Room }} table */
export function mapCard({ room }) {
  const { map, you } = room;
  runErrand();
  // A room may still play a map that the server's list has lost.
  const whole = map && mapNow(map.id);
  const unlisted = map && lost.has(map.id);
  // The room knows a shipped map only by its English name, so the name waits for the picture.
  const name = whole ? titleOf(whole) : unlisted ? map.name : "";
  return card(
    "map-card",
    words("map"),
    h(
      "div.map-choice",
      {},
      whole
        ? lcd({ rows: whole.rows }, { role: "img", "aria-label": words("picture", { name }) })
        : h("p.map-unknown", {}, unlisted && words("unlisted")),
      h("p.map-name", { "aria-live": "polite" }, name),
      button(words(you.owner ? "choose" : "browse"), openGallery, { "aria-haspopup": "dialog" }),
      button(words(recall(DRAFT_KEY) ? "resume" : "draw"), openEditor),
    ),
    wayHome(room),
    galleryOver(room),
  );
}

function runErrand() {
  const errand = recall(ERRAND_KEY);
  if (!errand) return;
  remember(ERRAND_KEY, "");
  queueMicrotask(() => openEditor(JSON.parse(errand)));
}

/** @param {Room} room */
const galleryOver = (room) =>
  topLayer() === "gallery" && !model.dialog && gallery.now()?.gallerySheet(room);

/**
 * The editor, while it is open. A match takes its players out of it; a spectator draws on.
 * @param {Room} room
 * @returns {[string, Child[]] | undefined}
 */
export function mapScreen(room) {
  const drawing = layers().includes("editor");
  const free = room.you.seat === null || droppedOut(room);
  if (room.phase !== "LOBBY" && !(drawing && free)) return void evict(drawing);
  const part = drawing && editor.now();
  return part ? ["map-editor", [...part.editorScreen(room), galleryOver(room)]] : undefined;
}

/** @param {boolean} drawing */
async function evict(drawing) {
  if (evicting || !topLayer()) return;
  evicting = true;
  await closeLayers();
  evicting = false;
  if (drawing) notify(words("kept"));
}
