"""The strategies that follow a rule: those that look one guess ahead, and those of beginners."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import combinations, count
from math import log2

from fewest.coach.advice import Node
from fewest.core.board import History, Turn
from fewest.core.messages import tr
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.plain.code_answers import answers_after
from fewest.games.mastermind.plain.scoring import CodeList, code_list
from fewest.games.mastermind.rules import CodeBoard

_TABLE_BYTES = 2**21

GuessRule = Callable[[CodeBoard, History, CodeList], str]
"""Chooses the next guess from the turns so far and the codes that fit them."""


def _least(
    measure: Callable[[Collection[int]], float], board: CodeBoard, history: History, left: CodeList
) -> str:
    """The guess whose groups measure least. Ties go to one that could win, and then the lowest."""
    best, least = "", float("inf")
    perfect = measure([1] * len(left.codes))
    measured = set[Sequence[int]]()
    for guess, given in _answers_by_guess(board, history, left):
        if given not in measured:
            measured.add(given)
            sizes = (
                map(given.count, set(given)) if board.keys != "placed" else Counter(given).values()
            )
            if (value := measure([*sizes])) < least:
                best, least = guess, value
                if least == perfect:
                    break
    return best


def _answers_by_guess(
    board: CodeBoard, history: History, left: CodeList
) -> Iterator[tuple[str, Sequence[int]]]:
    """Each allowed guess with the answers that the codes give it, the codes themselves first."""
    yield from ((code, left.answers(code)) for code in left.codes)
    every = answers_after(board, history, left.codes)
    moves, size = every.moves, len(every.moves)
    if len(left.codes) * size > _TABLE_BYTES or board.keys == "placed":
        yield from zip(moves, map(left.answers, moves), strict=True)
    else:  # It is much quicker to score each of a few codes against all the guesses at once.
        table = b"".join(map(every.row, left.codes))
        yield from zip(moves, [table[place::size] for place in range(size)], strict=True)


def _entropy(sizes: Collection[int]) -> float:
    # Without rounding, noise would break the ties.
    return round(sum(size * log2(size) for size in sizes), 7)


def _one_colour(board: CodeBoard, history: History, left: CodeList) -> str:
    """Keeps the pegs found so far, in the first places that fit, and fills up with a new colour."""
    new = min(len(history), len(board.symbols) - 1)
    return "".join(board.symbols[min(board.symbols.index(peg), new)] for peg in left.codes[0])


def _pairs(board: CodeBoard, history: History, left: CodeList) -> str:
    """Opens 1122, 3344, 5566, until every peg is accounted for. Then it pairs the colours in other
    ways while that tells which colours there are, and then it guesses the lowest code that fits.
    """
    keys = sum(sum(read_keys(turn.answer)) for turn in history)
    if keys < board.pegs and (unused := board.symbols[2 * len(history) :][:2]):
        return _pair(board, unused)
    doubtful = [c for c in board.symbols if len(set(left.matches(c * board.pegs))) > 1]
    guesses = (_pair(board, colours) for colours in combinations(doubtful, 2))
    return next((guess for guess in guesses if len(set(left.matches(guess))) > 1), left.codes[0])


def _pair(board: CodeBoard, colours: Sequence[str]) -> str:
    half = board.pegs // 2
    return colours[0] * (board.pegs - half) + colours[-1] * half


ONE_STEP: dict[str, GuessRule] = {
    "knuth": partial(_least, max),
    "consistent": lambda board, history, left: left.codes[0],
    "expected-size": partial(_least, lambda sizes: sum(size * size for size in sizes)),
    "entropy": partial(_least, _entropy),
    "most-parts": partial(_least, lambda sizes: -len(sizes)),
}
BEGINNERS: dict[str, GuessRule] = {"one-colour": _one_colour, "pairs": _pairs}


def tree_of(board: CodeBoard, rule: GuessRule, progress: Callable[[str, int, int], None]) -> Node:
    """Plays the rule against every secret. Once a single code is left, that is the guess."""
    found = count(1)

    def grow(history: History, codes: list[str]) -> Node:
        guess, groups = codes[0], {}
        if len(codes) > 1:
            groups = (left := code_list(board, codes)).split(guess := rule(board, history, left))
        if sum(map(len, groups.values())) < len(codes):
            progress(tr("Playing every secret"), next(found), board.secret_count)
        replies = {
            keys: grow((*history, Turn(guess, keys)), groups[keys]) for keys in sorted(groups)
        }
        return {"move": guess, "next": replies}

    return grow((), list(board.secrets()))
