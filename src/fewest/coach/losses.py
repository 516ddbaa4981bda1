"""The losses that environments report. They are cached, since agents repeat slow early moves."""

from functools import lru_cache, partial
from typing import NamedTuple

from fewest.coach.advice import Advice, Position
from fewest.coach.judging import judge
from fewest.coach.protocol import Loss
from fewest.coach.study import Study
from fewest.core.board import Turn
from fewest.core.options import Value

_CACHE_SIZE = 4096


class _CacheKey(NamedTuple):
    study_type: type[Study]
    game: str
    options: tuple[tuple[str, Value], ...]
    turns: tuple[Turn, ...]
    seconds: float

    def study(self) -> Study:
        return self.study_type(Position(self.game, dict(self.options), self.turns))


def loss_since(study_type: type[Study], end: Position, first: int, seconds: float) -> Loss:
    """Adds up what the moves that led to a position lost, from the one at index `first` on."""
    key = partial(_CacheKey, study_type, end.game, tuple(end.options.items()))
    losses = [
        _loss(key(end.turns[:made], seconds), end.turns[made].move)
        for made in range(first, len(end.turns))
    ]
    return Loss(sum((one.loss for one in losses), 0.0), all(one.exact for one in losses))


@lru_cache(_CACHE_SIZE)
def _advice(key: _CacheKey) -> Advice:
    return key.study().advice(key.seconds)


@lru_cache(_CACHE_SIZE)
def _loss(key: _CacheKey, move: str) -> Loss:
    study = key.study()
    gamble_loss = partial(_points_gambled, study, move)
    judgement = judge(study, _advice(key), move, key.seconds, gamble_loss=gamble_loss)
    return Loss(judgement.loss, judgement.is_exact)


def _points_gambled(study: Study, statement: str, chance: float, needed: float) -> float:
    """The points that naming the secret now is expected to cost, compared with playing on.

    A review calls this luck, but then an agent that named a secret at once would lose nothing.
    """
    board = study.board
    another = next(secret for secret in board.secrets() if secret != statement)
    right, wrong = (
        board.points([*study.position.turns, Turn(statement, board.answer(secret, statement))])[1]
        for secret in (statement, another)
    )
    return max(0, right - needed) - (chance * right + (1 - chance) * wrong)
