// Each seat's number and tint, on the field and beside its name.

/** Dark enough for 3:1 on the glass, and for a white digit. */
export const TINTS = [
  "#153f9e",
  "#a31515",
  "#0b5d1e",
  "#6a1b9a",
  "#ad4400",
  "#005a6b",
  "#a10d62",
  "#3b3f4a",
];

const FIGURES = [
  ".#. ##. .#. .#. ###",
  "### ..# ### #.. ###",
  "### ..# ### ..# ###",
  "#.# #.# ### ..# ..#",
  "### #.. ### ..# ##.",
  "### #.. ### #.# ###",
  "### ..# ..# ..# ..#",
  "### #.# ### #.# ###",
];

/** Where the `#` are in rows that spaces divide. @param {string} pattern */
export const dots = (pattern) =>
  pattern
    .split(" ")
    .flatMap((row, y) => [...row].flatMap((dot, x) => (dot === "#" ? { x, y } : [])));

/** A seat's number, three dots wide and five high. @param {number} seat */
export const digit = (seat) => dots(FIGURES[seat]);
