// What the page's dialogs share. They float over the lists, so a refresh never disturbs typing.

/** @import { Child, Props, Shape } from "../dom.js" */
import { h } from "../dom.js";
import { notify } from "../model.js";
import { button, form } from "../screens/controls.js";
import { sheet } from "../sheets/sheet.js";
import { change, desk } from "./desk.js";
import { act } from "./requests.js";
import { words } from "./words.js";

/** @param {() => Shape | null} draw @param {string} typed What its field starts with. */
export const openDialog = (draw, typed = "") => change({ dialog: draw, typed, complaint: "" });

export const closeDialog = () => change({ dialog: null });

/**
 * The request that ends the open dialog. By a slow answer another may be open, which stays.
 * @param {string} path
 * @param {string} news What to say once it is done.
 * @param {object} [body]
 */
export async function conclude(path, news, body) {
  const asking = desk.dialog;
  if (!(await act(path, body))) return false;
  if (desk.dialog === asking) closeDialog();
  notify(news);
  return true;
}

/** @param {string} name @param {string} title @param {Child[]} children */
export function dialog(name, title, ...children) {
  const complaint = desk.complaint && h("p.obstacle", { role: "alert" }, desk.complaint);
  return sheet(`admin.for-${name}`, title, [complaint, ...children], closeDialog);
}

/**
 * For what cannot be undone.
 * @param {{ title: string, text: string, verb: string }} question
 * @param {() => unknown} proceed
 */
export function confirmFirst({ title, text, verb }, proceed) {
  const answers = [
    button(words("cancel"), closeDialog),
    button(verb, proceed, { class: { "admin-grave": true } }),
  ];
  openDialog(() => dialog("question", title, h("p", {}, text), h("div.pair", {}, answers)));
}

/** The dialog's one field. @param {string} label @param {Props} props */
export function typedField(label, props = {}) {
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change({ typed: target.value });
  const plain = { autocomplete: "off", spellcheck: false };
  return h(
    "div.admin-field",
    {},
    h("label", { for: "typed" }, label),
    h("input", { id: "typed", value: desk.typed, oninput, ...plain, ...props }),
  );
}

/** @param {string} label @param {string} verb @param {(name: string) => unknown} submit */
export const nameForm = (label, verb, submit) =>
  form("form", () => submit(desk.typed), typedField(label), h("button.button", {}, verb));
