/** @import { Turn } from "../boards/guessing.js" */

/**
 * @typedef {object} Artist What a game's coach.js exports. One that is not a guessing game needs
 * only `move`.
 * @property {(view: any, move: string) => HTMLElement} move A move, or a secret.
 * @property {(view: any, turn: Turn) => HTMLElement} turn A move with its answer.
 * @property {(view: any, label: string) => string} group Names a group of a split.
 * @property {(view: any, data: any) => HTMLElement} picture What is known in a position.
 * @property {(view: any, move: string | null) => any} [unpinned] Where a board pins pieces that
 * earlier answers established: the view without the pins that this move, or any move, ignores.
 * Null if there are none.
 * @property {string} [unpinLabel] The words on the helper's button that removes those pins.
 * @property {(view: any) => string} [exampleRow] A move with its answer, as it is written on this
 * board. If there is one, the helper also takes typed rows.
 * @property {(count: number) => string} secrets A whole label, such as "12 codes".
 * @property {{shrinking: string, split: string}} captions Of the review's charts: of how many
 * secrets were left after each move, and of how a move's answers would split them.
 * @property {(view: any, notation: string) => {label: string, pieces: Element[]}} [inline] Draws
 * notation that stands in square brackets in a lesson's text.
 * @property {(scene: any) => HTMLElement[]} [evidence] Buttons that back up a lesson's remark.
 * @property {string} [evidenceTitle] The heading over those buttons at the end of an exercise.
 */

/**
 * @typedef {object} Judgement
 * @property {number} left
 * @property {number} left_before
 * @property {number | null} guaranteed
 * @property {number} loss
 * @property {number} luck
 * @property {string} advice
 * @property {boolean} exact
 * @property {string} remark
 * @property {string[] | null} possible
 * @property {any} picture
 * @property {Record<string, number>} split
 * @property {Record<string, number>} best_split
 * @property {string} group
 * @property {string} label
 * @property {string | null} fortune
 * @property {number} margin How far the loss could be from the truth.
 * @property {number} luck_margin
 * @property {boolean} sampled Whether the splits and the picture are estimated from a sample.
 */
/** @typedef {Turn & Judgement} ReviewedMove */

/**
 * @typedef {object} Figures How a game's review writes and titles its amounts.
 * @property {number} factor
 * @property {number} decimals
 * @property {string} unit
 * @property {string} loss_title
 * @property {string | null} remaining_title
 */

/**
 * @typedef {object} Review
 * @property {number} par
 * @property {number} par_margin
 * @property {number} remaining
 * @property {ReviewedMove[]} moves
 * @property {number | null} accuracy
 * @property {boolean} exact
 * @property {string} verdict
 * @property {boolean} devious
 * @property {string | null} caveat
 * @property {number | null} statement_chance
 * @property {number | null} costliest
 */

export {};
