// A tournament as the server describes it. Only the type checker reads this file.

/** @import { Reply } from "../types.js" */

/** @typedef {"waiting" | "playing" | "away" | "resting"} Status */
/** @typedef {{ id: string, name: string, rank: number, points: number, status: Status }} Entrant */
/** @typedef {{ played: number, wins: number, draws: number, losses: number }} Tally */
/** @typedef {Entrant & Tally & { bot: boolean }} Standing */
/** @typedef {{ number: number, room: string, opponent: string }} Pairing */
/** @typedef {"win" | "draw" | "loss" | "void"} Outcome */
/** @typedef {{ number: number, opponent: string, outcome: Outcome, forfeit: boolean }} Played */
/** @typedef {Entrant & { match: Pairing | null, last: Played | null }} You */

/**
 * @typedef {object} Tournament
 * @property {string} code
 * @property {string} game
 * @property {"GATHERING" | "RUNNING" | "FINISHED"} phase
 * @property {number} minutes
 * @property {number} version
 * @property {Record<string, unknown>} options
 * @property {boolean} paused
 * @property {boolean} pairing Whether new matches still begin. Near the end they do not.
 * @property {number} remainingMs
 * @property {Standing[]} standings Best first.
 * @property {{ room: string, players: string[] } | null} top
 * @property {You | null} you
 */

/** @typedef {Reply & { tournament?: Tournament, entrantToken?: string, remainingMs?: number }} TournamentReply */

export {};
