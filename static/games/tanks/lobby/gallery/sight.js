// Which thumbnails are in sight. Of hundreds, only those are fetched and have a canvas.

import { rerender } from "../../../../model.js";

const MARGIN = "200px";

/** @type {Set<string>} Their ids. */
export const inSight = new Set();
/** @type {IntersectionObserver | undefined} */
let watcher;
/** @type {WeakSet<Element>} */
let watched = new WeakSet();

/** Call it once the tiles are on the page. */
export function watchTiles() {
  const root = document.querySelector(".map-shelves");
  if (!root) return;
  if (watcher?.root !== root) {
    watcher?.disconnect();
    watched = new WeakSet();
    watcher = new IntersectionObserver(notice, { root, rootMargin: MARGIN });
  }
  for (const tile of root.querySelectorAll("[data-map]")) {
    if (!watched.has(tile)) watcher.observe(tile);
    watched.add(tile);
  }
}

/** @param {IntersectionObserverEntry[]} changes */
function notice(changes) {
  for (const { target, isIntersecting } of changes) {
    const id = target.getAttribute("data-map") ?? "";
    // A tile that moves is made anew, and the old element's leaving means nothing.
    if (isIntersecting) inSight.add(id);
    else if (target.isConnected) inSight.delete(id);
  }
  rerender();
}
