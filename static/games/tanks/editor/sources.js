// Bringing a map into the editor: from the server's list, or from a file chosen, dropped or pasted.

/** @import { Label, MapReply } from "../lobby/types.js" */
import { notify } from "../../../model.js";
import { refusalText } from "../../../strings/language.js";
import { closeLayer, topLayer } from "../lobby/layers.js";
import { ask, fetchMap, refreshListing, titleOf } from "../lobby/library.js";
import { change, clear, draft } from "./draft.js";
import { alike, BLANK } from "./drawing.js";
import { inFront } from "./keyboard.js";
import { fitted } from "./naming.js";
import { words } from "./words.js";

/** As base64 this much fits in a request, and is enough for the server to say that it is no map. */
const MOST_BYTES = 45000;

let loads = 0;

/** Resolves to whether it is now the draft. @param {Label | "blank"} map */
export async function openMap(map) {
  const before = draft.rows;
  if (map === "blank") {
    loads++;
    clear();
  } else if (!(await load(fetchMap(map.id), titleOf(map)))) return false;
  if (!alike(before, BLANK) && !alike(before, draft.rows)) notify(words("open.done"));
  return true;
}

/** @param {Promise<MapReply>} request @param {string} name */
async function load(request, name) {
  const serial = ++loads;
  const reply = await request;
  if (serial !== loads) return false;
  const rows = reply.map?.rows ?? reply.rows;
  if (rows) change({ rows, name: fitted(name) });
  else if (reply.status !== 404) notify(refusalText(reply));
  else {
    notify(words("open.gone"));
    refreshListing();
  }
  return Boolean(rows);
}

/** The server reads the bytes, whatever their encoding. @param {File} file */
export async function importFile(file) {
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return notify(words("import.unread"));
  const body = { file: btoa(String.fromCharCode(...new Uint8Array(bytes))) };
  if (!(await load(ask("/check", { body }), file.name.replace(/\.\w+$/, "")))) return;
  closeLayer("file");
  notify(words("import.done"));
}

/** @param {DataTransfer | null} carried @returns {File | null} */
function fileIn(carried) {
  const text = carried?.getData("text/plain").trim() ?? "";
  // A single line is on its way to the name.
  return carried?.files[0] ?? (/[\r\n]/.test(text) ? new File([text], "") : null);
}

const receptive = () => inFront() || topLayer() === "file";

/** @param {Event} event @param {DataTransfer | null} carried */
function receive(event, carried) {
  const file = receptive() && fileIn(carried);
  if (!file) return;
  event.preventDefault();
  importFile(file);
}

addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => receptive() && event.preventDefault());
