// The editor's tools. On a small screen each choice folds into one button, which opens its tray.

/** @import { Child, Props } from "../../../dom.js" */
/** @import { Kit } from "./kit.js" */
import { h } from "../../../dom.js";
import { button } from "../../../screens/controls.js";
import { change, draft } from "./draft.js";
import { alike, mirrored } from "./drawing.js";
import { goOver } from "./keyboard.js";
import { foldTray, INKS, kit, pick } from "./kit.js";
import { magnified, magnify } from "./lens.js";
import { brushSign, sign } from "./signs.js";
import { words } from "./words.js";

/** @param {Child} face @param {string} caption @param {() => unknown} press @param {Props} props */
const key = (face, caption, press, props) =>
  button(h("span", {}, face, caption), press, {
    ...props,
    class: { "map-key": true, ...props.class },
  });

export function toolbox() {
  const close = magnified();
  return h(
    "div.map-toolbox",
    {},
    h("div.map-inks", { role: "group", "aria-label": words("ink") }, Object.keys(INKS).map(inkKey)),
    h(
      "div.map-steps",
      {},
      key(sign("undo"), words("undo"), () => goOver("undo"), { disabled: !draft.past.length }),
      key(sign("redo"), words("redo"), () => goOver("redo"), { disabled: !draft.future.length }),
    ),
    choice("brush", [1, 2, 3, 5], brushSign, (brush) =>
      words(brush === 3 ? "brush.tank" : "brush.cells", { brush }),
    ),
    choice("figure", ["free", "line", "box"], sign, (figure) => words(`figure.${figure}`)),
    choice(
      "mirror",
      ["none", "sideways", "upright", "both"],
      sign,
      (mirror) => words(`mirror.${mirror}`),
      button(words("mirror.apply"), reflect, { disabled: !lopsided() }),
    ),
    key(sign(close ? "farther" : "closer"), words("lens"), () => magnify(!close, kit.cursor), {
      "aria-pressed": close,
      class: { "map-lens": true },
    }),
  );
}

/** @param {string} ink */
function inkKey(ink) {
  const name = INKS[ink];
  return key(sign(name), words(`ink.${name}`), () => pick({ ink, tray: null }), {
    "aria-pressed": ink === kit.ink,
    class: { [`map-${name}`]: true },
  });
}

/**
 * @template {NonNullable<Kit["tray"]>} Name
 * @param {Name} name
 * @param {Kit[Name][]} values
 * @param {(value: Kit[Name]) => Child} face
 * @param {(value: Kit[Name]) => string} caption
 * @param {Child} [extra]
 */
function choice(name, values, face, caption, extra) {
  const open = kit.tray === name;
  const keys = values.map((value) =>
    key(face(value), caption(value), () => choose(name, value), {
      "aria-pressed": value === kit[name],
    }),
  );
  return h(
    `div.map-choose.map-${name}`,
    { class: { "map-open": open } },
    key(face(kit[name]), words(name), () => pick({ tray: open ? null : name }), {
      id: `map-${name}`,
      "aria-expanded": open,
    }),
    h(
      "div.map-tray",
      { role: "group", "aria-label": words(name) },
      h("p.hint", { "aria-hidden": true }, words(name)),
      h("div.map-keys", {}, keys),
      extra,
    ),
  );
}

/** A mirror's tray stays open while it has a drawing to offer to reflect. @param {string} name @param {unknown} value */
function choose(name, value) {
  pick({ [name]: value });
  if (name !== "mirror" || !lopsided()) foldTray();
}

function reflect() {
  change({ rows: mirrored(draft.rows, kit.mirror) });
  foldTray();
}

/** Kept, as it is asked at every move of a finger. */
let known = { rows: draft.rows, mirror: "none", lopsided: false };

function lopsided() {
  const { rows } = draft;
  const { mirror } = kit;
  if (known.rows !== rows || known.mirror !== mirror)
    known = { rows, mirror, lopsided: !alike(rows, mirrored(rows, mirror)) };
  return known.lopsided;
}
