// The gallery and the editor are fetched when they are first opened.

/** @import { Part } from "../../../parts.js" */
/** @import { Label } from "./types.js" */
import { notify } from "../../../model.js";
import { onDemand } from "../../../parts.js";
import { t } from "../../../strings/language.js";
import { closeLayer, layers, openLayer, swapLayer, topLayer } from "./layers.js";
import { refreshListing, refreshOwn } from "./library.js";

/** Where the editor keeps its draft. */
export const DRAFT_KEY = "tanks:draft";
/** Where the account's page names a map for the editor to open. */
export const ERRAND_KEY = "tanks:errand";

/** @type {Part<typeof import("./gallery/gallery.js")>} */
export const gallery = onDemand("games/tanks/lobby/gallery");
/** @type {Part<typeof import("../editor/editor.js")>} */
export const editor = onDemand("games/tanks/editor");

export async function openGallery() {
  refreshListing();
  refreshOwn();
  if (!(await gallery.load())) return notify(t("refusal.NO_ANSWER"));
  if (topLayer() === "file") swapLayer("gallery");
  else openLayer("gallery");
}

/** @param {Label | "blank"} [map] Left out: the draft, as it was left. */
export async function openEditor(map) {
  const part = await editor.load();
  if (!part) return notify(t("refusal.NO_ANSWER"));
  if (map && !(await part.openMap(map))) return;
  if (layers().includes("editor")) closeLayer("gallery");
  else if (topLayer() === "gallery") swapLayer("editor");
  else openLayer("editor");
}
