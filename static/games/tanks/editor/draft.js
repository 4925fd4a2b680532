// The map being drawn, with its steps back and forth. It outlives the editor and a reload.

import { recall, remember } from "../../../memory.js";
import { rerender } from "../../../model.js";
import { DRAFT_KEY } from "../lobby/parts.js";
import { alike, BLANK } from "./drawing.js";

/** @typedef {{ rows: string[], name?: string }} Step It has a name only if it changes the name. */

const MOST_STEPS = 200;
const STORED_STEPS = 30;
/** Safari lets a page write to its history only a hundred times in 30 s. */
const STORE_MS = 500;

/** @type {{ rows: string[], name: string, past: Step[], future: Step[] }} */
export const draft = { rows: BLANK, name: "", past: [], future: [], ...stored() };
let timer = 0;

function stored() {
  /** @param {Step} step */
  const isWhole = ({ rows }) => /^([.#@]{50},){50}$/.test(`${rows},`);
  try {
    const { rows, name, past, future } = JSON.parse(recall(DRAFT_KEY) ?? "");
    return [{ rows }, ...past, ...future].every(isWhole) && { rows, name: `${name}`, past, future };
  } catch {
    return null;
  }
}

function store() {
  if (!timer) return;
  clearTimeout(timer);
  timer = 0;
  const [past, future] = [draft.past, draft.future].map((steps) => steps.slice(-STORED_STEPS));
  remember(DRAFT_KEY, JSON.stringify({ ...draft, past, future }));
  rerender();
}

addEventListener("pagehide", store);
document.addEventListener("visibilitychange", store);

function changed() {
  timer = timer || setTimeout(store, STORE_MS);
  rerender();
}

/** @param {Step} step @param {Step[]} undoings Where the way back is noted. */
function take(step, undoings) {
  undoings.push({ rows: draft.rows, ...("name" in step && { name: draft.name }) });
  Object.assign(draft, step);
  changed();
}

/** One step that can be undone, unless it changes nothing. @param {Step} step */
export function change(step) {
  if (alike(step.rows, draft.rows) && (step.name ?? draft.name) === draft.name) return rerender();
  draft.future = [];
  draft.past = draft.past.slice(1 - MOST_STEPS);
  take(step, draft.past);
}

/** @param {string} name */
export function rename(name) {
  draft.name = name;
  changed();
}

/** The name goes too, or the next map would be saved over the last. */
export const clear = () => change({ rows: BLANK, name: "" });

/** Whether there was a step to take. @param {"undo" | "redo"} way */
export function retrace(way) {
  const [from, to] = way === "undo" ? [draft.past, draft.future] : [draft.future, draft.past];
  const step = from.pop();
  if (step) take(step, to);
  return Boolean(step);
}
