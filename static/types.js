// The shapes that the page's modules share. Only the type checker reads this file.

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Reply What the server answered, on either transport.
 * @property {boolean} ok
 * @property {string} code
 * @property {string} [reason] A finer cause than `code`.
 * @property {Record<Language, string>} [wording] A game's own sentence for its refusal.
 * @property {number} [status] The HTTP status; 0 when nothing came back.
 * @property {number} [retryAfter] Seconds.
 * @property {number} [version]
 * @property {Room} [state]
 * @property {string} [sessionToken]
 */

/**
 * @typedef {object} Listing One room, as seen from outside.
 * @property {string} room
 * @property {string} game
 * @property {Phase} phase
 * @property {number} freeSeats
 * @property {number} absentSeats
 * @property {number} joysticks How many have seats.
 * @property {boolean} locked
 * @property {boolean} watchable
 * @property {string | null} ownerName
 * @property {string | null} tournament The code of the one whose match this is.
 */

/**
 * @typedef {object} Brief A tournament, as seen from outside.
 * @property {string} code
 * @property {string} game
 * @property {"GATHERING" | "RUNNING" | "FINISHED"} phase
 * @property {number} minutes
 * @property {number} entrants
 */

/**
 * @typedef {object} Info
 * @property {string} release
 * @property {string | null} publicUrl
 * @property {string[]} games
 * @property {string[]} urls Best first.
 * @property {Listing[]} rooms
 * @property {boolean} open Whether this browser may list and create rooms.
 * @property {boolean} joiningLocked
 * @property {boolean} accounts
 * @property {boolean} telegram Whether one can sign in with it.
 * @property {Brief[]} tournaments Those not finished, newest first.
 * @property {"awaited" | "missing" | "seen" | null} visitors Whether another device has come.
 * @property {Companion | null} board
 */

/**
 * @typedef {object} Companion
 * @property {"joining" | "setup" | "station" | "party" | ""} mode
 * @property {string} network
 * @property {string} address
 * @property {number | null} signal
 * @property {number} stations
 */

/** @typedef {"LOBBY" | "PREPARING" | "IN_PROGRESS" | "FINISHED" | "REMATCH_WAIT"} Phase */
/** @typedef {"won" | "draw" | "resigned" | "timeout" | "left"} Ending */
/** @typedef {{ id: string, name: string }} Person */
/** @typedef {Person & { bot: boolean, out?: boolean }} Player */
/** @typedef {Record<string, number>} Totals */
/** @typedef {Person & Record<"played" | "wins" | "draws" | "losses", number>} Score */
/** @typedef {{ online: boolean, absent: boolean, totals: Totals, autoplay: string | null }} Sitting */
/** @typedef {"waiting" | "dialling" | "connected" | "closed" | "silent" | "nonsense"} Wire */
/** @typedef {{ joystick: boolean, remote: Wire | null }} Device `remote` is a program's link. */
/** @typedef {Player & Sitting & Device & { level: string | null }} Seat `level` is a bot's. */
/** @typedef {{ type: string, seat?: number, [field: string]: any }} RoomEvent */
/** @typedef {"ru" | "en"} Language */
/** @typedef {{ seconds?: number, delay?: number, volume?: number }} Envelope Volume is 0 to 1. */
/** @typedef {Envelope & { from: number, to?: number, wave?: OscillatorType }} Tone */
/** @typedef {Envelope & { cutoff?: number }} Noise */

/** @typedef {{ winner: number | null, reason: Ending }} Result */
/** @typedef {{ id: number, from: string, name: string, text: string }} Message */

/**
 * @typedef {object} Option One of a game's options, as the server describes it.
 * @property {string} name
 * @property {"choice" | "boolean" | "integer"} type
 * @property {string[]} [choices]
 * @property {number[]} [presets] Handy values of an integer.
 * @property {number} [min]
 * @property {number} [max]
 */

/**
 * @typedef {object} Summary A finished match, as one of its players recalls it.
 * @property {string} id
 * @property {string} game
 * @property {(Player | null)[]} lineup
 * @property {Result} result
 * @property {string} endedAt In ISO 8601.
 * @property {number} seat
 */

/**
 * What one member may know of a room: the protocol's `state`.
 * @template [View=any]
 * @template [Move=any]
 * @typedef {object} Room
 * @property {string} room
 * @property {string} game
 * @property {string} gameId
 * @property {number} version
 * @property {Phase} phase
 * @property {"pvp" | "bot"} mode
 * @property {Record<string, unknown>} options
 * @property {Person & { role: string, seat: number | null, owner: boolean, muted: boolean }} you
 * @property {(Seat | null)[]} seats
 * @property {(Player | null)[]} lineup Who plays, or has just played, in each seat.
 * @property {Person[]} watching
 * @property {(Person & { online: boolean })[]} queue First in line first.
 * @property {(Person | null)[] | null} nextUp The coming seats, while `clock` counts down to them.
 * @property {Score[]} scoreboard Best first.
 * @property {boolean} paused
 * @property {boolean} chatOff
 * @property {string | null} tournament The code of the one whose match this is.
 * @property {Person[]} joysticks Those whose keys belong to this room, seated or not.
 * @property {string | null} owner
 * @property {boolean} ownerAway No owner is at hand, so a joystick may start the match.
 * @property {number[]} departed The seats that have dropped out of this match.
 * @property {{ id: string, name: string } | null} map
 * @property {boolean} ready There are players enough for a match.
 * @property {number} ply
 * @property {number | null} turn
 * @property {number[]} toMove
 * @property {{ remainingMs: number } | null} clock
 * @property {Result | null} result
 * @property {number[]} rematch
 * @property {(Move | null)[]} recent
 * @property {View} view
 * @property {Message[]} chat Oldest first.
 * @property {boolean} locked
 * @property {boolean} watchable
 */

/** @typedef {"connecting" | "live" | "polling" | "offline"} Link */

/**
 * What the shell lends a game.
 * @template [View=any]
 * @template [Move=any]
 * @template [Draft=any]
 * @typedef {object} Table
 * @property {Room<View, Move>} room
 * @property {Partial<Draft>} draft What the player has picked but not sent. Empty in a new match.
 * @property {(change: Partial<Draft>) => void} setDraft Merges into the draft and renders.
 * @property {boolean} busy No move can be made: one awaits its answer, a bot plays, or all is paused.
 * @property {Link} link
 * @property {(name: string, fields: object) => Promise<boolean>} command
 * @property {(move: Move, answered?: boolean) => Promise<boolean>} steer Sends held controls: once,
 *   and with no word of a refusal. Resolves to whether an answer came and accepted them; on a live
 *   link only an `answered` move gets one.
 */

/**
 * A row of statistics, by seat. One that `ranks` holds places, and sets a long table's order.
 * @typedef {{ label: string, values: (string | number)[], ranks?: boolean }} Figure
 */

/**
 * The default export of `games/<id>/game.js`.
 * @template [View=any]
 * @template [Move=any]
 * @template [Draft=any]
 * @typedef {object} Game
 * @property {(room: Room) => string[]} rules A few lines for the lobby.
 * @property {(table: Table<View, Move, Draft>) => Child} play For players and spectators alike.
 * @property {(room: Room<View, Move>) => Child} reveal The final position.
 * @property {() => string} wonBy Why a match that was played out is over.
 * @property {(move: Move) => string} describe An entry of `recent`, in a few words.
 * @property {(room: Room<View, Move>) => Figure[]} figures The finished match's statistics.
 * @property {(totals: (Totals | null)[]) => Figure[]} totals Running ones, besides wins and losses.
 * @property {(event: any, room: Room<View, Move>) => void} [hear] Each of the game's own events, as
 *   it happens. Without a socket, each seat's new entry of `recent`.
 * @property {(room: Room<View, Move>) => boolean} [awaits] Whether the game waits for this member.
 *   Left out: whether their seat is in `toMove`.
 * @property {(room: Room<View, Move>) => string | null} [banner] In place of whose turn it is.
 * @property {(room: Room<View, Move>) => string | null} [why] In place of the verdict's second
 *   line, for any ending, draws too.
 * @property {(seat: number) => Child} [mark] A seat's own sign, such as its stone: an `svg` with a
 *   square `viewBox`. It is drawn beside the seat's name, outside the game's own elements.
 * @property {(room: Room<View, Move>) => Child} [bar] In the top bar during a match. The shell then
 *   draws neither the players' names nor the turn's banner.
 * @property {(table: Table<View, Move, Draft>) => Child} [lobby] A card of its own in the lobby.
 * @property {(room: Room<View, Move>) => [string, Child[]] | undefined} [screen] A screen of its own
 *   in place of the shell's, in any phase: a class name and the content.
 * @property {boolean} [joysticks] Whether joysticks can play it.
 * @property {(key: string) => string | undefined} [label] For `option.NAME`, `option.NAME.VALUE`,
 *   `refusal.REASON` or `result.replay`.
 * @property {(room: Room<View, Move>) => Child} [stage] The TV's boards, filling their container.
 * @property {() => Promise<import("./replay/types.js").Recap>} [recap] For replays.
 */

/** @typedef {"seatless" | "scores" | "clear"} EveningSheet */
/** @typedef {"games" | "bot" | "joysticks" | "privacy"} OwnersSheet */
/** @typedef {OwnersSheet | "menu" | "chat" | "autoplay" | "transfer" | "history"} SheetName */
/** @typedef {SheetName | "resign" | "reset" | "leave" | "replaced" | "unseated" | EveningSheet} Dialog */

/**
 * @typedef {object} Model
 * @property {string} code The room in the address bar.
 * @property {string} name As typed on Join.
 * @property {string} typedCode
 * @property {string} pickedGame On Join, for a room of one's own.
 * @property {string} lockedRoom The room that has asked for a PIN, if any.
 * @property {string} pin
 * @property {Info | null} info
 * @property {boolean} member This tab holds a token, though it may have no `room` yet.
 * @property {Room | null} room The server's last word; the page never edits it.
 * @property {Link} link
 * @property {string[]} pending Requests that wait for their answers.
 * @property {Record<string, Game | "loading" | "failed">} games
 * @property {Record<string, Option[]>} options By game.
 * @property {object} draft The game's own; see `Table`.
 * @property {number | null} deadline When the turn runs out, by `Date.now()`.
 * @property {Dialog | null} dialog
 * @property {string[]} awaited Absent players whom this member chose to wait for.
 * @property {boolean} advised The host has closed the advice on getting phones here.
 * @property {string} chatText Typed, and not yet accepted.
 * @property {number} readUpTo The id of the last message that was read.
 * @property {Message[]} passing Messages that have only just come.
 * @property {Reply | null} obstacle Why this tab is not in a room. Stays until it is.
 * @property {string} notice A passing message.
 * @property {{ serial: number, text: string }} spoken For screen readers.
 */

export {};
