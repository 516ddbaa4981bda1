"""The losses that environments report. They are cached, since agents repeat slow early moves."""

from functools import lru_cache, partial

from fewest.coach.advice import Advice, Position
from fewest.coach.judging import judge
from fewest.coach.protocol import Loss
from fewest.coach.study import Study
from fewest.core.board import Turn

_CACHE_SIZE = 4096


def loss_since(study_type: type[Study], end: Position, first: int, seconds: float) -> Loss:
    """Adds up what the moves that led to a position lost, from the one at index `first` on."""
    judged = list(enumerate(end.turns))[first:]
    losses = [_loss(study_type, end.before(made), turn.move, seconds) for made, turn in judged]
    return Loss(sum((one.loss for one in losses), 0.0), all(one.exact for one in losses))


@lru_cache(_CACHE_SIZE)
def _advice(study_type: type[Study], position: Position, seconds: float) -> Advice:
    return study_type(position).advice(seconds)


@lru_cache(_CACHE_SIZE)
def _loss(study_type: type[Study], position: Position, move: str, seconds: float) -> Loss:
    study, advice = study_type(position), _advice(study_type, position, seconds)
    gamble_loss = partial(points_gambled, study, move)
    judgement = judge(study, advice, move, seconds, gamble_loss=gamble_loss)
    return Loss(judgement.loss, judgement.is_exact)


def points_gambled(study: Study, statement: str, chance: float, needed: float) -> float:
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
