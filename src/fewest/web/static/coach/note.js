/** The coach's remark on a move that is drawn beside it. */

import { aside } from "../dom.js";

/**
 * A note may begin with the move's notation, which the drawing makes needless.
 * @param {string} move
 * @param {string} note
 */
export const noteOn = (move, note) =>
  aside(note.startsWith(`${move} `) ? `This guess${note.slice(move.length)}` : note);
