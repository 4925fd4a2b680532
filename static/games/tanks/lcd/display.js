// The element <tanks-lcd>: it fits whole device pixels to its box, and paints while on the page.

/** @import { Picture } from "./types.js" */
import { SIZE } from "./field.js";
import { createPainter } from "./painter.js";
import { createScene } from "./scene.js";

const THINNEST_RIM_PX = 2;
/** From this size there is room for names on the field, and for a wider bezel. */
const LARGE_PX = 560;

export class Display extends HTMLElement {
  constructor() {
    super();
    /** @type {Picture} */
    this.picture = {};
    this.scene = createScene();
    /** @type {ReturnType<typeof createPainter> | null} */
    this.painter = null;
    this.large = false;
    this.frame = 0;
    this.pixelRatio = 0;
    this.refit = () => this.fit();
    this.box = new ResizeObserver(this.refit);
    /** @type {MediaQueryList | null} Stops matching on a zoom, or on another screen. */
    this.density = null;
  }

  get value() {
    return this.picture;
  }

  set value(picture) {
    this.picture = picture;
    this.wake();
  }

  connectedCallback() {
    this.box.observe(this);
    addEventListener("resize", this.refit);
  }

  disconnectedCallback() {
    this.box.disconnect();
    removeEventListener("resize", this.refit);
    this.density?.removeEventListener("change", this.refit);
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  fit() {
    const side = Math.min(this.clientWidth, this.clientHeight);
    if (!side) return;
    const [bezel, glass] = this.querySelectorAll("div");
    const canvas = /** @type {HTMLCanvasElement} */ (this.querySelector("canvas"));
    // The shell enlarges some screens with CSS `zoom`.
    const ratio = devicePixelRatio * (this.currentCSSZoom ?? 1);
    this.large = side >= LARGE_PX;
    const rim = this.classList.contains("bare") ? 0 : THINNEST_RIM_PX * (this.large ? 3 : 1);
    const cell = Math.max(1, Math.floor(((side - 2 * rim) * ratio) / SIZE));
    const field = (cell * SIZE) / ratio;
    bezel.style.width = bezel.style.height = `${side}px`;
    bezel.style.setProperty("--rim", `${(side - field) / 2}px`);
    glass.style.width = glass.style.height = `${field}px`;
    this.watchDensity();
    if (this.painter?.cell !== cell) this.painter = createPainter(canvas, cell);
    this.paint();
  }

  watchDensity() {
    this.pixelRatio = devicePixelRatio;
    this.density?.removeEventListener("change", this.refit);
    // Safari 14 knows no `resolution` query, and all know this one.
    this.density = matchMedia(`(-webkit-device-pixel-ratio: ${devicePixelRatio})`);
    this.density.addEventListener("change", this.refit);
  }

  wake() {
    if (this.frame || !this.isConnected) return;
    this.frame = requestAnimationFrame(() => {
      this.frame = 0;
      // A browser may change its density and tell nobody.
      if (this.painter && this.pixelRatio !== devicePixelRatio) this.fit();
      else this.paint();
    });
  }

  paint() {
    if (!this.painter) return;
    const picture = this.large ? this.picture : { ...this.picture, names: [] };
    const { stamps, busy } = this.scene(picture, this.painter.sprites, performance.now());
    this.painter.paint(picture.rows ?? picture.view?.rows ?? [], stamps);
    if (busy) this.wake();
  }
}
