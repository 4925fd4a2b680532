// The way to Telegram. It is a plain redirect: nothing of Telegram's is loaded here.

/** @import { Errand } from "./types.js" */
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { model, once } from "../model.js";
import { folio } from "./folio.js";
import { complain, faultAt } from "./forms.js";
import { ask } from "./key.js";
import { sign } from "./signs.js";

const KEY = "account:telegram";

/** @typedef {{ errand: Errand, telegramProof: string, keeping: boolean, search: string }} Trip */

/** @param {Errand} errand */
async function setOut(errand) {
  const reply = await ask("account/telegram/start", {});
  const { url, telegramProof } = reply;
  if (!url) return complain(`telegram-${errand}`, reply);
  const { search } = location;
  remember(KEY, JSON.stringify({ errand, telegramProof, keeping: folio.keeping, search }));
  location.assign(url);
  return true;
}

/** What this browser set out with. It is good for one return. @returns {Trip | null} */
export function endTrip() {
  const trip = recall(KEY);
  remember(KEY, "");
  return trip ? JSON.parse(trip) : null;
}

/** Only where the host has set Telegram up. @param {Errand} errand @param {string} label */
export function telegramButton(errand, label) {
  const onclick = () => void once("telegram", () => setOut(errand));
  return (
    model.info?.telegram &&
    h(
      "div.account-field",
      {},
      h("button.button.account-telegram", { type: "button", onclick }, sign("plane"), label),
      faultAt(`telegram-${errand}`),
    )
  );
}
