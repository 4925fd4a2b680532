// The field being drawn on, with its guides: the brush's grid, the mirrors, faults and the cursor.

/** @import { Fault } from "../lobby/types.js" */
/** @import { Area } from "./drawing.js" */
import { h } from "../../../dom.js";
import { tool } from "../../../screens/controls.js";
import { HEADINGS, SIZE } from "../lcd/field.js";
import { lcd } from "../lcd/lcd.js";
import { seams } from "./blocks.js";
import { images } from "./drawing.js";
import { keyHandlers } from "./keyboard.js";
import { cursorArea, kit } from "./kit.js";
import { lens, magnified, slide } from "./lens.js";
import { pointerHandlers } from "./pointers.js";
import { sign } from "./signs.js";
import { shownRows } from "./stroke.js";
import { words } from "./words.js";

const SLIDE_CELLS = 10;
const MIDDLE = SIZE / 2;
const upright = (/** @type {number} */ x) => `M${x} 0v${SIZE}`;
const level = (/** @type {number} */ y) => `M0 ${y}h${SIZE}`;
const AXES = {
  none: "",
  sideways: upright(MIDDLE),
  upright: level(MIDDLE),
  both: upright(MIDDLE) + level(MIDDLE),
};

/** @param {Fault | undefined} fault */
export function easel(fault) {
  const props = {
    role: "application",
    tabindex: 0,
    "aria-label": words("field"),
    "aria-describedby": "map-keys",
    ...pointerHandlers,
    ...keyHandlers,
  };
  return h(
    "div.map-easel",
    {},
    h("div.map-field", props, lcd({ rows: shownRows() }, {}, guides(fault))),
    magnified() && h("div", {}, ...sliders()),
  );
}

/** @param {Area} area */
const frame = ({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** @param {Fault | undefined} fault */
function guides(fault) {
  const grid = kit.brush > 1 ? seams(kit.brush).map((at) => upright(at) + level(at)) : [];
  const cursors = kit.pointing ? images(cursorArea(), kit.mirror).map(frame).join("") : "";
  // A cross in each cell, so that colour is not the only sign.
  const crosses = fault?.cells.map(([x, y]) => `M${x + 0.2} ${y + 0.2}l.6 .6m0-.6l-.6 .6`) ?? [];
  return h(
    "svg",
    { viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": true },
    h("path.map-grid", { d: grid.join("") }),
    h("path.map-axes", { d: AXES[kit.mirror] }),
    h("path.map-fault", { d: crosses.join("") }),
    h("path.map-halo", { d: cursors }),
    h("path.map-cursor", { d: cursors }),
  );
}

/** An arrow at each edge that has more of the field beyond it. */
function sliders() {
  const last = SIZE - lens.span;
  const beyond = { up: lens.y, right: last - lens.x, down: last - lens.y, left: lens.x };
  return /** @type {(keyof HEADINGS)[]} */ (Object.keys(HEADINGS)).map((way) => {
    const { x, y } = HEADINGS[way];
    const press = () => slide(x * SLIDE_CELLS, y * SLIDE_CELLS);
    const props = { class: { "map-slider": true, [`map-${way}`]: true } };
    return beyond[way] > 0 && tool(words(`slide.${way}`), sign("back"), press, props);
  });
}
