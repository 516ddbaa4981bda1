"""A Mastermind bot. Grade it with: fewest arena mastermind examples/bot.py:guess"""

from functools import cache
from itertools import permutations, product
from typing import Any


@cache
def answer(secret: str, code: str) -> str:
    black = sum(s == c for s, c in zip(secret, code, strict=True))
    shared = sum(min(secret.count(colour), code.count(colour)) for colour in set(code))
    return f"{black},{shared - black}"


def guess(view: dict[str, Any]) -> str:
    """The lowest code that fits every answer so far."""
    symbols, pegs, turns = view["symbols"], view["pegs"], view["history"]
    rows = product(symbols, repeat=pegs) if view["repeats"] else permutations(symbols, pegs)
    codes = map("".join, rows)
    return next(c for c in codes if all(answer(c, t["move"]) == t["answer"] for t in turns))
