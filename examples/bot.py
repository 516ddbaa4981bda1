"""A bot for Mastermind, or Bulls and Cows: fewest arena mastermind examples/bot.py:guess"""

from itertools import permutations, product
from typing import Any


def fits(code: tuple[str, ...], move: str, answer: str) -> bool:
    black = sum(map(str.__eq__, code, move))
    if black != int(answer[0]):
        return False
    shared = sum(min(code.count(colour), move.count(colour)) for colour in set(move))
    return answer == f"{black},{shared - black}"


def guess(view: dict[str, Any]) -> tuple[str, ...]:
    """The lowest code that fits every answer so far."""
    symbols, pegs = view["symbols"], view["pegs"]
    codes = product(symbols, repeat=pegs) if view["repeats"] else permutations(symbols, pegs)
    turns = view["history"][::-1]  # the latest rules out the most
    return next(code for code in codes if all(fits(code, **turn) for turn in turns))
