// Names of maps and of their files.

import { library } from "../lobby/library.js";
import { words } from "./words.js";

export const LONGEST_NAME = 20;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** @param {string} name */
export const fitted = (name) => [...name.normalize()].slice(0, LONGEST_NAME).join("").trim();

/** For a map that was left nameless: one that replaces no other. */
export function spareName() {
  const maps = [...library.own, ...(library.listing?.maps ?? [])];
  const taken = new Set(maps.map(({ name }) => name));
  let number = 1;
  while (taken.has(words("name.spare", { number }))) number++;
  return words("name.spare", { number });
}

/** Safe on any system, and never hidden or taken for a flag. @param {string} name */
export function fileName(name) {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim();
  return `${!stem || WINDOWS_DEVICE.test(stem) ? `map ${stem}`.trim() : stem}.txt`;
}
