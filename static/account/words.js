import { translator } from "../strings/language.js";
import en from "./en.js";
import ru from "./ru.js";

export const words = translator({ ru, en });
