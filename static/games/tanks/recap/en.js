export default {
  lapse: "A time-lapse: the kills, and between them a moment every five seconds.",
  quiet: "The battle goes on",
};
