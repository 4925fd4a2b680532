// Every map as a thumbnail: for the owner to choose, and for anyone to redraw.

/** @import { Room } from "../../../../types.js" */
/** @import { Entry } from "../types.js" */
import { h } from "../../../../dom.js";
import { button, tool } from "../../../../screens/controls.js";
import { command } from "../../../../session.js";
import { sheet } from "../../../../sheets/sheet.js";
import { refusalText } from "../../../../strings/language.js";
import { lcd } from "../../lcd/lcd.js";
import { outline, PENCIL } from "../icons.js";
import { closeLayer, layers } from "../layers.js";
import { isOwn, library, mapNow, refreshListing, titleOf } from "../library.js";
import { openEditor } from "../parts.js";
import { words } from "../words.js";
import { inSight, watchTiles } from "./sight.js";

/** @typedef {"owner" | "guest" | "editor"} Purpose */

/** @type {Entry["kind"][]} */
const KINDS = ["own", "shipped", "permanent", "drawn"];

const close = () => void closeLayer("gallery");

// After a reload the gallery is open without anyone having opened it.
if (layers().includes("gallery")) refreshListing();

/** @param {Room} room */
export function gallerySheet(room) {
  const { listing, failure } = library;
  const purpose = layers().includes("editor") ? "editor" : room.you.owner ? "owner" : "guest";
  queueMicrotask(watchTiles);
  const shelves = h(
    "div.map-shelves",
    {},
    h("p.hint", {}, words(`gallery.${purpose}`)),
    failure && h("p.obstacle", { role: "alert" }, refusalText(failure)),
    failure && button(words("gallery.retry"), refreshListing),
    !listing && !failure && h("p", {}, words("gallery.loading")),
    KINDS.map((kind) => shelf(kind, room, purpose)),
  );
  return sheet("maps", words("gallery"), [shelves], close);
}

/** @param {Entry["kind"]} kind @param {Room} room @param {Purpose} purpose */
function shelf(kind, room, purpose) {
  if (!library.listing) return null;
  const { maps, limit } = library.listing;
  const all = [...library.own, ...maps.filter(({ id }) => !isOwn(id))];
  const tiles = all.filter((map) => map.kind === kind).map((map) => tile(map, room, purpose));
  const drawn = kind === "drawn";
  if (!drawn && !tiles.length) return null;
  return h(
    "section",
    {},
    h("h3", {}, words(`kind.${kind}`)),
    drawn && h("p.hint", {}, words("limit", { count: limit })),
    h("ul", {}, drawn && blankTile(), tiles),
  );
}

/** @param {Entry} map @param {Room} room @param {Purpose} purpose */
function tile(map, room, purpose) {
  const name = titleOf(map);
  const rows = inSight.has(map.id) && mapNow(map.id)?.rows;
  const edit = () => openEditor(map);
  const chosen = purpose !== "editor" && map.id === room.map?.id;
  return h(
    "li",
    { key: map.id, "data-map": map.id },
    h(
      "button.map-tile",
      {
        type: "button",
        "aria-current": chosen || null,
        onclick: purpose === "owner" ? () => choose(map) : edit,
      },
      h("span.map-thumb", {}, rows && lcd({ rows }, { class: { bare: true } })),
      h("span.map-title", {}, name),
    ),
    purpose === "owner" && tool(words("gallery.edit", { name }), outline(PENCIL), edit),
  );
}

function blankTile() {
  return h(
    "li",
    {},
    h(
      "button.map-tile",
      { type: "button", onclick: () => openEditor("blank") },
      h("span.map-thumb", {}, outline("M12 5v14M5 12h14")),
      h("span.map-title", {}, words("gallery.blank")),
    ),
  );
}

/** A refusal may mean that the map is gone. @param {Entry} map */
async function choose({ id }) {
  if (await command("config", { options: { map: id } })) close();
  else refreshListing();
}
