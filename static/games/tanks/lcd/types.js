// The shapes of a match of Tanks. Only the type checker reads this file.

/** @typedef {"up" | "down" | "left" | "right"} Direction */
/** @typedef {{ x: number, y: number }} Spot In cells from the top left; a tank's is its centre. */
/** @typedef {Spot & { dir: Direction }} Pose */
/** @typedef {Pose & { seat: number }} Bullet */
/** @typedef {{ drive: Direction | null, fire: boolean, tick?: number }} Move */

/**
 * @typedef {object} Service
 * @property {boolean} alive A dead tank keeps the place where it died.
 * @property {boolean} shield
 * @property {number} score
 * @property {number} deaths
 * @property {number[]} lostTo The seats that last destroyed it.
 */
/** @typedef {Pose & Service} Tank */

/**
 * @typedef {object} View
 * @property {number} tick
 * @property {number} endsAt The tick at which time is up.
 * @property {number} goal
 * @property {string[]} rows `.` is floor, `#` brick and `@` steel.
 * @property {(Tank | null)[]} tanks By seat.
 * @property {Bullet[]} bullets One a seat at most.
 */

/**
 * Where the page reckons that its own tank is. Without `bullet`, the server's is drawn.
 * @typedef {Pose & { bullet?: Pose | null }} Forecast
 */

/**
 * What an LCD shows: bare `rows`, or a `view`.
 * @typedef {object} Picture
 * @property {string[]} [rows]
 * @property {View} [view]
 * @property {number | null} [own] The seat whose tank is drawn as one's own.
 * @property {(now: number) => Forecast | null} [forecast] Asked at every frame, with
 *   `performance.now()`. Null leaves the tank where the view has it.
 * @property {(string | null)[]} [names] By seat. Shown where the cells are large enough.
 * @property {boolean} [still] A moment on its own: nothing glides or explodes.
 */

export {};
