// The field as a pocket game's liquid-crystal display.

/** @import { Child, Props } from "../../../dom.js" */
/** @import { Picture, Spot } from "./types.js" */
import { h } from "../../../dom.js";
import { Display } from "./display.js";
import { SIZE } from "./field.js";

customElements.define("tanks-lcd", Display);

/**
 * The display is the largest square that fits the element, whose size the caller's styles give.
 * @param {Picture} picture
 * @param {Props} props For the element. The class `bare` leaves out the bezel.
 * @param {Child[]} overlay Laid exactly over the cells.
 */
export const lcd = (picture, props = {}, ...overlay) =>
  h(
    "tanks-lcd",
    { ...props, value: picture },
    h("div.bezel", {}, h("div.glass", {}, h("canvas", { "aria-hidden": "true" }), overlay)),
  );

/**
 * The cell under a pointer. Beyond the field's edge it is below 0 or above 49.
 * @param {Element} display The element that `lcd` made, or one around it.
 * @param {{ clientX: number, clientY: number }} pointer
 * @returns {Spot}
 */
export function cellAt(display, { clientX, clientY }) {
  const { left, top, width } = (display.querySelector("canvas") ?? display).getBoundingClientRect();
  return {
    x: Math.floor(((clientX - left) / width) * SIZE),
    y: Math.floor(((clientY - top) / width) * SIZE),
  };
}
