// Questions before what cannot be undone.

/** @import { Child } from "../dom.js" */
/** @import { Folio } from "./types.js" */
import { h } from "../dom.js";
import { button } from "../screens/controls.js";
import { sheet } from "../sheets/sheet.js";
import { change } from "./folio.js";
import { accountForm } from "./forms.js";
import { words } from "./words.js";

/** @param {Folio["dialog"]} dialog */
const show = (dialog) => change({ dialog, fault: null });

export const closeDialog = () => show(null);

/** @param {string} title @param {() => Child[]} draw */
export const openDialog = (title, draw) =>
  show(() => sheet("account", title, [draw(), button(words("cancel"), closeDialog)], closeDialog));

/** A refusal goes to the place `question`. @param {string} verb @param {() => Promise<boolean>} proceed @param {Child[]} fields */
export const graveForm = (verb, proceed, ...fields) =>
  accountForm("question", proceed, fields, verb, { "account-grave": true });

/** @param {string} title @param {string[]} lines @param {string} verb @param {() => Promise<boolean>} proceed */
export const confirmFirst = (title, lines, verb, proceed) =>
  openDialog(title, () => [...lines.map((line) => h("p", {}, line)), graveForm(verb, proceed)]);
