"""Help at a real board, where the answers are typed in and may be wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fewest.coach.advice import Advice, Contradiction, Position, Suspect
from fewest.coach.guessing import GuessingCoach
from fewest.coach.study import SECRETS_LISTED
from fewest.core.board import Turn
from fewest.core.game import View
from fewest.core.refusals import Illegal


@dataclass(frozen=True)
class Help:
    """If the turns cannot all be true, `problem` and `suspects` are set in place of the rest."""

    turns: tuple[Turn, ...]
    views: list[View]
    problem: str | None = None
    suspects: tuple[Suspect, ...] = ()
    advice: Advice | None = None
    outlook: str | None = None
    caveat: str | None = None
    fact: str | None = None
    possible: Sequence[str] | None = None
    picture: dict[str, Any] | None = None
    sampled: bool = False
    """Whether the picture is estimated from a sample of the secrets."""


def help_at_a_board(coach: GuessingCoach, position: Position, seconds: float) -> Help:
    """Advises in the position, or says which of its answers could be mistaken."""
    shown = Help(position.turns, coach.views_along(position))
    try:
        study = coach.study(position)
        advice = coach.hint(position, "expected", seconds)
    except Contradiction as contradiction:
        return replace(shown, problem=contradiction.message, suspects=contradiction.suspects)
    except Illegal as refusal:
        # A win that is followed by more turns was probably entered by mistake.
        board, earlier = coach.rules.board(position.options), enumerate(position.turns[:-1], 1)
        wins = tuple(Suspect(number, ()) for number, turn in earlier if board.solves(turn))
        return replace(shown, problem=refusal.message, suspects=wins)
    return replace(
        shown,
        advice=advice,
        outlook=study.outlook(advice) if advice.move else None,
        caveat=study.caveat,
        fact=study.fact() if advice.move else None,
        possible=study.secrets() if study.left <= SECRETS_LISTED else None,
        picture=study.picture(),
        sampled=study.is_sampled,
    )
