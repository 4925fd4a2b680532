// Signing in and registering.

/** @import { Reply } from "../types.js" */
import { h } from "../dom.js";
import { notify } from "../model.js";
import { NO_ANSWER, randomId } from "../net/http.js";
import { card, toggle } from "../screens/controls.js";
import { change, folio } from "./folio.js";
import { accountForm, complain, nameField, passwordField, typed } from "./forms.js";
import { ask, takeKey, wasEnded } from "./key.js";
import { forgetPast, pastTokens } from "./past.js";
import { go } from "./requests.js";
import { sign } from "./signs.js";
import { telegramButton } from "./telegram.js";
import { words } from "./words.js";

/** A registration that got no answer may have happened, so trying it again repeats its id. */
let unanswered = { entry: "", requestId: "" };

/** @param {"sign-in" | "register"} way @param {object} credentials */
export async function enter(way, credentials) {
  const tokens = folio.keeping ? pastTokens() : [];
  const reply = await ask(`account/${way}`, { ...credentials, tokens });
  if (reply.code !== NO_ANSWER.code) unanswered.entry = "";
  const { accountToken, account } = reply;
  if (reply.reason === "telegram_stale") change({ vouched: null });
  if (!accountToken || !account) return complain(culprit(reply) ?? way, reply);
  if (folio.keeping) forgetPast();
  takeKey(accountToken, account);
  go("profile");
  notify(words(`${way}.done`, { name: account.name }));
  return true;
}

/** @param {Reply} reply */
function culprit({ code, reason = "" }) {
  if (code === "INVALID_NAME") return "username";
  return /^(password_(short|long|obvious)|wrong_sign_in)$/.test(reason) ? "password" : null;
}

const signIn = () => enter("sign-in", { name: typed("username"), password: typed("password") });

function register() {
  const [name, password] = [typed("username"), typed("password")];
  const { vouched } = folio;
  const proof = vouched ? { telegramProof: vouched.telegramProof } : { password };
  const entry = JSON.stringify([name, proof]);
  if (unanswered.entry !== entry) unanswered = { entry, requestId: randomId() };
  return enter("register", { name, ...proof, requestId: unanswered.requestId });
}

const keepSwitch = () =>
  pastTokens().length > 0 && toggle(words("keep"), folio.keeping, (keeping) => change({ keeping }));

export function signInTab() {
  const fields = [
    nameField(),
    passwordField("password", words("password"), "current"),
    keepSwitch(),
  ];
  return [
    card(
      "account-door",
      words("sign-in.title"),
      wasEnded() && h("p.obstacle", { role: "alert" }, words("ended")),
      accountForm("sign-in", signIn, fields, words("sign-in.verb")),
      telegramButton("enter", words("telegram.enter")),
      h("p.hint", {}, words("forgotten")),
    ),
    benefits(),
  ];
}

export function registerTab() {
  const { vouched } = folio;
  const fields = [
    nameField(words("name.hint")),
    !vouched && passwordField("password", words("password"), "new"),
    keepSwitch(),
  ];
  return [
    card(
      "account-door",
      words("register.title"),
      vouched && h("p", {}, words("telegram.name")),
      accountForm("register", register, fields, words("register.verb")),
      !vouched && telegramButton("enter", words("telegram.enter")),
    ),
    benefits(),
  ];
}

function benefits() {
  const lines = /** @type {const} */ (["history", "leaders", "maps"]).map((topic) =>
    h("li", {}, sign(topic), words(`benefit.${topic}`)),
  );
  return card(
    "account-benefits",
    words("benefits"),
    h("ul", {}, lines),
    h("p.hint", {}, words("benefits.note")),
  );
}
