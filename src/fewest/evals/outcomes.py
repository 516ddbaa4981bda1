"""What a player achieved in one sample, and the figures over many."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from fewest import api
from fewest.arena import intervals
from fewest.coach.advice import Position

_NO_CONTRADICTION = ("gamble", "weak-move")


class SampleOutcome(NamedTuple):
    """Every field is a number, so that the outcomes of a repeated sample can be averaged."""

    solved: float
    moves: float
    loss: float
    replies: float
    invalid: float
    contradicting: float
    estimated: float
    """The number of moves whose loss is not proven."""


def is_contradicting(position: Position, move: str, loss: float) -> bool:
    """Whether the move ignores an earlier answer, and loses by it.

    Best play sometimes makes a guess that cannot win, so that alone is no fault.
    """
    if not loss:
        return False
    objection = api.guessing_coach(position.game).study(position).objection(move)
    return objection is not None and objection.fault not in _NO_CONTRADICTION


def summary(outcomes: Sequence[SampleOutcome]) -> dict[str, float]:
    """Means over the samples, and shares of all replies or of the legal ones."""
    total = SampleOutcome(*map(sum, zip(*outcomes, strict=True)))
    losses, legal = [outcome.loss for outcome in outcomes], total.replies - total.invalid
    low, high = intervals.of_mean(losses) or (float("nan"), float("nan"))
    return {
        "solved": total.solved / len(outcomes),
        "moves": total.moves / len(outcomes),
        "loss": fmean(losses),
        "loss_low": max(low, 0.0),
        "loss_high": high,
        "invalid": total.invalid / total.replies if total.replies else 0.0,
        "contradicting": total.contradicting / legal if legal else 0.0,
        "estimated": total.estimated / legal if legal else 0.0,
    }
