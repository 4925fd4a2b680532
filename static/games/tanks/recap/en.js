export default {
  lapse: "A time-lapse: only the kills and every fifth second.",
  quiet: "The battle goes on",
};
