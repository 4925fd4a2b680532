// Other people's accounts: a new password for whoever forgot theirs, and removal.

import { h } from "../dom.js";
import { button, card } from "../screens/controls.js";
import { conclude, dialog, nameForm, openDialog } from "./dialogs.js";
import { act } from "./requests.js";
import { words } from "./words.js";

export const accountsCard = () =>
  card(
    "admin-accounts",
    words("accounts"),
    h("p", {}, words("accounts.text")),
    h("div.pair", {}, opener("reset", reset), opener("remove", remove)),
  );

/** @param {"reset" | "remove"} deed @param {(name: string) => unknown} proceed */
function opener(deed, proceed) {
  const title = words(`accounts.${deed}`);
  const warning = h("p", {}, words(`accounts.${deed}.text`));
  const question = () => nameForm(words("accounts.name"), title, proceed);
  return button(title, () => openDialog(() => dialog(deed, title, warning, question())));
}

/** @param {string} name */
async function reset(name) {
  const reply = await act("admin/accounts/reset", { name });
  if (!reply) return;
  const password = h("p.admin-command", {}, h("code", {}, reply.password));
  openDialog(() =>
    dialog("password", reply.name, h("p", {}, words("accounts.reset.done")), password),
  );
}

/** @param {string} name */
const remove = (name) => conclude("admin/accounts/remove", words("accounts.removed"), { name });
