// What the administrator's doings look like to everyone else.

export { report } from "./news.js";
export { pauseNotice } from "./pause.js";
export { tournamentCards, whyExpelled } from "./porch.js";
