// Drawing by keys, with each move spoken, and the editor's shortcuts.

import { say } from "../../../model.js";
import { HEADINGS, SIZE } from "../lcd/field.js";
import { closeLayer, topLayer } from "../lobby/layers.js";
import { clamp } from "./blocks.js";
import { retrace } from "./draft.js";
import { inksIn } from "./drawing.js";
import { cursorArea, foldTray, INKS, kit, pick } from "./kit.js";
import { follow } from "./lens.js";
import { abandon, begin, finish, reach, shownRows, stroking } from "./stroke.js";
import { words } from "./words.js";

/** @type {Record<string, { x: number, y: number } | undefined>} */
const ARROWS = {
  ArrowUp: HEADINGS.up,
  ArrowRight: HEADINGS.right,
  ArrowDown: HEADINGS.down,
  ArrowLeft: HEADINGS.left,
};

/** The editor is on the screen, with nothing over it. */
export const inFront = () =>
  topLayer() === "editor" &&
  Boolean(document.querySelector(".map-editor")) &&
  !document.querySelector(".dialog");

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const heading = ARROWS[event.key];
  const ink = Object.keys(INKS)[Number(event.key) - 1];
  if (heading) step(heading, event.shiftKey);
  else if (event.key === " " || event.key === "Enter") event.repeat || press();
  else if (ink) {
    pick({ ink });
    say(words(`ink.${INKS[ink]}`));
  } else return;
  event.preventDefault();
}

/** @param {{ x: number, y: number }} heading @param {boolean} drawing */
function step(heading, drawing) {
  if (drawing && !stroking()) begin(kit.cursor);
  const { x, y, width, height } = cursorArea();
  const cell = {
    x: clamp(x + (heading.x > 0 ? width : heading.x), 0, SIZE - 1),
    y: clamp(y + (heading.y > 0 ? height : heading.y), 0, SIZE - 1),
  };
  reach(cell);
  follow(cell);
  announce();
}

/** A dab of the brush, or either end of a line or a box. */
function press() {
  const ending = stroking() || kit.figure === "free";
  if (!stroking()) begin(kit.cursor);
  if (!ending) return say(words("keys.anchored"));
  finish();
  announce();
}

function announce() {
  const area = cursorArea();
  const inks = inksIn(shownRows(), area).map((ink) => words(`cell.${INKS[ink]}`));
  say(words("keys.place", { x: area.x + 1, y: area.y + 1, inks: inks.join(", ") }));
}

/** @param {KeyboardEvent} event */
function onkeyup({ key }) {
  if (key === "Shift") finish();
  if (key !== "Tab") return;
  pick({ pointing: true });
  announce();
}

/** It also comes in the middle of a render, when the field is taken off the page. */
const onblur = () =>
  queueMicrotask(() => {
    finish();
    pick({ pointing: false });
  });

export const keyHandlers = { onkeydown, onkeyup, onblur };

/** @param {"undo" | "redo"} way */
export function goOver(way) {
  if (stroking()) abandon();
  else if (retrace(way)) say(words(`${way}.done`));
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (!inFront()) return;
  if (event.key === "Escape") return void (event.repeat || backOut(event));
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  if (event.target instanceof HTMLInputElement) return;
  // A Russian layout has «я» where Z is, and a German one has Z where Y is.
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (letter !== "KeyZ" && letter !== "KeyY") return;
  event.preventDefault();
  goOver(letter === "KeyY" || event.shiftKey ? "redo" : "undo");
}

/** @param {KeyboardEvent} event */
function backOut({ isComposing }) {
  if (stroking()) abandon();
  else if (kit.tray) foldTray();
  else if (!isComposing) closeLayer("editor");
}

// Before a dialog hears it and closes.
addEventListener("keydown", shortcut, true);
