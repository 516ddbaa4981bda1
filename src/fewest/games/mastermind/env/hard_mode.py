"""The action masks of hard mode. `played` is the rows of an observation that have their keys."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from fewest.agents.code_actions import CodeActions
from fewest.agents.encoding import Draft, IntArray, Mask
from fewest.games.mastermind.env.scoring import keys
from fewest.games.mastermind.rules import CodeBoard


def allowed(board: CodeBoard, codes: CodeActions, played: IntArray, draft: Draft) -> Mask:
    """Mark the actions that lead to a guess which fits every answer."""
    if not len(played):
        return codes.mask(draft)
    mask = np.zeros(len(codes.names), np.int8)
    if codes.by_piece:
        mask[_next_pieces(board, played, draft)] = 1
        return mask
    fitting = np.arange(len(mask))
    for row in played:
        answers = keys(board, codes.numbered[fitting], row[None, : board.pegs])
        fitting = fitting[(answers == row[board.pegs :]).all(axis=1)]
    mask[fitting] = 1
    return mask


def _next_pieces(board: CodeBoard, played: IntArray, draft: Draft) -> IntArray:
    """Join the two halves of a guess, since the largest board has 200 million whole ones.

    A head and a tail make a guess that fits if their black keys add up, and if their colours,
    in any order, account for the other keys. The colours of a code are called its bag.
    """
    kinds, left = len(board.symbols) + board.blanks, board.pegs - len(draft)
    tails, heads = _all_rows(kinds, left // 2), _all_rows(kinds, left - left // 2)
    heads = np.hstack([np.tile(np.array(draft, np.int8) + 1, (len(heads), 1)), heads])
    head_groups, tail_groups = _groups(board, played, heads, tails)
    head_bags, bag_of_head = np.unique(_bags(heads), return_inverse=True)
    tail_bags, bag_of_tail = np.unique(_bags(tails), return_inverse=True)
    bags_fit = np.isin(head_bags[:, None] + tail_bags, _fitting_bags(board, played))
    bags_of_group = np.zeros((len(heads) + len(tails), len(tail_bags)), bool)
    bags_of_group[tail_groups, bag_of_tail] = True
    has_tail = (bags_fit[bag_of_head] & bags_of_group[head_groups]).any(axis=1)
    pieces: IntArray = heads[has_tail, len(draft)] - 1
    return pieces


def _groups(board: CodeBoard, played: IntArray, heads: IntArray, tails: IntArray) -> list[IntArray]:
    """Number the heads and the tails, alike where a tail gives the black keys that a head lacks."""
    guesses, answers = played[:, : board.pegs], played[:, board.pegs :]
    guesses = guesses * (guesses <= len(board.symbols))
    # Placed keys tell which pegs are right, so each place counts as a bit of its own.
    worth = 2 ** np.arange(board.pegs) if board.keys == "placed" else np.ones(board.pegs, int)
    blacks = (answers == 2) @ worth if board.keys == "placed" else answers[:, 0]
    middle = heads.shape[1]
    lacked = blacks - (heads[:, None] == guesses[:, :middle]) @ worth[:middle]
    given = (tails[:, None] == guesses[:, middle:]) @ worth[middle:]
    both = np.vstack([lacked, given]).astype(np.int16, order="C")
    groups = np.unique(both.view(f"V{both[0].nbytes}").ravel(), return_inverse=True)[1]
    return np.split(groups, [len(heads)])


def _fitting_bags(board: CodeBoard, played: IntArray) -> IntArray:
    colours = np.arange(1, len(board.symbols) + 1)
    bags, counts = _legal_bags(board)
    for row in played if board.keys != "black" else ():
        answer, is_colour = row[board.pegs :], row[: board.pegs, None] == colours
        shared = np.minimum(counts, is_colour.sum(axis=0, dtype=np.int8))
        if board.keys == "placed":
            fits = (shared == is_colour[answer > 0].sum(axis=0)).all(axis=1)
        else:
            fits = shared.sum(axis=1) == answer.sum()
        bags, counts = bags[fits], counts[fits]
    return bags


@lru_cache(maxsize=4)
def _legal_bags(board: CodeBoard) -> tuple[IntArray, IntArray]:
    """The bag of every guess, and how many pegs of each colour it has."""
    colours = np.arange(1, len(board.symbols) + 1)
    kinds = range(1, len(colours) + board.blanks + 1)
    rows = np.array(list(combinations_with_replacement(kinds, board.pegs)))
    counts = (rows[:, :, None] == colours).sum(axis=1, dtype=np.int8)
    is_legal = counts.any(axis=1) & (board.repeats | (counts.max(axis=1) == 1))
    return _bags(rows[is_legal]), counts[is_legal]


def _bags(rows: IntArray) -> IntArray:
    """Write each row's colours as one number, with a hexadecimal digit for the count of each."""
    bags: IntArray = (16 ** rows.astype(np.int64)).sum(axis=1)
    return bags


def _all_rows(kinds: int, length: int) -> IntArray:
    return np.indices([kinds] * length, np.int8).reshape(length, kinds**length).T + 1
