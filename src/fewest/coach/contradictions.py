"""Finds and names the turns that cannot all be true."""

from collections.abc import Callable

from fewest.core.board import Board, History
from fewest.core.messages import all_of, tr
from fewest.core.refusals import Illegal


def refuse_turns_after_the_end(board: Board, turns: History) -> None:
    for number in range(1, len(turns)):
        if board.is_over(turns[:number]):
            raise Illegal(
                tr(
                    "The game ended at turn {last}, so there is no turn {next}.",
                    last=number,
                    next=number + 1,
                )
            )


def clashing(turns: History, fit: Callable[[History], bool]) -> list[int]:
    """The indices of some turns that contradict each other, and would not if any were left out."""
    kept = list(range(len(turns)))
    for place in reversed(range(len(turns))):
        others = [other for other in kept if other != place]
        if not fit([turns[other] for other in others]):
            kept = others
    return kept


def accusation(places: list[int]) -> str:
    """A whole clause, such as "Turns 1 and 3 contradict each other", to stand before a colon."""
    if len(places) == 1:
        # Translators: A colon and the reason follow.
        return tr("The answer of turn {turn} is impossible by itself", turn=places[0] + 1)
    # Translators: A colon and the reason follow.
    return tr("Turns {turns} contradict each other", turns=all_of(place + 1 for place in places))
