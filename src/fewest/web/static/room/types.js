/**
 * @typedef {object} Room What the API sends.
 * @property {string} id
 * @property {string} title
 * @property {boolean} open
 * @property {boolean} approve
 * @property {string} chat
 * @property {boolean} hosting
 * @property {You | null} you
 * @property {Member | null} lost
 * @property {string | null} code
 * @property {Member[]} members
 * @property {Contest | Challenge | null} event
 * @property {string[]} events
 * @property {Record<string, {name: string, rating: number, matches: number}[]>} ratings
 * @property {{id: string, name: string, price: number, stock: number | null}[]} prizes
 * @property {Order[]} orders
 * @property {{at: number, deed: string, names: string[], detail: string}[]} log
 * @property {Record<string, Note[]>} talk
 */

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {string | null} team
 * @property {string} status
 * @property {boolean} has_device
 * @property {string | null} claim
 * @property {string[]} warnings
 */

/** @typedef {Member & {entrant: string | null, table: string | null, talk: Note[]}} You */
/** @typedef {{number: number, name: string, mine: boolean, text: string, table: string | null, version: number}} Note */
/** @typedef {{number: number, buyer: string, mine: boolean, name: string, price: number, state: string, refundable: boolean}} Order */
/** @typedef {{number: number, title: string, game: string, terms: string[], over: boolean}} Event */

/**
 * @typedef {object} OfContest
 * @property {"tournament"} kind
 * @property {string} format
 * @property {boolean} by_teams
 * @property {number | null} length
 * @property {boolean} ended
 * @property {boolean} paused
 * @property {number} rounds_counted
 * @property {Pairing[][]} rounds
 * @property {Standing[]} standings
 * @property {{place: number, name: string, players: number, points: number, mean: number}[]} teams
 */
/** @typedef {Event & OfContest} Contest */

/**
 * @typedef {object} Pairing
 * @property {string | null} table
 * @property {"bye" | "waiting" | "playing" | "over" | "unplayed"} status
 * @property {Side[]} sides
 * @property {number} game
 * @property {number} games
 * @property {number | null} moves
 * @property {boolean} can_review
 * @property {boolean} by_host
 * @property {boolean} by_seed
 */

/** @typedef {{id: string, name: string, score: number | null, points: number | null, out: boolean, awaited: boolean, to_move: boolean, through: boolean}} Side */
/** @typedef {{id: string, place: number | null, name: string, team: string | null, points: number, won: number, drawn: number, lost: number, buchholz: number, berger: number, margin: number, status: string | null, members: string[]}} Standing */

/**
 * @typedef {object} OfChallenge
 * @property {"secret" | "puzzle" | "lesson"} kind
 * @property {string | null} link
 * @property {Mark[]} marks
 * @property {{took: number | null, people: number}[]} spread
 * @property {{moves: number | null, mean: number | null, win: number | null, exact: boolean} | null} perfect
 */
/** @typedef {Event & OfChallenge} Challenge */
/** @typedef {{id: string, name: string, place: number | null, count: number, started: boolean, done: boolean, solved: boolean, table: string | null}} Mark */

export {};
