// Forms that a password manager understands, with each refusal beside the field that caused it.
// What is typed lives in the fields alone: a manager may fill one with no event, and a render that
// restored its own copy would wipe that.

/** @import { Child, Props } from "../dom.js" */
/** @import { Reply } from "../types.js" */
/** @import { Field } from "./types.js" */
import { h } from "../dom.js";
import { recall } from "../memory.js";
import { model, once } from "../model.js";
import { tool } from "../screens/controls.js";
import { change, folio } from "./folio.js";
import { whyRefused } from "./requests.js";
import { sign } from "./signs.js";
import { words } from "./words.js";

const PLAIN = { autocapitalize: "none", autocorrect: "off", spellcheck: false, required: "" };
/** As much as the server reads. It is far too long for any field, and is refused as such. */
const LONGEST_PASTE = 1000;

/** @param {Field} id */
const input = (id) => /** @type {HTMLInputElement | null} */ (document.getElementById(id));

/** Half of an emoji is not text, and the server would not read it. @param {Field} id */
export const typed = (id) => (input(id)?.value ?? "").replace(/\p{Cs}/gu, "\ufffd");

/** @param {Field} id @param {string} text */
export function fill(id, text) {
  const field = input(id);
  if (field) field.value = text;
}

/** @param {string} place A field or a form. */
export function faultAt(place) {
  const reply = folio.fault?.place === place && folio.fault.reply;
  return reply && h("p.obstacle", { id: `${place}-fault`, role: "alert" }, whyRefused(reply));
}

/** @param {string} place @param {Reply} reply */
export function complain(place, reply) {
  change({ fault: { place, reply } });
  document.getElementById(place)?.focus();
  document.getElementById(`${place}-fault`)?.scrollIntoView({ block: "nearest" });
  return false;
}

/** @param {Field} id @param {string} label @param {Props} props @param {Child} hint @param {Child} [aside] */
function entry(id, label, props, hint, aside) {
  const fault = faultAt(id);
  const box = h("input", {
    ...PLAIN,
    id,
    name: id,
    maxlength: LONGEST_PASTE,
    oninput: () => void (fault && change({ fault: null })),
    "aria-invalid": fault ? true : null,
    "aria-describedby": fault ? `${id}-fault` : hint ? `${id}-hint` : null,
    ...props,
  });
  return h(
    "div.account-field",
    {},
    h("label", { for: id }, label),
    h("div.account-input", {}, box, aside),
    fault || (hint && h("p.hint", { id: `${id}-hint` }, hint)),
  );
}

/** @param {Child} [hint] */
export function nameField(hint) {
  const value = input("username")?.value ?? recall("name") ?? "";
  return entry("username", words("name"), { autocomplete: "username", value }, hint);
}

/** @param {Field} id @param {string} label @param {"current" | "new"} age */
export function passwordField(id, label, age) {
  const isShown = folio.shown.includes(id);
  const others = folio.shown.filter((other) => other !== id);
  const eye = tool(
    words("password.show"),
    sign(isShown ? "hide" : "show"),
    () => change({ shown: isShown ? others : [...others, id] }),
    { "aria-pressed": isShown, "aria-controls": id },
  );
  const props = {
    type: isShown ? "text" : "password",
    autocomplete: `${age}-password`,
    minlength: age === "new" ? 8 : null,
  };
  return entry(id, label, props, age === "new" && words("password.hint"), eye);
}

/** Tells a password manager whose password this is. @param {string} name */
export const owner = (name) =>
  h("input", { name: "username", autocomplete: "username", value: name, hidden: "" });

/**
 * `post` keeps a password out of the address even if the script fails to stop the submission.
 * @param {string} name
 * @param {() => Promise<boolean>} send
 * @param {Child[]} fields
 * @param {string} verb
 * @param {Record<string, boolean>} looks Of the button.
 */
export function accountForm(name, send, fields, verb, looks = { primary: true }) {
  /** @param {Event & { currentTarget: HTMLFormElement }} event */
  function onsubmit(event) {
    event.preventDefault();
    /** @type {HTMLInputElement[]} */
    const inputs = Array.from(event.currentTarget.querySelectorAll("input[required]"));
    change({ fault: null, shown: [] });
    const empty = inputs.find(({ value }) => !value);
    if (empty) complain(empty.id, { ok: false, code: "BAD_REQUEST", reason: "blank" });
    else once(name, send);
  }
  const isBusy = model.pending.includes(name);
  return h(
    "form",
    { name, method: "post", novalidate: "", onsubmit },
    ...fields,
    faultAt(name),
    h("button.button", { class: looks, "aria-disabled": isBusy || null }, verb),
  );
}
