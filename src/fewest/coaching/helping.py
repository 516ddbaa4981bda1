"""Help at a real board, where the answers are typed in and may be wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fewest import games
from fewest.core.board import Turn
from fewest.core.coach import Advice, Contradiction, Position, Suspect
from fewest.core.game import View
from fewest.core.guessing import Guessing
from fewest.core.refusals import Illegal
from fewest.core.study import SECRETS_LISTED


@dataclass(frozen=True)
class Help:
    """Either `problem` is set, or the fields after it are."""

    turns: tuple[Turn, ...]
    views: list[View]
    problem: str | None = None
    suspects: tuple[Suspect, ...] = ()
    advice: Advice | None = None
    fact: str | None = None
    possible: Sequence[str] | None = None
    picture: dict[str, Any] | None = None


def views_along(position: Position, secret: str | None = None) -> list[View]:
    """The seeker's view before each turn, and after the last."""
    game = games.guessing_game(position.game)
    board, turns = game.board(position.options), position.turns
    if secret is None and board.is_solved(turns):
        secret = turns[-1].move
    states = (
        Guessing(position.options, board, 0, ((), turns[:made]), secret or "")
        for made in range(len(turns) + 1)
    )
    return [(view := game.view(state, 1)) | {"secret": view["secret"] or None} for state in states]


def help_in(position: Position, seconds: float) -> Help:
    shown = Help(position.turns, views_along(position))
    try:
        study = games.study(position)
        advice = games.coach(position.game).hint(position, "expected", seconds)
    except Contradiction as contradiction:
        return replace(shown, problem=str(contradiction), suspects=contradiction.suspects)
    except Illegal as refusal:
        return replace(shown, problem=str(refusal))
    return replace(
        shown,
        advice=advice,
        fact=study.fact() if advice.move else None,
        possible=study.secrets() if study.left <= SECRETS_LISTED else None,
        picture=study.picture(),
    )
