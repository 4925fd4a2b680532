// A room of the administrator's own, which they may open even where strangers may not.

import { roomUrl } from "../address.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { model, rerender } from "../model.js";
import { randomId } from "../net/http.js";
import { choices, form } from "../screens/controls.js";
import { gameTitle, t } from "../strings/language.js";
import { forgetTenancy } from "../tenancy.js";
import { desk } from "./desk.js";
import { closeDialog, dialog, openDialog, typedField } from "./dialogs.js";
import { act } from "./requests.js";
import { words } from "./words.js";

export function offerOwnRoom() {
  const attempt = randomId();
  let picked = "";
  /** @param {string} game */
  function pick(game) {
    picked = game;
    rerender();
  }
  function draw() {
    const games = model.info?.games ?? [];
    const game = picked || games[0];
    const fields = form(
      "form",
      () => open(game, `${attempt}-${game}`),
      typedField(t("join.name")),
      choices(t("game.other"), games, game, gameTitle, pick),
      h("button.button.primary", {}, words("own.open")),
    );
    return dialog("own-room", t("join.own"), fields);
  }
  openDialog(draw, recall("name") ?? "");
}

/** @param {string} game @param {string} requestId */
async function open(game, requestId) {
  const reply = await act("rooms", { game, name: desk.typed, requestId });
  if (!reply) return;
  const { room, you } = reply.state;
  forgetTenancy(room);
  remember(`token:${room}`, reply.sessionToken);
  remember("name", you.name);
  closeDialog();
  location.assign(roomUrl(room));
}
