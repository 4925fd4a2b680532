// Ways in: the players' link, a link that makes another device an administrator, and signing out.

import { qrUrl } from "../address.js";
import { h } from "../dom.js";
import { model } from "../model.js";
import { button, card } from "../screens/controls.js";
import { accountsCard } from "./accounts.js";
import { confirmFirst, dialog, openDialog } from "./dialogs.js";
import { dropKey } from "./key.js";
import { act, ask, complain } from "./requests.js";
import { sharedLink, sharedRoot } from "./sharing.js";
import { words } from "./words.js";

export function accessTab() {
  const question = {
    title: words("signOut.title"),
    text: words("signOut.text"),
    verb: words("signOut"),
  };
  const cards = [
    card(
      "admin-players",
      words("players"),
      model.info && sharedLink("players-link", sharedRoot(), qrUrl(sharedRoot())),
    ),
    card(
      "admin-device",
      words("device"),
      h("p", {}, words("device.text")),
      button(words("device.issue"), issueLink),
    ),
    model.info?.accounts && accountsCard(),
    card(
      "admin-leave",
      words("signOut.heading"),
      h("p", {}, words("signOut.hint")),
      button(words("signOut"), () => confirmFirst(question, signOut)),
    ),
  ];
  return [h("div.admin-access", {}, cards)];
}

/** The server draws the QR code in its reply: `qrUrl` would put the ticket in a proxy's log. */
async function issueLink() {
  const base = sharedRoot();
  const reply = await act("admin/link", { base });
  if (!reply) return;
  openDialog(() =>
    dialog(
      "device",
      words("device"),
      h("p.obstacle", {}, words("device.warning")),
      sharedLink("device-link", base + reply.link, reply.qr),
    ),
  );
}

async function signOut() {
  const reply = await ask("admin/sign-out", {});
  if (reply.ok) dropKey("signedOut");
  else complain(reply);
}
