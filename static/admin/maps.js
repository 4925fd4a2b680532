// The maps of Tanks: which of them stay for good.

/** @import { Child } from "../dom.js" */
/** @import { Entry } from "../games/tanks/lobby/types.js" */
import { h } from "../dom.js";
import { fitted } from "../games/tanks/editor/naming.js";
import { lcd } from "../games/tanks/lcd/lcd.js";
import { library, mapNow, titleOf } from "../games/tanks/lobby/library.js";
import { words as tankWords } from "../games/tanks/lobby/words.js";
import { notify, rerender } from "../model.js";
import { button, card } from "../screens/controls.js";
import { conclude, confirmFirst, dialog, nameForm, openDialog } from "./dialogs.js";
import { whyRefused } from "./requests.js";
import { words } from "./words.js";

const MAPS = "admin/games/tanks/maps";
/** As base64 this much fits in a request, and is enough for the server to say that it is no map. */
const MOST_BYTES = 45000;
/** There may be hundreds, and each preview is a request and a canvas. */
const AT_A_TIME = 18;

const shown = { permanent: AT_A_TIME, drawn: AT_A_TIME, shipped: AT_A_TIME };

export function mapsTab() {
  const { listing, failure } = library;
  if (!listing) return [h("p", {}, failure ? whyRefused(failure) : words("loading"))];
  const picker = h("input", { type: "file", id: "map-file", hidden: "", onchange: offerFile });
  const add = button(words("maps.add"), () => document.getElementById("map-file")?.click());
  return [
    shelf("permanent", listing.maps, h("div", {}, add, picker)),
    shelf("drawn", listing.maps),
    shelf("shipped", listing.maps),
  ];
}

/** @param {Exclude<Entry["kind"], "own">} kind @param {Entry[]} all @param {Child} [tools] */
function shelf(kind, all, tools) {
  const maps = all.filter((map) => map.kind === kind);
  function showMore() {
    shown[kind] += AT_A_TIME;
    rerender();
  }
  return card(
    "admin-shelf",
    tankWords(`kind.${kind}`),
    h("p.hint", {}, words(`maps.${kind}`)),
    maps.length > 0
      ? h("ul", {}, maps.slice(0, shown[kind]).map(tile))
      : h("p", {}, words("maps.none")),
    maps.length > shown[kind] && button(words("maps.more"), showMore),
    tools,
  );
}

/** @param {Entry} map */
function preview({ id }) {
  const fetched = mapNow(id);
  return h("span.admin-plan", {}, fetched && lcd(fetched, { class: { bare: true } }));
}

/** @param {Entry} map */
function tile(map) {
  const face = [preview(map), h("b", {}, titleOf(map))];
  const onclick = () => openDialog(() => mapDialog(map), map.name);
  const props = { type: "button", id: `map-${map.id}`, "aria-haspopup": "dialog", onclick };
  return h(
    "li",
    { key: map.id },
    map.kind === "shipped" ? h("p.admin-map", {}, face) : h("button.admin-map", props, face),
  );
}

/** @param {Entry} opened */
function mapDialog(opened) {
  const map = library.listing?.maps.find(({ id }) => id === opened.id) ?? opened;
  const { name } = map;
  const path = `${MAPS}/${map.id}`;
  const keep = () => conclude(`${path}/keep`, words("map.kept", { name }));
  const remove = () => conclude(`${path}/remove`, words("map.removed", { name }));
  /** @param {string} typed */
  const rename = (typed) => conclude(`${path}/rename`, words("renamed"), { name: typed });
  const question = {
    title: words("map.remove.title", { name }),
    text: words("map.remove.text"),
    verb: words("delete"),
  };
  return dialog(
    "map",
    name,
    preview(map),
    map.kind === "drawn" && button(words("map.keep"), keep, { look: "primary" }),
    nameForm(words("map.name"), words("rename"), rename),
    h(
      "div.exits",
      {},
      button(words("map.remove"), () => confirmFirst(question, remove)),
    ),
  );
}

/** The server reads the bytes, whatever their encoding. @param {{ target: HTMLInputElement }} event */
async function offerFile({ target }) {
  const chosen = target.files?.[0];
  if (!chosen) return;
  const bytes = await chosen
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => null);
  target.value = ""; // or choosing the same file again, once mended, would be no change
  if (!bytes) return notify(words("maps.unread"));
  const file = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  /** @param {string} name */
  const add = (name) => conclude(MAPS, words("maps.added"), { name, file });
  openDialog(
    () => dialog("file", words("maps.new"), nameForm(words("map.name"), words("maps.save"), add)),
    fitted(chosen.name.replace(/\.\w+$/, "")),
  );
}
