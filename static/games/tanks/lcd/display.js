// The element <tanks-lcd>: it fits whole device pixels to its box, and paints while on the page.

/** @import { Picture } from "./types.js" */
import { SIZE } from "./field.js";
import { createPainter } from "./painter.js";

const THINNEST_BEZEL_PX = 2;

export class Display extends HTMLElement {
  constructor() {
    super();
    /** @type {Picture} */
    this.picture = {};
    /** @type {ReturnType<typeof createPainter> | null} */
    this.painter = null;
    this.frame = 0;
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
  }

  disconnectedCallback() {
    this.box.disconnect();
    this.density?.removeEventListener("change", this.refit);
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  fit() {
    const [bezel, glass] = this.querySelectorAll("div");
    const canvas = /** @type {HTMLCanvasElement} */ (this.querySelector("canvas"));
    const ratio = devicePixelRatio;
    const side = Math.min(this.clientWidth, this.clientHeight);
    const rim = this.classList.contains("bare") ? 0 : THINNEST_BEZEL_PX;
    const cell = Math.max(1, Math.floor(((side - 2 * rim) * ratio) / SIZE));
    bezel.style.width = bezel.style.height = `${side}px`;
    glass.style.width = glass.style.height = `${(cell * SIZE) / ratio}px`;
    this.density?.removeEventListener("change", this.refit);
    this.density = matchMedia(`(resolution: ${ratio}dppx)`);
    this.density.addEventListener("change", this.refit);
    if (this.painter && canvas.width === cell * SIZE) return;
    this.painter = createPainter(canvas, cell);
    this.painter(this.picture);
  }

  wake() {
    if (this.frame || !this.isConnected) return;
    this.frame = requestAnimationFrame(() => {
      this.frame = 0;
      this.painter?.(this.picture);
    });
  }
}
