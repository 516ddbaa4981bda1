/** @import { components } from "fewest-api-types" */
/** @typedef {components["schemas"]} Api The API's types, from scripts/write_api_types.py. */

/**
 * @typedef {object} TableOnPage What a page adds to a table, or knows better than the API does.
 * @property {any} view Each board has its own type for it.
 * @property {Record<string, any>} options
 * @property {(Omit<Api["GameSeen"], "view"> & {view: any})[]} finished
 * @property {number} arrived When this page received it, by `performance.now()`.
 */

/** @typedef {Omit<Api["TableSeen"], keyof TableOnPage> & TableOnPage} Table */
/** @typedef {Api["SeatSeen"]} Seat */
/** @typedef {Api["RematchSeen"]} Rematch */
/** @typedef {Api["MessageSeen"]} Message */
/** @typedef {{seat: number, moves: number, done: boolean, solved: boolean, history: object[] | null}} Racer */

/**
 * @typedef {object} TableActions What the people round the table can do. Refusals are shown, not thrown.
 * @property {(action: string, body?: object) => Promise<boolean | null>} ask
 * @property {() => Promise<import("../people/sharing.js").Link | null>} invitation
 * @property {<Result>(work: () => Promise<Result>) => Promise<Result | null>} attempt
 * @property {() => Promise<unknown>} close
 * @property {(name: string) => Promise<void>} join
 * @property {(subject: {seat: number} | {message: number}) => Promise<void>} report
 * @property {() => Promise<unknown>} rematch
 */

/**
 * @typedef {object} Unsent What a person has entered on a board but not sent. Both parts are JSON.
 * @property {any} [move] The half-entered move, which lasts for this turn.
 * @property {any} [notes] The seat's private notes, which last for this game.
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
 * @property {Unsent} [unsent] What this seat had entered here before the page was left or covered.
 */

/**
 * @typedef {object} Host What a board may ask of the page.
 * @property {(move: string) => void} send
 * @property {(text: string) => void} warn
 * @property {(text: string) => void} say Tells a screen reader.
 * @property {(unsent: Unsent) => void} [keep] Saves what is entered, to come back as `frame.unsent`.
 */

/**
 * @template View
 * @typedef {object} Board What each game's board.js makes with `create(root, host)`.
 * @property {(frame: Frame<View>) => void} show
 * @property {() => void} [handBack] Drops a refused move, where it is not worth editing.
 * @property {() => void} [close] Stops timers and removes what the board put outside its root.
 * @property {(view: View) => unknown} [progress] Changes whenever an open hint is out of date.
 * @property {(frame: Frame<View>) => boolean} [isHurried] Whether responses are timed.
 * @property {(key: string) => boolean} press Whether the board had a use for the key.
 * @property {(frame: Frame<View>) => string} status Whose turn it is, and what to do.
 * @property {(frame: Frame<View>) => string} news The last move, for a screen reader.
 * @property {(frame: Frame<View>) => string} outcome How a finished game ended.
 * @property {(frame: Frame<View>) => string} [scoring] Why a finished game gave its points.
 * @property {(before: View, after: View) => number} pace Milliseconds before another's move.
 * @property {(view: View) => boolean} needsCurtain Whether a shared device changes hands here.
 */

/**
 * @typedef {object} RaceWords A game that races may export its own from board.js, as `raceWords`.
 * @property {(moves: number) => string} solved A note beside a racer's name, such as "found it in 4".
 * @property {string} unsolved Stands for the number of guesses of a racer who failed.
 * @property {string} nobody The headline of a race in which all failed.
 */

export {};
