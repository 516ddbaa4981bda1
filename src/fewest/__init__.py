"""Four games of deduction and sorting, with an exact engine behind the best move.

The names listed here are the public interface. Each loads on first use, so commands start at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fewest.api import hint as hint
    from fewest.api import review as review
    from fewest.api import solve as solve
    from fewest.api import verify as verify
    from fewest.arena.grading import grade as grade
    from fewest.arena.tournaments import tournament as tournament
    from fewest.coach.advice import Contradiction as Contradiction
    from fewest.coach.advice import Untrue as Untrue
    from fewest.core.game import HOUSE as HOUSE
    from fewest.core.refusals import Illegal as Illegal
    from fewest.core.refusals import Refusal as Refusal
    from fewest.core.refusals import Unreadable as Unreadable
    from fewest.datasets.scoring import score as score
    from fewest.games import bot as bot
    from fewest.games import game as game
    from fewest.games.casino.referee import facts as facts

_HOMES = {
    "game": "games",
    "bot": "games",
    "HOUSE": "core.game",
    "hint": "api",
    "review": "api",
    "solve": "api",
    "verify": "api",
    "score": "datasets.scoring",
    "facts": "games.casino.referee",
    "tournament": "arena.tournaments",
    "grade": "arena.grading",
    "Refusal": "core.refusals",
    "Unreadable": "core.refusals",
    "Illegal": "core.refusals",
    "Untrue": "coach.advice",
    "Contradiction": "coach.advice",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fewest' has no attribute {name!r}")
    return getattr(import_module(f"fewest.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
