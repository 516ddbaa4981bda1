"""The one way to judge a move of a guessing game, for reviews, the arena and the environments."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fewest.coach.advice import Advice
from fewest.coach.currency import NO_LOSS
from fewest.coach.study import Cost, Study

GambleLoss = Callable[[float, float], float]
"""Gives the loss of naming the secret now, in a game where that ends play and is not counted.

It takes the chance of being right, and the mean number of moves that best play still needs.
"""


@dataclass(frozen=True)
class Judgement:
    """How a move compares with best play in its position."""

    advice: Advice
    best: Cost
    played: Cost
    loss: float
    margin: float = 0.0
    """How far the loss could be from the truth."""

    @property
    def is_exact(self) -> bool:
        return self.best.exact and self.played.exact

    @property
    def sure_loss(self) -> float:
        """The part of the loss that no error of the estimates explains. Only this is blamed."""
        beyond = self.loss - self.margin
        return beyond if beyond > NO_LOSS else 0.0


def judge(
    study: Study, advice: Advice, move: str, seconds: float, *, gamble_loss: GambleLoss | None
) -> Judgement:
    """Compares a move with the study's `advice`, which callers keep to judge several moves by.

    With no `gamble_loss`, naming the secret too early loses nothing, and its outcome is luck.
    """
    best = study.cost(advice)
    if move in advice.best:
        return Judgement(advice, best, best, 0.0, best.margin)
    played = study.cost_with(move, seconds)
    margin, step = best.margin + played.margin, study.step(move)
    # Where a move limits the later ones, it can do more harm than to be wasted.
    step = 0 if study.board.moves_must_fit else step
    may_be_wasted = margin > 0 and 0 < step <= played.mean - best.mean + margin + NO_LOSS
    if may_be_wasted and (study.left > 1 or study.objection(move)) and study.tells_nothing(move):
        # The position stays as it was, so the loss is known even if the values are not.
        played = played._replace(mean=best.mean + step, margin=best.margin)
        margin = 0.0
    elif played.mean < best.mean - NO_LOSS and best.exact:
        played = played._replace(mean=best.mean)
    elif played.mean < best.mean - NO_LOSS:
        best = best._replace(mean=played.mean, margin=max(best.margin, played.margin))
        advice = replace(advice, move=move, best=(move,))
    loss = played.mean - best.mean
    if step:  # At worst a move is wasted, so its true loss is between nothing and its step.
        margin = min(margin, max(loss, step - loss))
    if gamble_loss and not study.board.is_counted(move):
        loss = gamble_loss(study.share_kept(move, best, played), best.mean)
    return Judgement(advice, best, played, loss if loss > NO_LOSS else 0.0, margin)
