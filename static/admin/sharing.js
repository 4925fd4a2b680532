// Links that other devices open.

import { invitationUrl, LOOPBACK, MAIN_ROOM, root } from "../address.js";
import { h } from "../dom.js";
import { model } from "../model.js";
import { button, copyLink } from "../screens/controls.js";
import { t } from "../strings/language.js";
import { words } from "./words.js";

/** The server's root as a phone reaches it, ending in a slash. */
export const sharedRoot = () => (model.info ? invitationUrl(MAIN_ROOM, model.info) : root.href);

/**
 * @param {string} id Unique on the page.
 * @param {string} url
 * @param {string | undefined} picture The address of its QR code.
 */
export const sharedLink = (id, url, picture) =>
  h(
    "div.admin-share",
    {},
    picture && h("img", { src: picture, alt: words("share.qr"), width: 400, height: 400 }),
    h("p.url", { id }, url),
    LOOPBACK.test(new URL(url).hostname) && h("p.obstacle", {}, words("share.loopback")),
    button(t("lobby.copy"), () => copyLink(t("lobby.copied"), id)),
  );
