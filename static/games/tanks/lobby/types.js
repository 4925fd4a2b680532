// What the server says of maps. Only the type checker reads this file.

/** @import { Language, Reply } from "../../../types.js" */

/** @typedef {{ id: string, name: string, titles?: Record<Language, string> }} Label */
/** @typedef {Label & { kind: "shipped" | "permanent" | "drawn" | "own" }} Entry */
/** @typedef {{ maps: Entry[], limit: number }} Listing `limit` is how many drawn maps are kept. */
/** @typedef {{ wording: Record<Language, string>, cells: [number, number][] }} Fault */
/** @typedef {{ map: Entry & { rows: string[] }, rows: string[], faults: Fault[] }} Findings */
/** @typedef {Reply & Partial<Listing & Findings>} MapReply */

export {};
