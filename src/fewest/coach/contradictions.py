"""Finds and names the turns that cannot all be true."""

from collections.abc import Callable

from fewest.core.board import Board, History
from fewest.core.options import either
from fewest.core.refusals import Illegal


def refuse_turns_after_the_end(board: Board, turns: History) -> None:
    for number in range(1, len(turns)):
        if board.is_over(turns[:number]):
            raise Illegal(f"The game ended at turn {number}, so there is no turn {number + 1}.")


def clashing(turns: History, fit: Callable[[History], bool]) -> list[int]:
    """The indices of some turns that contradict each other, and would not if any were left out."""
    kept = list(range(len(turns)))
    for place in reversed(range(len(turns))):
        others = [other for other in kept if other != place]
        if not fit([turns[other] for other in others]):
            kept = others
    return kept


def accusation(places: list[int]) -> str:
    """The start of a sentence, such as "Turns 1 and 3 contradict each other"."""
    if len(places) == 1:
        return f"The answer of turn {places[0] + 1} is impossible by itself"
    return f"Turns {either([str(place + 1) for place in places], 'and')} contradict each other"
