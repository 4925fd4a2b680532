/** @import { Reply } from "../types.js" */
import ru from "./ru.js";

const plurals = new Intl.PluralRules("ru");

/**
 * A look-up in one table per language. `{name}` is filled from `values`, and an entry with
 * plural forms is chosen by `values.count`.
 * @template {Record<string, string | Record<string, string>>} Strings
 * @param {{ ru: Strings }} tables
 */
export function translator(tables) {
  /** @param {keyof Strings} key @param {Record<string, string | number>} values */
  return (key, values = {}) => {
    /** @type {string | Record<string, string>} */
    const entry = tables.ru[key];
    const text = typeof entry === "string" ? entry : entry[plurals.select(Number(values.count))];
    return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  };
}

export const t = translator({ ru });

/**
 * The first of `keys` that the table has, for keys made of the server's words.
 * @param {string[]} keys
 */
function firstOf(...keys) {
  return t(/** @type {keyof typeof ru} */ (keys.find((key) => key in ru)));
}

/** @param {Reply} reply */
export function refusalText({ reason, code, status }) {
  return firstOf(`refusal.${reason}`, `refusal.${code}`, `refusal.${status}`, "refusal.other");
}

/** @param {string} id */
export const gameTitle = (id) => firstOf(`game.${id}`, "game.other");
