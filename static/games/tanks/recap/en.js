export default {
  lapse: "A time-lapse: only the kills, and every fifth second of the battle.",
  quiet: "The battle goes on",
};
