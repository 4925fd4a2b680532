// What the server says of accounts, and the page's own state. Only the type checker reads this file.

/** @import { Shape } from "../dom.js" */
/** @import { Reply, Summary } from "../types.js" */

/** @typedef {Record<"played" | "wins" | "draws" | "losses" | "rated", number>} Tally */
/** @typedef {Tally & { game: string, rating: number | null, rank: number | null }} Career */
/** @typedef {Tally & { id: string, name: string, rating: number, rank: number }} Leader */
/** @typedef {{ leaders: Leader[], ratedToBeListed: number }} Board */
/** @typedef {{ id: string, game: string, name: string }} OwnMap */
/** @typedef {{ maps: OwnMap[], limit: number }} Shelf */
/** @typedef {"win" | "draw" | "loss"} Outcome */
/** @typedef {Summary & { outcome: Outcome, ratingChange: number | null, replay: boolean }} Played */
/** @typedef {{ matches: Played[], next: number | null }} Log */

/**
 * @typedef {object} Account
 * @property {string} id
 * @property {string} name
 * @property {string} createdAt In ISO 8601.
 * @property {boolean} hasPassword
 * @property {boolean} hasTelegram
 * @property {number} sessions
 * @property {Career[]} games
 */

/**
 * @typedef {object} Fields
 * @property {Account} account
 * @property {string} accountToken
 * @property {string} url
 * @property {string} telegramProof
 * @property {boolean} known
 * @property {string} suggestedName
 */

/** @typedef {Reply & Partial<Fields & Board & Shelf & Log>} AccountReply */

/** @typedef {"sign-in" | "register" | "profile" | "history" | "maps" | "leaders" | "settings"} Tab */
/** @typedef {"username" | "password" | "current" | "fresh" | "confirming"} Field */
/** @typedef {"enter" | "link" | "password" | "delete"} Errand Why someone went to Telegram. */

/**
 * @typedef {object} Folio
 * @property {Field[]} shown The passwords that are in plain sight.
 * @property {{ place: string, reply: Reply } | null} fault At a field, or else at a form.
 * @property {boolean} keeping What this device has played goes to the account.
 * @property {{ errand: Errand, telegramProof: string } | null} vouched By Telegram, just now.
 * @property {Log | null} log
 * @property {Shelf | null} shelf
 * @property {Record<string, Board | undefined>} boards By game.
 * @property {Reply | null} failure Why the open tab could not be fetched.
 * @property {(() => Shape) | null} dialog
 */

export {};
