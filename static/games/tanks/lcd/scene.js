// A frame, as a list of sprites and their places.

/** @import { Changes } from "./changes.js" */
/** @import { Picture, Spot, Tank, View } from "./types.js" */
import { changes } from "./changes.js";
import { SIZE } from "./field.js";
import { TINTS } from "./insignia.js";
import { createMotion } from "./motion.js";
import { INK, LIT } from "./tiles.js";

/** @typedef {ReturnType<typeof import("./sprites.js").createSprites>} Sprites */
/** @typedef {Spot & { sprite: HTMLCanvasElement, alpha: number }} Stamp Centred on its spot. */
/** @typedef {{ kind: keyof LASTS_MS, spot: Spot, start: number }} Burst */

const LASTS_MS = { blast: 600, debris: 330, spark: 180 };
const STAGES = 3;
const BEACON_MS = 1800;
const FADE_MS = 500;
const DEBRIS = "#5d4a26";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLCanvasElement} sprite @param {Spot} spot @returns {Stamp} */
const stamp = (sprite, { x, y }, alpha = 1) => ({ sprite, x, y, alpha });

/** It remembers what is under way, and so outlasts a change of size. */
export function createScene() {
  const motion = createMotion();
  /** @type {View | undefined} */
  let seen;
  /** @type {Burst[]} */
  let bursts = [];
  /** When the beacon on one's own tank goes out. Null while there is no tank. @type {number | null} */
  let litUntil = null;

  /** @param {View} view @param {Picture} picture @param {number} now */
  function observe(view, { still }, now) {
    const news = still ? null : changes(seen, view);
    seen = view;
    motion.note(news);
    if (news) bursts.push(...burstsOf(news, now));
  }

  /** 1 while the beacon is lit, and then down to 0. @param {Tank | undefined} tank @param {number} now */
  function beaconOn(tank, now) {
    if (!tank) litUntil = null;
    else if (litUntil === null) litUntil = now + BEACON_MS;
    else if (tank.shield) litUntil = Math.max(litUntil, now + FADE_MS);
    return Math.max(0, Math.min(1, ((litUntil ?? 0) - now) / FADE_MS));
  }

  /**
   * @param {Picture} picture
   * @param {Sprites} sprites
   * @param {number} now
   * @returns {{ stamps: Stamp[], busy: boolean }} While it is `busy`, the next frame may differ.
   */
  return (picture, sprites, now) => {
    const { view, own = null, names = [], still } = picture;
    if (!view) return { stamps: [], busy: false };
    if (view !== seen) observe(view, picture, now);
    const foreseen = picture.forecast?.(now);
    const forecast = foreseen && own !== null ? { ...foreseen, seat: own } : null;
    const { tanks, bullets, moving } = motion.positions(
      view,
      forecast,
      now,
      !still && !calm.matches,
    );
    const mine = tanks.find(({ seat }) => seat === own);
    const beacon = still ? 0 : beaconOn(mine, now);
    bursts = bursts.filter(({ kind, start }) => now < start + LASTS_MS[kind]);
    const stamps = [
      mine ? spotlight(sprites, mine, beacon) : [],
      view.tanks.flatMap((tank, seat) =>
        tank && !tank.alive ? stamp(sprites.wreck(seat), tank, still ? 0.8 : 0.35) : [],
      ),
      tanks.flatMap((tank) => (tank.shield ? stamp(sprites.shield(), tank) : [])),
      tanks.flatMap((tank) => label(sprites, tank, names[tank.seat])),
      bullets.map((it) =>
        stamp(sprites.bullet(it.dir, it.seat === own ? INK : TINTS[it.seat]), it),
      ),
      tanks.map((tank) =>
        stamp((tank === mine ? sprites.ownTank : sprites.tank)(tank.seat, tank.dir), tank),
      ),
      bursts.flatMap((burst) => flare(sprites, burst, now)),
    ].flat();
    return { stamps, busy: moving || beacon > 0 || bursts.length > 0 || Boolean(picture.forecast) };
  };
}

/** @param {Changes} news @param {number} start @returns {Burst[]} */
function burstsOf({ destroyed, broken, stopped }, start) {
  /** @param {Burst["kind"]} kind @param {Spot[]} spots */
  const of = (kind, spots) => spots.map((spot) => ({ kind, spot, start }));
  // A tank that is back already is no longer where it was hit.
  const wrecks = destroyed.filter(({ alive }) => !alive);
  return [...of("debris", broken), ...of("spark", stopped), ...of("blast", wrecks)];
}

/** @param {Sprites} sprites @param {Burst} burst @param {number} now */
function flare(sprites, { kind, spot, start }, now) {
  if (calm.matches) return kind === "blast" ? stamp(sprites.blast(1), spot) : [];
  const age = Math.max(0, now - start) / LASTS_MS[kind];
  const stage = Math.floor(age * STAGES);
  const ink = kind === "debris" ? DEBRIS : LIT;
  const sprite = kind === "blast" ? sprites.blast(stage) : sprites.chips(stage, ink);
  return stamp(sprite, spot, Math.min(1, (1 - age) * STAGES));
}

/**
 * One's own tank stands in a patch of light. When it appears, its row and column light up too.
 * @param {Sprites} sprites
 * @param {Spot} tank
 * @param {number} beacon How brightly.
 */
function spotlight(sprites, tank, beacon) {
  const halo = stamp(sprites.halo(), tank, 0.55);
  if (!beacon) return [halo];
  const alpha = calm.matches ? 1 : beacon;
  const middle = (SIZE - 1) / 2;
  return [
    stamp(sprites.row(), { x: middle, y: tank.y }, 0.55 * alpha),
    stamp(sprites.column(), { x: tank.x, y: middle }, 0.55 * alpha),
    halo,
    stamp(sprites.sights(), tank, alpha),
  ];
}

/** Above the tank, and within the field. @param {Sprites} sprites @param {Spot & { seat: number }} tank @param {string | null} name */
function label(sprites, { x, y, seat }, name) {
  if (!name) return [];
  const plate = sprites.name(seat, name);
  const margin = plate.width / plate.height - 0.5;
  const within = Math.max(margin, Math.min(SIZE - 1 - margin, x));
  return stamp(plate, { x: within, y: y < 4 ? y + 2.6 : y - 2.6 });
}
