// What this browser keeps of the tournaments it has entered: a few, all under one key.

import { recall, remember } from "../memory.js";
import { forgetTenancy } from "../tenancy.js";
import { seen } from "./watch.js";

const KEY = "entries";
const KEPT = 5;

/** @typedef {{ code: string, token?: string, room?: string }} Pass `room` is the latest match's. */

/** Newest first. @returns {Pass[]} */
function passes() {
  try {
    return JSON.parse(recall(KEY) ?? "[]").filter(Boolean);
  } catch {
    return [];
  }
}

/** @returns {Pass} */
export const pass = () => passes().find(({ code }) => code === seen.code) ?? { code: seen.code };

/** The shell's notes about a room go once no pass names it. @param {Partial<Pass>} change */
export function amendPass(change) {
  const before = passes();
  const others = before.filter(({ code }) => code !== seen.code);
  const kept = [{ ...pass(), ...change }, ...others].filter(({ token }) => token).slice(0, KEPT);
  remember(KEY, JSON.stringify(kept));
  for (const { room } of before) {
    if (room && !kept.some((one) => one.room === room)) forgetTenancy(room);
  }
}
