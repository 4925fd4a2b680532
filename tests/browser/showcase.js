// Tanks' display and speaker with no server behind them, on clocks that the caller moves.
async ({ h, patch }) => {
  const load = (path) => import(new URL(`../${path}`, document.styleSheets[0].href));
  const { lcd } = await load("games/tanks/lcd/lcd.js");
  const { speaker } = await load("games/tanks/sound/speaker.js");
  await (await load("games/catalogue.js")).loadStyles("games/tanks/lcd/lcd.css");
  const box = document.body.appendChild(document.createElement("div"));
  box.style.cssText = "position: fixed; top: 0; left: 0; display: grid; width: 95vw; height: 95vh";

  const realFrame = requestAnimationFrame.bind(window);
  let now = 0;
  let waiting = null;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => ((waiting = callback), 1);
  window.cancelAnimationFrame = () => (waiting = null);

  const strokes = { fillRect: 0, drawImage: 0 };
  for (const name in strokes) {
    const real = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...details) {
      strokes[name]++;
      real.apply(this, details);
    };
  }

  // The shell keeps its first audio context, so that one stands for whichever tape is in.
  let tape;
  const get = (_, name) => tape[name].bind?.(tape) ?? tape[name];
  window.AudioContext = function () {
    return new Proxy({}, { get });
  };

  const canvas = () => box.querySelector("canvas");
  const pixels = (...area) => canvas().getContext("2d").getImageData(...area).data;

  window.showcase = {
    laidOut: () => new Promise((done) => realFrame(() => realFrame(done))),
    show: (picture) => patch(box, picture ? [lcd(picture)] : []),

    /** Frames that are `ms` apart, for as long as the display asks for them. */
    run(frames, ms = 16) {
      Object.assign(strokes, { fillRect: 0, drawImage: 0 });
      for (let frame = 0; frame < frames; frame++) {
        const callback = waiting;
        waiting = null;
        now += ms;
        callback?.();
      }
      return { ...strokes, asking: Boolean(waiting) };
    },

    /** For each cell, a number that stands for its pixels. */
    cells() {
      const { width } = canvas();
      const cell = width / 50;
      const hashes = Array.from({ length: 50 }, () => Array(50).fill(0));
      new Uint32Array(pixels(0, 0, width, width).buffer).forEach((pixel, index) => {
        const row = hashes[Math.floor(index / width / cell)];
        const x = Math.floor((index % width) / cell);
        row[x] = (Math.imul(row[x], 31) + pixel) | 0;
      });
      return JSON.stringify(hashes);
    },

    /** Which of a tank's nine cells are dark, with its number left out. */
    hull(x, y) {
      const cell = canvas().width / 50;
      const dark = (dx, dy) => pixels((x + dx + 0.5) * cell, (y + dy + 0.5) * cell, 1, 1)[1] < 120;
      const sign = (dx, dy) => (dx || dy ? ".#"[Number(dark(dx, dy))] : "o");
      return [-1, 0, 1].map((dy) => [-1, 0, 1].map((dx) => sign(dx, dy)).join("")).join(" ");
    },

    /** In cells: where black begins along the top of row `y`. */
    blackEdge(y) {
      const { width } = canvas();
      const reds = pixels(0, (y * width) / 50, width, 1).filter((_, index) => index % 4 === 0);
      return (reds.findIndex((red) => red < 20) * 50) / width;
    },

    /** The peak and the RMS of what a seat hears of these views, which come a tick apart. */
    async record(views, seat) {
      tape = new OfflineAudioContext(1, Math.ceil((views.length / 20 + 1) * 22050), 22050);
      Object.defineProperties(tape, {
        state: { value: "running" },
        currentTime: { value: 0, writable: true },
      });
      dispatchEvent(new Event("touchend"));
      patch(box, []);
      for (const view of views) {
        patch(box, [h("p", {}, speaker({ gameId: "taped", view, you: { seat } }))]);
        tape.currentTime += 1 / 20;
      }
      const samples = (await tape.startRendering()).getChannelData(0);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const energy = samples.reduce((sum, sample) => sum + sample ** 2, 0);
      return { peak, rms: Math.sqrt(energy / samples.length) };
    },
  };
}
