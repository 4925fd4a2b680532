// The password, Telegram, signing out, and deleting the account.

/** @import { Reply } from "../types.js" */
/** @import { Account, Errand } from "./types.js" */
import { h } from "../dom.js";
import { model, notify } from "../model.js";
import { button, card } from "../screens/controls.js";
import { closeDialog, confirmFirst, graveForm, openDialog } from "./dialogs.js";
import { change, folio } from "./folio.js";
import { accountForm, complain, fill, owner, passwordField, typed } from "./forms.js";
import { ask, dropKey, me } from "./key.js";
import { givePlacesUp, holdsPlaces } from "./past.js";
import { go } from "./requests.js";
import { telegramButton } from "./telegram.js";
import { words } from "./words.js";

/** @param {Errand} errand */
const proofFor = (errand) =>
  folio.vouched?.errand === errand ? { telegramProof: folio.vouched.telegramProof } : null;

/** @param {Reply} reply @param {string} form @param {string} field Where the present password is typed. @param {Errand} errand */
function refuse(reply, form, field, errand) {
  const { reason = "" } = reply;
  if (/^telegram_(stale|other|taken)$/.test(reason)) {
    change({ vouched: null });
    return complain(`telegram-${errand}`, reply);
  }
  if (/^password_(short|long|obvious)$/.test(reason)) return complain("fresh", reply);
  return complain(reason === "wrong_password" ? field : form, reply);
}

/** @param {Account} account */
export const settingsTab = (account) => [
  passwordCard(account),
  h(
    "div.onward",
    {},
    devicesCard(account),
    model.info?.telegram && telegramCard(account),
    card(
      "account-end",
      words("delete.title"),
      h("p.hint", {}, words("delete.hint")),
      button(words("delete"), askToDelete, { "aria-haspopup": "dialog" }),
    ),
  ),
];

/** @param {Account} account */
function passwordCard({ name, hasPassword }) {
  const fields = [
    owner(name),
    hasPassword && passwordField("current", words("password.current"), "current"),
    passwordField("fresh", words("password.fresh"), "new"),
  ];
  const verb = words(hasPassword ? "password.change" : "password.set");
  return card(
    "account-password",
    words("password"),
    h("p.hint", {}, words(hasPassword ? "password.others" : "password.none")),
    hasPassword || proofFor("password")
      ? accountForm("change-password", changePassword, fields, verb, {})
      : telegramButton("password", words("telegram.confirm")),
  );
}

async function changePassword() {
  const proof = proofFor("password") ?? { password: typed("current") };
  const reply = await ask("account/password", { newPassword: typed("fresh"), ...proof });
  if (!reply.ok) return refuse(reply, "change-password", "current", "password");
  fill("current", "");
  fill("fresh", "");
  change({ vouched: null });
  notify(words("password.done"));
  return true;
}

/** @param {Account} account */
const devicesCard = ({ sessions }) =>
  card(
    "account-devices",
    words("devices"),
    h("p.hint", {}, words("devices.count", { count: sessions })),
    h(
      "div.pair",
      {},
      button(words("sign-out"), () => askToSignOut("sign-out")),
      button(words("sign-out-everywhere"), () => askToSignOut("sign-out-everywhere")),
    ),
  );

/** @param {"sign-out" | "sign-out-everywhere"} way */
function askToSignOut(way) {
  const lines = [words(`${way}.text`), ...(holdsPlaces() ? [words("sign-out.places")] : [])];
  confirmFirst(words(`${way}.question`), lines, words(way), async () => {
    const reply = await ask(`account/${way}`, {});
    if (!reply.ok) return complain("question", reply);
    const leaving = givePlacesUp();
    depart(words(`${way}.done`));
    await leaving;
    return true;
  });
}

/** @param {string} news */
function depart(news) {
  dropKey();
  go("sign-in");
  notify(news);
}

/** @param {Account} account */
function telegramCard({ hasTelegram, hasPassword }) {
  const state = hasTelegram ? "linked" : proofFor("link") ? "vouched" : "unlinked";
  const unlink = () =>
    openDialog(words("telegram.unlink.question"), () => [
      graveForm(words("telegram.unlink"), () => relink("unlink", "question"), confirmingField()),
    ]);
  const link = () => relink("link", "link");
  return card(
    "account-link",
    "Telegram",
    h("p.hint", {}, words(`telegram.${state}`)),
    state === "unlinked" && telegramButton("link", words("telegram.link")),
    state === "vouched" &&
      !folio.dialog &&
      accountForm("link", link, [confirmingField()], words("telegram.link"), {}),
    hasTelegram && hasPassword && button(words("telegram.unlink"), unlink),
  );
}

/** The hidden name comes last, since a dialog gives the focus to its first field. */
const confirmingField = () =>
  h(
    "div",
    {},
    passwordField("confirming", words("password.yours"), "current"),
    owner(me()?.name ?? ""),
  );

/** @param {"link" | "unlink"} way @param {string} form */
async function relink(way, form) {
  const body = { password: typed("confirming"), ...proofFor("link") };
  const reply = await ask(`account/telegram/${way}`, body);
  if (!reply.ok) return refuse(reply, form, "confirming", "link");
  change({ vouched: null });
  closeDialog();
  notify(words(`telegram.${way}.done`));
  return true;
}

export const askToDelete = () =>
  openDialog(words("delete.question"), () => {
    const account = me();
    if (!account) return [];
    return [
      h("p", {}, words("delete.text", { name: account.name })),
      account.hasPassword || proofFor("delete")
        ? graveForm(words("delete.verb"), erase, !proofFor("delete") && confirmingField())
        : telegramButton("delete", words("telegram.confirm")),
    ];
  });

async function erase() {
  const proof = proofFor("delete") ?? { password: typed("confirming") };
  const reply = await ask("account/delete", proof);
  if (!reply.ok) return refuse(reply, "question", "confirming", "delete");
  depart(words("delete.done"));
  return true;
}
