"""Help at a real board, where the answers are typed in and may be wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fewest.coach.advice import Advice, Contradiction, HintFunction, Position, Suspect
from fewest.coach.study import SECRETS_LISTED, Study
from fewest.core.board import Turn
from fewest.core.game import View
from fewest.core.guessing import Guessing, GuessingGame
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


def views_along(game: GuessingGame, position: Position, secret: str | None = None) -> list[View]:
    """The seeker's view before each turn, and after the last."""
    board, turns = game.board(position.options), position.turns
    if secret is None and board.is_solved(turns):
        secret = turns[-1].move
    states = (
        Guessing(position.options, board, 0, ((), turns[:made]), secret or "")
        for made in range(len(turns) + 1)
    )
    return [(view := game.view(state, 1)) | {"secret": view["secret"] or None} for state in states]


def help_in(
    game: GuessingGame,
    study_type: type[Study],
    hint: HintFunction,
    position: Position,
    seconds: float,
) -> Help:
    """Advises in the position, or says which of its answers could be mistaken."""
    shown = Help(position.turns, views_along(game, position))
    try:
        study = study_type(position)
        advice = hint(position, "expected", seconds)
    except Contradiction as contradiction:
        return replace(shown, problem=str(contradiction), suspects=contradiction.suspects)
    except Illegal as refusal:
        return replace(shown, problem=str(refusal), suspects=_early_win(game, position))
    return replace(
        shown,
        advice=advice,
        outlook=study.outlook(advice) if advice.move else None,
        caveat=study.caveat,
        fact=study.fact() if advice.move else None,
        possible=study.secrets() if study.left <= SECRETS_LISTED else None,
        picture=study.picture(),
    )


def _early_win(game: GuessingGame, position: Position) -> tuple[Suspect, ...]:
    """Suspects each win that is followed by more turns, as it was probably entered by mistake."""
    board = game.board(position.options)
    earlier = enumerate(position.turns[:-1], 1)
    return tuple(Suspect(number, ()) for number, turn in earlier if board.solves(turn))
