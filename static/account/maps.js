// The account's own maps. To play or redraw one takes a room, which is opened for it.

/** @import { OwnMap, Shelf } from "./types.js" */
import { roomUrl } from "../address.js";
import { h } from "../dom.js";
import { lcd } from "../games/tanks/lcd/lcd.js";
import { outline, PENCIL } from "../games/tanks/lobby/icons.js";
import { mapNow } from "../games/tanks/lobby/library.js";
import { ERRAND_KEY } from "../games/tanks/lobby/parts.js";
import { recall, remember } from "../memory.js";
import { model, notify, once } from "../model.js";
import { post, randomId } from "../net/http.js";
import { button, card, tool } from "../screens/controls.js";
import { gameTitle, t } from "../strings/language.js";
import { forgetTenancy } from "../tenancy.js";
import { closeDialog, confirmFirst } from "./dialogs.js";
import { complain } from "./forms.js";
import { ask, me } from "./key.js";
import { refresh, whyRefused } from "./requests.js";
import { sign } from "./signs.js";
import { words } from "./words.js";

/** The one game with an editor. */
const DRAWN = "tanks";

/** @param {Shelf} shelf */
export const mapsTab = ({ maps, limit }) => [
  card(
    "account-wide",
    words("maps.title"),
    h("p.hint", {}, words(maps.length ? "maps.limit" : "maps.none", { limit })),
    maps.length > 0 && h("ul.account-maps", {}, maps.map(tile)),
    model.info?.games.includes(DRAWN) &&
      button(words("maps.draw"), () => visit(DRAWN, {}, "blank")),
  ),
];

/** @param {OwnMap} map */
function tile(map) {
  const { id, game, name } = map;
  const drawn = game === DRAWN && mapNow(id);
  const options = { map: id };
  return h(
    "li",
    { key: id },
    h("span.account-plan", {}, drawn && lcd(drawn, { class: { bare: true } })),
    h("p", {}, h("b", {}, h("bdi", {}, name)), h("span.hint", {}, gameTitle(game))),
    h(
      "div",
      {},
      button(t("join.play"), () => visit(game, options), {
        "aria-label": words("maps.play", { name }),
      }),
      game === DRAWN &&
        tool(words("maps.edit", { name }), outline(PENCIL), () => visit(game, options, map)),
      tool(words("maps.remove", { name }), sign("bin"), () => askToRemove(map)),
    ),
  );
}

/** @param {string} game @param {object} options @param {OwnMap | "blank"} [toEdit] */
const visit = (game, options, toEdit) =>
  once("room", async () => {
    const body = { game, options, name: me()?.name, requestId: randomId() };
    const reply = await post("rooms", body, recall("admin"));
    const { state, sessionToken } = reply;
    if (!state || !sessionToken) {
      notify(whyRefused(reply));
      return false;
    }
    forgetTenancy(state.room);
    remember(`token:${state.room}`, sessionToken);
    if (toEdit) remember(ERRAND_KEY, JSON.stringify(toEdit));
    location.assign(roomUrl(state.room));
    return true;
  });

/** @param {OwnMap} map */
function askToRemove({ id, name }) {
  const lines = [words("maps.remove.text", { name })];
  confirmFirst(words("maps.remove.question"), lines, words("maps.remove.verb"), async () => {
    const reply = await ask(`account/maps/${encodeURIComponent(id)}/remove`, {});
    if (!reply.ok && reply.status !== 404) return complain("question", reply);
    await refresh();
    closeDialog();
    notify(words("maps.removed", { name }));
    return true;
  });
}
