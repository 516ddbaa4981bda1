/** Keeps what a person has entered on a board but not sent, so that it survives a reload. */

import { currentPath } from "../addresses.js";
import { keep, recall } from "../people/stored-lists.js";
import { sha256 } from "./sha256.js";

/** @import { Board, Frame, Unsent } from "./types.js" */

/**
 * @typedef {object} Saved What is kept for one page.
 * @property {string} page Its path.
 * @property {number} game
 * @property {string} turn A fingerprint of the position in which the move was entered.
 * @property {any} [move]
 * @property {Record<string, any>} notes By seat.
 */

const PAGES_KEPT = 30;

/** @returns {Saved[]} */
const everySaved = () => recall("unsent").filter((saved) => saved?.notes);
const load = () => everySaved().find(({ page }) => page === currentPath());

/** @param {Saved | null} saved Null forgets what this page has kept. */
function store(saved) {
  const others = everySaved().filter(({ page }) => page !== currentPath());
  const isWorthKeeping = saved && (saved.move !== undefined || Object.keys(saved.notes).length > 0);
  keep("unsent", isWorthKeeping ? [...others, saved].slice(-PAGES_KEPT) : others);
}

/**
 * A page carries its first view with the fields in another order than the server's replies have.
 * @type {(name: string, value: any) => unknown}
 */
const inOrder = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/**
 * The view holds the seat, so one person's turn is never another's. Rivals in a race do not count.
 * @param {Frame<any>} frame
 */
const turnOf = ({ acting, view }) =>
  sha256(JSON.stringify([acting, { ...view, race: null }], inOrder));

export class UnsentKeeper {
  /** @type {{game: number, turn: string, seat: number} | null} Where the board is, if in play. */
  place = null;

  /**
   * Moves on to a frame, and forgets whatever belongs to an earlier turn or game.
   * @param {Frame<any>} frame
   * @param {(saved: Saved) => boolean} isSameGame
   * @returns {Unsent} What the frame's seat had entered.
   */
  follow(frame, isSameGame = (saved) => saved.game === frame.game) {
    const { game, view } = frame;
    const [saved, turn] = [load(), turnOf(frame)];
    const kept = saved && isSameGame(saved) ? saved : null;
    const move = kept?.turn === turn ? kept.move : undefined;
    if (saved) store(kept && { ...kept, game, turn, move });
    this.place = view.seat === null ? null : { game, turn, seat: view.seat };
    return { move, notes: kept?.notes[view.seat] };
  }

  /**
   * Forgets a finished game. A look back at one leaves the game in play alone.
   * @param {number} game
   */
  finish(game) {
    this.place = null;
    const saved = load();
    if (saved && saved.game <= game) store(null);
  }

  /** @param {Unsent} unsent A part that is left out stays as it was. */
  keep(unsent) {
    if (!this.place) return;
    const { game, turn, seat } = this.place;
    const saved = load();
    const kept = saved?.game === game ? saved : null;
    const move = unsent.move ?? (kept?.turn === turn ? kept.move : undefined);
    const notes = { ...kept?.notes, ...(unsent.notes && { [seat]: unsent.notes }) };
    store({ page: currentPath(), game, turn, move, notes });
  }
}

/**
 * Does the same for a board on a page with no table. Such a page counts its games afresh each time
 * that it loads, so after a reload only the position can tell that the game is the same.
 * @param {(keep: (unsent: Unsent) => void) => Board<any>} create
 * @returns {Board<any>}
 */
export function keepingUnsent(create) {
  const keeper = new UnsentKeeper();
  const board = create((unsent) => keeper.keep(unsent));
  let isFirst = true;
  return {
    ...board,
    show(frame) {
      const isSamePosition = (/** @type {Saved} */ saved) => saved.turn === turnOf(frame);
      const unsent = keeper.follow(frame, isFirst ? isSamePosition : undefined);
      isFirst = false;
      board.show({ ...frame, unsent });
    },
  };
}
