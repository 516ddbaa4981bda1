"""The devious code maker: it gives the answer that leaves the most codes."""

from collections import defaultdict
from random import Random

from fewest.core.board import History, Turn
from fewest.games.mastermind.rules import CodeBoard

_LISTED_IN_PYTHON = 5040
"""Boards with up to this many codes are searched in plain Python, which needs no compiling."""


def evade(board: CodeBoard, history: History, guess: str, random: Random) -> str:
    """Picks a code from the largest group, and the guess itself only when nothing else fits."""
    groups = defaultdict(list)
    for code in _codes_left(board, history):
        groups[board.answer(code, guess)].append(code)
    keys = max(groups, key=lambda keys: (len(groups[keys]), not board.solves(Turn(guess, keys))))
    return random.choice(groups[keys])


def _codes_left(board: CodeBoard, history: History) -> list[str]:
    """The codes that fit the answers, or on the largest boards a sample of tens of thousands."""
    if board.secret_count <= _LISTED_IN_PYTHON:
        return board.fitting(history)
    from fewest.games.mastermind.solver.analysis import Analysis

    return Analysis(board, history).secrets()
