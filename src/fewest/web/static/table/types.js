/**
 * @typedef {object} Table What the API sends.
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {number} revision
 * @property {"waiting" | "playing" | "over"} status
 * @property {number | null} seat
 * @property {number[]} to_move
 * @property {number[]} scores
 * @property {any} view
 * @property {Record<string, any>} options
 * @property {Seat[]} seats
 * @property {string} host
 * @property {boolean} hosting
 * @property {string | null} room
 * @property {number} games
 * @property {number} played_out
 * @property {{scores: number[], winners: number[], view: any, seal: Seal | null}[]} finished
 * @property {number[]} winners
 * @property {boolean} cut_short
 * @property {boolean} can_undo
 * @property {boolean} hints_allowed
 * @property {number | null} seconds_left
 * @property {Seal | null} seal
 * @property {{mode: string, can_talk: boolean, messages: Message[]}} chat
 * @property {{table: string, seat: number | null} | null} rematch
 * @property {number} arrived When this page received it, by `performance.now()`.
 */

/**
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {string | null} level
 * @property {boolean} mine
 * @property {boolean} host
 * @property {boolean} invited
 * @property {string | null} out
 * @property {boolean} called
 * @property {number | null} seconds_left
 */

/** @typedef {{commitment: string, salt: string | null, text: string | null}} Seal */
/** @typedef {{number: number, player: string, name: string, seat: number | null, mine: boolean, text: string}} Message */
/** @typedef {{seat: number, moves: number, done: boolean, solved: boolean, history: object[] | null}} Racer */

/**
 * @typedef {object} Deeds What the people round the table can do. Refusals are shown, not thrown.
 * @property {(action: string, body?: object) => Promise<boolean | null>} ask
 * @property {() => Promise<import("../people/sharing.js").Link | null>} invitation
 * @property {() => Promise<unknown>} close
 * @property {(name: string) => Promise<void>} join
 * @property {(subject: {seat: number} | {message: number}) => Promise<void>} report
 * @property {() => Promise<unknown>} rematch
 */

/**
 * @template View
 * @typedef {object} Frame One moment of one game, as a board draws it.
 * @property {Table} table
 * @property {View} view
 * @property {View | null} before The view shown just before, from which the board animates.
 * @property {number} game Its place in the match, from 0.
 * @property {boolean} acting Whether the game waits for the seat whose view this is.
 * @property {boolean} shared Whether people pass this device between them.
 * @property {string[]} names By seat.
 */

/**
 * @typedef {object} Host What a board may ask of the page.
 * @property {(move: string) => void} send
 * @property {(text: string) => void} warn
 * @property {(text: string) => void} say Tells a screen reader.
 */

/**
 * @template View
 * @typedef {object} Board What each module in boards/ makes with `create(root, host)`.
 * @property {(frame: Frame<View>) => void} show
 * @property {() => void} [handBack] Drops a refused move, where it is not worth editing.
 * @property {(key: string) => boolean} press Whether the board had a use for the key.
 * @property {(frame: Frame<View>) => string} status Whose turn it is, and what to do.
 * @property {(frame: Frame<View>) => string} news The last move, for a screen reader.
 * @property {(frame: Frame<View>) => string} outcome How a finished game ended.
 * @property {(before: View, after: View) => number} pace Milliseconds before another's move.
 * @property {(view: View) => boolean} needsCurtain Whether a shared device changes hands here.
 */

export {};
