"""What a move lost against best play."""

from functools import lru_cache
from typing import NamedTuple

from fewest.coach.advice import Advice, Position
from fewest.coach.protocol import Loss
from fewest.coach.remarks import NO_LOSS
from fewest.coach.study import Study
from fewest.core.board import Board, History, Turn
from fewest.core.options import Value

_REMEMBERED = 4096


class _Question(NamedTuple):
    study: type[Study]
    game: str
    options: tuple[tuple[str, Value], ...]
    turns: tuple[Turn, ...]
    seconds: float

    @property
    def position(self) -> Position:
        return Position(self.game, dict(self.options), self.turns)


def of_last_move(study: type[Study], end: Position, seconds: float) -> Loss:
    question = _Question(study, end.game, tuple(end.options.items()), end.turns[:-1], seconds)
    return _loss(question, end.turns[-1].move)


@lru_cache(_REMEMBERED)
def _advice(question: _Question) -> Advice:
    return question.study(question.position).advice(question.seconds)


@lru_cache(_REMEMBERED)
def _loss(question: _Question, move: str) -> Loss:
    advice = _advice(question)
    if move in advice.best:
        return Loss(0.0, advice.exact)
    study = question.study(question.position)
    best, played = study.cost(advice), study.cost_with(move, question.seconds)
    lost = played.mean - best.mean
    board = study.board
    if not board.is_counted(move):
        chance = study.share_kept(move, best, played)
        lost = _gambled(board, question.turns, move, chance, best.mean)
    return Loss(lost if lost > NO_LOSS else 0.0, best.exact and played.exact)


def _gambled(board: Board, turns: History, statement: str, chance: float, needed: float) -> float:
    """The points that stating now is expected to cost, against asking on.

    A review calls this luck, but then an agent that stated at once would lose nothing.
    """
    right, wrong = (
        board.points([*turns, Turn(statement, answer)])[1]
        for answer in (board.answer(statement, statement), "wrong")
    )
    return max(0, right - needed) - (chance * right + (1 - chance) * wrong)
