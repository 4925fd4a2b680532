import { gameTitle, translator } from "../strings/language.js";
import en from "./en.js";
import ru from "./ru.js";

export const words = translator({ ru, en });

/** The game and the length. @param {import("./types.js").Tournament} tournament */
export const billing = ({ game, minutes }) =>
  `${gameTitle(game)} · ${words("minutes", { count: minutes })}`;
