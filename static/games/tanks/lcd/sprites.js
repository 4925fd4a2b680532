// All that moves. Each sprite is drawn when first needed, once for a size of cell.

/** @import { Pen } from "./tiles.js" */
/** @import { Direction } from "./types.js" */
import { HEADINGS, SIZE } from "./field.js";
import { digit, dots, TINTS } from "./insignia.js";
import { nameplate } from "./nameplate.js";
import { INK, LIT, nested, sheet, square, stroke } from "./tiles.js";

const HULLS = {
  up: ".#. ### #.#",
  right: "##. .## ##.",
  down: "#.# ### .#.",
  left: ".## ##. .##",
};
const BLASTS = [
  "....... ....... ..#.#.. ...#... ..#.#.. ....... .......",
  "....... .#.#.#. ..###.. .##.##. ..###.. .#.#.#. .......",
  "#..#..# ....... ..#.#.. #.....# ..#.#.. ....... #..#..#",
];
const FIRE = "#ffc53d";
const SHEEN = "#ffffff80";

/** @template {unknown[]} Variant @param {(...variant: Variant) => HTMLCanvasElement} draw */
function cached(draw) {
  /** @type {Map<string, HTMLCanvasElement>} */
  const cache = new Map();
  /** @param {Variant} variant */
  return (...variant) => {
    const key = variant.join();
    const drawn = cache.get(key) ?? draw(...variant);
    cache.set(key, drawn);
    return drawn;
  };
}

/** @param {number} cell In device pixels. */
export function createSprites(cell) {
  /**
   * @template {unknown[]} Variant
   * @param {number} across In cells.
   * @param {number} down
   * @param {(pen: Pen, cell: number, ...variant: Variant) => void} draw
   */
  const sprite = (across, down, draw) =>
    cached((/** @type {Variant} */ ...variant) =>
      sheet(across * cell, down * cell, (pen) => draw(pen, cell, ...variant)),
    );

  return {
    tank: sprite(3, 3, tank),
    ownTank: sprite(3, 3, ownTank),
    wreck: sprite(3, 3, wreck),
    halo: sprite(5, 5, light),
    row: sprite(SIZE, 3, light),
    column: sprite(3, SIZE, light),
    sights: sprite(7, 7, sights),
    shield: sprite(5, 5, shield),
    bullet: sprite(5, 5, bullet),
    blast: sprite(7, 7, blast),
    chips: sprite(3, 3, chips),
    name: cached(nameplate.bind(null, cell)),
  };
}

/** @param {Pen} pen @param {number} cell @param {number} seat @param {Direction} dir */
function tank(pen, cell, seat, dir) {
  const line = stroke(cell);
  const rim = Math.max(1, Math.round(cell / 6));
  for (const { x, y } of dots(HULLS[dir])) {
    [0, rim, rim + line].forEach((inset, ring) => {
      const ink = ring === 1 ? SHEEN : TINTS[seat];
      square(pen, ink, x * cell + inset, y * cell + inset, Math.max(0, cell - 2 * inset));
    });
  }
  turret(pen, cell, seat, TINTS[seat], "#fff");
}

/** The only one that is solid black. @param {Pen} pen @param {number} cell @param {number} seat @param {Direction} dir */
function ownTank(pen, cell, seat, dir) {
  for (const { x, y } of dots(HULLS[dir])) square(pen, INK, x * cell, y * cell, cell);
  turret(pen, cell, seat, INK, FIRE);
}

/** @param {Pen} pen @param {number} cell @param {number} seat @param {string} ground @param {string} ink */
function turret(pen, cell, seat, ground, ink) {
  const dot = Math.max(1, Math.floor(cell / 4));
  const side = Math.max(cell, 5 * dot + 2 * stroke(cell));
  /** @param {number} length */
  const centred = (length) => Math.floor((3 * cell - length) / 2);
  square(pen, ground, centred(side), centred(side), side);
  for (const { x, y } of digit(seat)) {
    square(pen, ink, centred(3 * dot) + x * dot, centred(5 * dot) + y * dot, dot);
  }
}

/** @param {Pen} pen @param {number} cell @param {number} seat */
function wreck(pen, cell, seat) {
  for (const at of dots("#.# .#. #.#")) nested(pen, cell, at, TINTS[seat]);
}

/** @param {Pen} pen */
function light(pen) {
  pen.fillStyle = LIT;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/** Four corners. @param {Pen} pen @param {number} cell */
function sights(pen, cell) {
  const line = Math.ceil(cell / 2);
  square(pen, INK, 0, 0, 7 * cell);
  pen.clearRect(line, line, 7 * cell - 2 * line, 7 * cell - 2 * line);
  pen.clearRect(2 * cell, 0, 3 * cell, 7 * cell);
  pen.clearRect(0, 2 * cell, 7 * cell, 3 * cell);
}

/** A steady ring, as a blinking one would flash. @param {Pen} pen @param {number} cell */
function shield(pen, cell) {
  pen.arc(2.5 * cell, 2.5 * cell, 2.25 * cell, 0, 2 * Math.PI);
  pen.lineWidth = cell / 2;
  pen.strokeStyle = LIT;
  pen.stroke();
  pen.lineWidth = cell / 4;
  pen.strokeStyle = INK;
  pen.stroke();
}

/** A solid cell with a tail. @param {Pen} pen @param {number} cell @param {Direction} dir @param {string} ink */
function bullet(pen, cell, dir, ink) {
  const { x, y } = HEADINGS[dir];
  [0, 1, 2].forEach((behind) => {
    const inset = Math.round((cell * behind) / 6);
    pen.globalAlpha = 1 / (1 + 1.2 * behind);
    const [left, top] = [2 - x * behind, 2 - y * behind].map((cells) => cells * cell + inset);
    square(pen, ink, left, top, cell - 2 * inset);
  });
}

/** @param {Pen} pen @param {number} cell @param {number} stage From 0 to 2. */
function blast(pen, cell, stage) {
  for (const at of dots(BLASTS[stage])) nested(pen, cell, at, stage < 2 ? "#b32d19" : INK, FIRE);
}

/** Four splinters, further apart at each stage. @param {Pen} pen @param {number} cell @param {number} stage @param {string} ink */
function chips(pen, cell, stage, ink) {
  const side = Math.ceil(cell / 3);
  const reach = cell * (0.35 + 0.4 * stage);
  for (const angle of [0.5, 2.3, 3.6, 5.4]) {
    const [left, top] = [Math.cos(angle), Math.sin(angle)].map((share) =>
      Math.round(1.5 * cell + share * reach - side / 2),
    );
    square(pen, ink, left, top, side);
  }
}
