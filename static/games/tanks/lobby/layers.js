// What is open over the lobby. Each layer has an entry in the tab's history, so Back closes the
// top one and a reload keeps them all.

import { roomUrl } from "../../../address.js";
import { model, rerender } from "../../../model.js";

/** @typedef {"gallery" | "editor" | "file" | "guest"} Layer */

/** @type {Layer[]} */
let stack = history.state?.mapLayers ?? [];
/** memory.js writes to the current entry only, so its notes are carried to the next one. */
let notes = history.state;
/** @type {Promise<void> | null} A second step back, by a double tap, would leave the site. */
let closing = null;

/** From the bottom up. Every render asks. */
export function layers() {
  notes = history.state;
  return stack;
}

export const topLayer = () => stack[stack.length - 1];

/** @param {Layer} layer */
export function openLayer(layer) {
  if (closing || stack.includes(layer)) return;
  history.pushState({ ...history.state, mapLayers: [...stack, layer] }, "");
  follow();
}

/** In place of the top one. @param {Layer} layer */
export function swapLayer(layer) {
  if (closing || !stack.length) return;
  history.replaceState({ ...history.state, mapLayers: [...stack.slice(0, -1), layer] }, "");
  follow();
}

/** Close it, if it is open, and whatever is over it. @param {Layer} layer */
export function closeLayer(layer) {
  if (!closing && stack.includes(layer)) {
    closing = new Promise((resolve) =>
      addEventListener("popstate", () => resolve(), { once: true }),
    );
    history.go(stack.indexOf(layer) - stack.length);
  }
  return closing;
}

export async function closeLayers() {
  while (stack.length) await closeLayer(stack[0]);
}

function follow() {
  stack = history.state?.mapLayers ?? [];
  closing = null;
  rerender();
}

addEventListener("popstate", ({ state }) => {
  const mapLayers = state?.mapLayers ?? [];
  if (!mapLayers.length && !stack.length) return;
  // The room may have changed since the earlier entry was made.
  const address = roomUrl(model.code) + location.hash;
  history.replaceState({ ...notes, mapLayers }, "", address);
  follow();
});
