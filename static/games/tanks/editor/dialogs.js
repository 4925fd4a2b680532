// The editor's two dialogs: maps and files, and how a guest can play a map.

/** @import { Room } from "../../../types.js" */
import { h } from "../../../dom.js";
import { model, notify } from "../../../model.js";
import { button } from "../../../screens/controls.js";
import { sheet } from "../../../sheets/sheet.js";
import { closeLayer, openLayer, topLayer } from "../lobby/layers.js";
import { library, refreshListing } from "../lobby/library.js";
import { openGallery } from "../lobby/parts.js";
import { words as lobbyWords } from "../lobby/words.js";
import { clear } from "./draft.js";
import { exportFile, isSending, offer, playApart } from "./outlets.js";
import { importFile } from "./sources.js";
import { words } from "./words.js";

export function openFileSheet() {
  refreshListing();
  openLayer("file");
}

/** @param {Room} room */
export function dialog(room) {
  if (model.dialog) return null;
  if (topLayer() === "file") return fileSheet();
  return topLayer() === "guest" ? guestSheet(room) : null;
}

function fileSheet() {
  const close = () => void closeLayer("file");
  const count = library.listing?.limit;
  function wipe() {
    clear();
    close();
    notify(words("clear.done"));
  }
  const choose = () => document.getElementById("map-file")?.click();
  return sheet(
    "map-file",
    words("file.title"),
    [
      h("div.pair", {}, button(words("clear"), wipe), button(words("open"), openGallery)),
      h("div.pair", {}, button(words("export"), exportFile), button(words("import"), choose)),
      h("p.hint", {}, words("file.format")),
      h("p.hint", {}, count ? `${lobbyWords("limit", { count })} ` : "", words("file.keeping")),
    ],
    close,
  );
}

/** Out of the dialog, whose round of Tab it would break. */
export function fileInput() {
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    const file = target.files?.[0];
    if (file) importFile(file);
    target.value = ""; // so that the same file can be chosen again
  }
  return h("input", { id: "map-file", type: "file", hidden: true, onchange });
}

/** @param {Room} room */
function guestSheet({ you }) {
  const disabled = isSending();
  return sheet(
    "map-guest",
    words("guest"),
    [
      button(words("guest.apart"), playApart, { look: "primary", disabled }),
      h("p.hint", {}, words(you.seat === null ? "guest.watching" : "guest.seated")),
      !you.owner && button(words("guest.offer"), offer, { disabled }),
      !you.owner && h("p.hint", {}, words("guest.offering")),
    ],
    () => void closeLayer("guest"),
  );
}
