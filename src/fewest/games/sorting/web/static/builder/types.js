/**
 * @typedef {object} Branch
 * @property {string} path
 * @property {string | null} fact The answer that led here.
 * @property {Record<string, string[]>} below
 * @property {number} orders
 * @property {number | null} number Only a position that takes a choice has one.
 * @property {string | null} question
 * @property {"open" | "chosen" | "forced" | "sorted"} state
 * @property {boolean} loses
 */

/** @typedef {Branch & {repeats: boolean, next: Tree[]}} Tree */
/** @typedef {Record<string, string>} Choices */

/**
 * @typedef {object} Score
 * @property {boolean} complete
 * @property {string | null} title
 * @property {number} worst
 * @property {string} mean
 * @property {{title: string, limit: number, news: string, path: string | null}[]} goals
 * @property {number} chosen
 * @property {number} open
 * @property {number} unused
 */

/**
 * @typedef {object} DesignView
 * @property {Choices} choices
 * @property {Branch & {facts: string[]}} here
 * @property {string} task
 * @property {string[]} remarks
 * @property {string | null} loss
 * @property {Branch[]} answers
 * @property {string | null} next The path of an open position.
 * @property {Tree} tree
 * @property {Score} score
 */

export {};
