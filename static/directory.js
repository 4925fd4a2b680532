// What the server tells anyone: its rooms, its addresses and its release.

/** @import { Info, Reply } from "./types.js" */
import { release } from "./address.js";
import { recall } from "./memory.js";
import { model, update } from "./model.js";
import { request } from "./net/http.js";

export async function refreshInfo() {
  // A public server tells a stranger only of the room that they name.
  const path = `info?room=${encodeURIComponent(model.code)}`;
  const info = /** @type {Reply & Info} */ (await request(path, { token: recall("admin") }));
  if (!model.member) update({ link: info.ok ? "live" : "offline" });
  if (!info.ok) return;
  update({ info });
  // Once for each release, or a cache that keeps serving the old page would make this a loop.
  if (info.release !== release && history.state?.reloadedFor !== info.release) {
    history.replaceState({ ...history.state, reloadedFor: info.release }, "");
    location.reload();
  }
}
