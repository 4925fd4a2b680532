// Winner stays: the queue for a seat, and the evening's scoreboard.

export { dialog } from "./dialogs.js";
export { report } from "./news.js";
export { duringMatch, queueBar, queueList, upNext } from "./queue.js";
export { scoreCard, scoresButton } from "./scores.js";
