/** The coach's remark on a move that is drawn beside it. */

import { aside } from "../dom.js";
import { trc } from "../messages.js";

// Translators: It takes the place of {move} in the coach's sentences that begin with that.
const THIS_GUESS = trc("subject of a sentence", "This guess");

/**
 * A note may begin with the move's notation, which the drawing makes needless.
 * @param {string} move
 * @param {string} note
 */
export const noteOn = (move, note) =>
  aside(note.startsWith(`${move} `) ? note.replace(move, THIS_GUESS) : note);
