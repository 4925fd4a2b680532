// What the administrator's routes say. Only the type checker reads this file.

/** @import { Shape } from "../dom.js" */
/** @import { Phase } from "../types.js" */

/** @typedef {{ paused: boolean, chatOff: boolean, joiningLocked: boolean, open: boolean }} House */
/** @typedef {{ id: string, name: string, muted: boolean }} Subject Whom the administrator manages. */
/** @typedef {"person" | "bot" | "display" | "joystick" | "remote"} Kind */
/** @typedef {Subject & { kind: Kind, seat: number | null, online: boolean, owner: boolean }} Member */

/**
 * @typedef {object} Roster
 * @property {string} room
 * @property {string} game
 * @property {Phase} phase
 * @property {string | null} tournament
 * @property {boolean} locked
 * @property {Member[]} members
 */

/** @typedef {{ house: House, public: boolean, rooms: Roster[] }} Overview */
/** @typedef {{ rank: number, points: number, wins: number, draws: number, losses: number }} Score */
/** @typedef {"waiting" | "playing" | "away" | "resting"} Status */
/** @typedef {Subject & Score & { status: Status, bot: boolean }} Entrant */

/**
 * @typedef {object} Tournament
 * @property {string} code
 * @property {string} game
 * @property {"GATHERING" | "RUNNING" | "FINISHED"} phase
 * @property {number} minutes
 * @property {boolean} paused
 * @property {number} remainingMs
 * @property {Entrant[]} standings
 */

/** @typedef {"rooms" | "tournaments" | "maps" | "access"} Tab */
/** @typedef {"linkless" | "used" | "revoked" | "signedOut"} Barrier Why this browser is outside. */

/**
 * @typedef {object} Desk
 * @property {string | null} token
 * @property {boolean} claiming A link is being exchanged for a token.
 * @property {Barrier} barrier
 * @property {string} outage Why what is shown may be out of date.
 * @property {Tab} tab
 * @property {Overview | null} overview
 * @property {Tournament[] | null} tournaments
 * @property {string} search
 * @property {(() => Shape | null) | null} dialog Draws the open one, or null once it has no subject.
 * @property {string} typed In the dialog's field.
 * @property {string} complaint Why the dialog's last request was refused.
 */

export {};
