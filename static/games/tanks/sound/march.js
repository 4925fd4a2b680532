// The tune: a march in D minor. A bar is its bass note and eight quavers; `-` holds and `.` rests.

const THEME = [
  "D3  D5 .  A4  D5  F5 .   E5 D5",
  "C3  E5 .  C5  .   G4 -   .  C5",
  "G3  D5 .  A#4 D5  G5 .   F5 D5",
  "A3  E5 -  -   C#5 A4 -   .  .",
  "D3  D5 .  A4  D5  F5 .   G5 A5",
  "C3  G5 .  E5  .   C5 -   .  E5",
  "A3  F5 D5 A#4 .   E5 C#5 A4 .",
  "D3  D5 -  -   .   .  .   .  .",
];
const TRIO = [
  "F3  A4 -   C5 .  F5  -  E5  F5",
  "C3  G5 -   .  E5 C5  .  D5  E5",
  "D3  F5 -   D5 .  A4  -  A#4 C5",
  "G3  D5 -   -  .  A#4 .  G4  .",
  "F3  A4 -   C5 .  F5  -  G5  A5",
  "G3  A#5 -  .  G5 D5  .  F5  G5",
  "A3  A5 .   E5 .  C#5 D5 E5  G5",
  "A3  E5 -   -  .  A4  .  C#5 .",
];
/** The bass alone, to rest the ear. */
const LULL = ["D3", "D3", "C3", "C3", "G3", "G3", "A3", "A3"].map((bass) => bass + " .".repeat(8));

const BARS = [...THEME, ...TRIO, ...THEME, ...LULL].map((bar) => bar.split(/ +/));
const SCALE = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const FIFTH = 1.5;

/** @param {string} note */
const hertz = (note) =>
  440 * 2 ** ((SCALE.indexOf(note.slice(0, -1)) - 9) / 12 + Number(note.slice(-1)) - 4);

/**
 * What begins on one quaver. The march goes round for ever.
 * @param {number} quaver
 * @returns {{ lead: number | null, held: number, bass: number | null, drum: boolean }}
 *   Pitches in hertz, and the lead's length in quavers.
 */
export function notesAt(quaver) {
  const [root, ...melody] = BARS[Math.floor(quaver / 8) % BARS.length];
  const beat = quaver % 8;
  let held = 1;
  while (melody[beat + held] === "-") held++;
  return {
    lead: ".-".includes(melody[beat]) ? null : hertz(melody[beat]),
    held,
    bass: beat % 2 ? null : hertz(root) * (beat % 4 ? FIFTH : 1),
    drum: beat % 4 === 2 || beat === 7,
  };
}
