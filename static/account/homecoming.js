// The return from Telegram, and the errand that it was for.

/** @import { Reply } from "../types.js" */
import { enter } from "./door.js";
import { change } from "./folio.js";
import { complain, fill } from "./forms.js";
import { ask } from "./key.js";
import { go } from "./requests.js";
import { askToDelete } from "./settings.js";
import { endTrip } from "./telegram.js";

/** @type {Reply} */
const REFUSED = { ok: false, code: "FORBIDDEN_ROLE", reason: "telegram_refused" };

/** Telegram's answer leaves the address at once, so that a reload does not bring it again. */
export async function comeHome() {
  const answer = new URLSearchParams(location.hash.slice(1));
  const [code, state] = [answer.get("code"), answer.get("state")];
  if (!code && !answer.has("error")) return;
  const { errand = "enter", telegramProof, keeping = true, search = "" } = endTrip() ?? {};
  history.replaceState(history.state, "", location.pathname + search);
  change({ keeping });
  go(errand === "enter" ? "sign-in" : "settings");
  const body = code && telegramProof && { telegramProof, code, state };
  /** @type {import("./types.js").AccountReply} */
  const reply = body ? await ask("account/telegram/finish", body) : REFUSED;
  if (errand === "delete") askToDelete();
  if (!reply.ok || !telegramProof) return void complain(`telegram-${errand}`, reply);
  if (errand === "enter" && reply.known) return void (await enter("sign-in", { telegramProof }));
  change({ vouched: { errand, telegramProof } });
  if (errand === "enter") {
    go("register");
    if (reply.suggestedName) fill("username", reply.suggestedName);
  }
  const field = { enter: "username", link: "confirming", password: "fresh", delete: "" }[errand];
  document.getElementById(field)?.focus();
}
