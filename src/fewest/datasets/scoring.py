"""The reward for one reply to one row. It reads the row's own losses, and runs no solver."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypedDict

from fewest import games
from fewest.agents import replies_v1
from fewest.agents.dataset_parts import DatasetParts
from fewest.core.game import View
from fewest.core.refusals import Refusal, Unreadable
from fewest.datasets.rows import dataset_parts

WASTED_MOVE_REWARD = 0.1


class Scored(TypedDict):
    move: str | None
    valid: bool
    loss: float | None
    reward: float


def score(row: Mapping[str, Any], reply: str | None, strict: bool = False) -> Scored:
    """Finds the move in a model's reply, and gives its loss and a reward from 0 to 1.

    A best move earns 1, a move that loses a whole turn 0.1, and a reply with no legal move 0.
    With `strict`, only a marked final move counts. A `reply` of None is silence.
    """
    if reply is not None and not isinstance(reply, str):
        raise Unreadable(f"A reply is text, not {type(reply).__name__}.")
    try:
        parts, view = _board(row["game"], tuple(row["options"].items()))
        played = [turn.partition("=")[0] for turn in row["history"]]
        loss_of = row["losses"].get
    except KeyError as missing:
        raise Unreadable(f"The row has no {missing}; give a line of `fewest dataset`.") from None
    except (TypeError, AttributeError):
        raise Unreadable("A row is a line of `fewest dataset`, parsed as JSON.") from None
    move = _move_in(reply or "", parts, view, played, strict)
    # Arrow, which many trainers load rows with, gives None for the moves of other rows.
    if (loss := loss_of(move)) is None:
        return {"move": None, "valid": False, "loss": None, "reward": 0.0}
    return {"move": move, "valid": True, "loss": loss, "reward": WASTED_MOVE_REWARD**loss}


@lru_cache(maxsize=4096)
def _board(game: str, options: tuple[tuple[str, object], ...]) -> tuple[DatasetParts, View]:
    """The game's parts, and as much of a view as reading a move needs."""
    parts, rules = dataset_parts(game), games.guessing_game(game)
    settled = rules.settle({name: value for name, value in options if value is not None})
    return parts, {"options": settled, **rules.board(settled).describe(())}


def _move_in(
    reply: str, parts: DatasetParts, view: View, played: list[str], strict: bool
) -> str | None:
    short = parts.shorthand
    try:
        return replies_v1.move_in(
            reply,
            lambda text: parts.read(text, view),
            lambda text: parts.mentions(text, view),
            played,
            short and (lambda line: short(line, view)),
            strict,
        )
    except Refusal:
        return None
