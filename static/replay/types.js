// What the replay and a game give each other. Only the type checker reads this file.

/** @import { Child } from "../dom.js" */
/** @import { Ending, Player } from "../types.js" */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {string} game
 * @property {Record<string, unknown>} options
 * @property {(Player | null)[]} lineup
 * @property {{ winner: number | null, reason: Ending }} result
 * @property {string} endedAt ISO 8601.
 */

/**
 * @typedef {object} Step
 * @property {"move" | "late" | "tick" | "arrived" | "resigned" | "timeout" | "left"} kind
 * @property {number | null} seat
 * @property {any} move As on the wire, or null.
 * @property {Record<string, unknown>} patch From the frame before it to the one after.
 */

/**
 * A match, and the moment of it that is on the screen.
 * @template [View=any]
 * @template [Review=any]
 * @template [Draft=any]
 * @typedef {object} Scene
 * @property {Match} match
 * @property {Step[]} steps
 * @property {{ view: View, turn: number | null }[]} frames The opening, and one after each step.
 * @property {number} moment How many steps are taken: `steps[moment - 1]` led to `frames[moment]`.
 * @property {boolean} live That step was taken just now, going forward, and may be animated.
 * @property {Review | null} review The server's, once it has come.
 * @property {Partial<Draft>} draft The game's own switches.
 * @property {(change: Partial<Draft>) => void} setDraft Merges into the draft and renders.
 * @property {(moment: number) => void} show Goes to a moment, and scrolls up to the position.
 */

/**
 * What a game's `recap()` resolves to.
 * @typedef {object} Recap
 * @property {(scene: Scene, commentary: Child) => Child} position The pieces, with `commentary`
 *   placed where it fits, no taller than `--room`.
 * @property {(scene: Scene) => string} describe The step's `move`, or its tick, in a few words.
 * @property {(scene: Scene) => void} [hear] Sounds a step that is `live`.
 * @property {(scene: Scene) => string} [remark] What the review says of the step.
 * @property {(scene: Scene) => Child[]} [appraisal] The whole review. Left out: none is fetched.
 */

export {};
