// Battleship by Wardroom's default rules: for the peers' servers to run, and the load to check by.

/**
 * One seat's 100 cells, row after row, in the characters of Wardroom's view. Ships never touch, so
 * the characters alone tell one from another.
 * @typedef {string} Waters
 */
/** @typedef {Map<number, string>} Marks The cells that a shot changes, and what each becomes. */

export const SIDE = 10;
export const OPEN_SEA = ".".repeat(SIDE * SIDE);
const FLEET = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

const NEIGHBOURS = Array.from(OPEN_SEA, (_, cell) => {
  const touching = [];
  const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, SIDE - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, SIDE - 1); column++) {
      if (row !== y || column !== x) touching.push(row * SIDE + column);
    }
  }
  return touching;
});

/** @param {number} limit */
const below = (limit) => Math.floor(Math.random() * limit);

/** @returns {Waters} */
export function launchFleet() {
  const cells = [...OPEN_SEA];
  /** @param {number} cell */
  const isClear = (cell) => [cell, ...NEIGHBOURS[cell]].every((near) => cells[near] === ".");
  for (let launched = 0; launched < FLEET.length;) {
    const length = FLEET[launched];
    const [along, across] = below(2) ? [1, SIDE] : [SIDE, 1];
    const bow = below(SIDE - length + 1) * along + below(SIDE) * across;
    const hull = Array.from({ length }, (_, deck) => bow + deck * along);
    if (!hull.every(isClear)) continue;
    for (const cell of hull) cells[cell] = "S";
    launched++;
  }
  return cells.join("");
}

/** @param {Waters} waters */
export const concealed = (waters) => waters.replaceAll("S", ".");

/** @param {Waters} waters */
export const hasShips = (waters) => waters.includes("S");

/**
 * @param {Waters} waters
 * @param {unknown} cell
 * @returns {cell is number}
 */
export function isTarget(waters, cell) {
  return typeof cell === "number" && (waters[cell] === "." || waters[cell] === "S");
}

/**
 * @param {Waters} waters
 * @param {number} cell One that `isTarget`.
 * @returns {{waters: Waters, marks: Marks, hit: boolean}}
 */
export function strike(waters, cell) {
  const hit = waters[cell] === "S";
  const marks = hit ? damage(waters, cell) : new Map([[cell, "o"]]);
  for (const [at, mark] of marks) waters = waters.slice(0, at) + mark + waters.slice(at + 1);
  return { waters, marks, hit };
}

/**
 * @param {Waters} waters
 * @param {number} cell
 * @returns {Marks}
 */
function damage(waters, cell) {
  const wreck = new Map([[cell, "#"]]);
  for (const [at, mark] of wreck) {
    if (mark !== "#") continue;
    for (const near of NEIGHBOURS[at]) {
      if (wreck.has(near)) continue;
      if (waters[near] === "S") return new Map([[cell, "x"]]);
      if (waters[near] !== "o" && waters[near] !== "-") {
        wreck.set(near, waters[near] === "x" ? "#" : "-");
      }
    }
  }
  return wreck;
}
