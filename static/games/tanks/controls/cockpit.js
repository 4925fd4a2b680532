// The play screen's element. The controls work for as long as it is in the page.

/** @import { Child } from "../../../dom.js" */
/** @import { Room, Table } from "../../../types.js" */
/** @import { Move, View } from "../lcd/types.js" */
import { h } from "../../../dom.js";
import { onAutoplay } from "../../../room.js";
import { startDriver } from "./driver.js";
import { readGamepads } from "./gamepad.js";
import { emptyHands } from "./hands.js";
import { keyDown, keyUp, outlastHeldKeys } from "./keyboard.js";
import { showHeld } from "./touch.js";

/** @type {Cockpit | undefined} */
let mounted;
/** @type {ReturnType<typeof startDriver> | undefined} */
let driver;

const isInterrupted = () => document.hidden || Boolean(document.querySelector("[aria-modal]"));

export const hands = emptyHands((held) => {
  if (mounted) showHeld(mounted, held);
  driver?.post(held);
}, isInterrupted);

/** This member has a tank, and no bot drives it. @param {Room<View>} room */
export const atTheControls = (room) =>
  room.you.seat !== null && Boolean(room.view.tanks[room.you.seat]) && !onAutoplay(room);

/** For the display, which asks at every frame. */
export function forecast() {
  if (driver) readGamepads(hands);
  return driver?.forecast() ?? null;
}

/** @param {Table<View, Move>} table @param {(Child | Child[])[]} children */
export function cockpit(table, ...children) {
  const { gameId, you } = table.room;
  const props = { key: `${gameId} ${you.seat}`, value: table, tabindex: -1 };
  return h("tanks-cockpit", props, ...children);
}

function dismissDriver() {
  driver?.stop();
  driver = undefined;
  hands.letGo();
}

/** iOS zooms, selects and magnifies whatever the styles say. @param {Event} event */
function keepStill(event) {
  const isOrdinary = event.target instanceof Element && event.target.closest(".button, .tool");
  if (event.cancelable && !isOrdinary) event.preventDefault();
}

class Cockpit extends HTMLElement {
  constructor() {
    super();
    /** @type {Table<View, Move> | undefined} */
    this.table = undefined;
    /** @type {[EventTarget, string, (event: any) => void][]} */
    this.listeners = [
      [window, "keydown", (event) => driver && !isInterrupted() && keyDown(event, hands, this)],
      [window, "keyup", (event) => keyUp(event, hands)],
      [window, "blur", hands.letGo],
      [document, "visibilitychange", hands.letGo],
      [this, "touchstart", keepStill],
      [this, "touchmove", keepStill],
      [this, "contextmenu", keepStill],
      [document, "gesturestart", keepStill],
    ];
  }

  /** @param {Table<View, Move>} table */
  set value(table) {
    this.table = table;
    if (this === mounted) this.takeStock();
  }

  connectedCallback() {
    dismissDriver();
    mounted = this;
    for (const [target, type, listener] of this.listeners) {
      target.addEventListener(type, listener, { passive: false });
    }
    this.takeStock();
  }

  disconnectedCallback() {
    for (const [target, type, listener] of this.listeners) {
      target.removeEventListener(type, listener);
    }
    if (this !== mounted) return;
    hands.letGo();
    dismissDriver();
    mounted = undefined;
    outlastHeldKeys();
  }

  takeStock() {
    const { table } = this;
    if (!table || table.link === "offline" || !atTheControls(table.room)) return dismissDriver();
    // No view comes in a pause, and a forecast would drive on alone.
    if (table.room.paused) return dismissDriver();
    if (!driver) {
      driver = startDriver(table, Number(table.room.you.seat));
      driver.post(hands.held()); // times the link, and ends whatever was held before a reload
    }
    driver.follow(table);
    // A dialog is drawn later in the same render.
    queueMicrotask(() => isInterrupted() && hands.letGo());
  }
}

customElements.define("tanks-cockpit", Cockpit);
