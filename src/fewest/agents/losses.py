"""What each move lost against best play."""

from functools import lru_cache
from typing import Any, NamedTuple

from fewest import games
from fewest.agents.settings import Settings
from fewest.coach.advice import Advice, Position
from fewest.coach.dispatch import review_state
from fewest.coach.remarks import NO_LOSS
from fewest.core.board import Board, History, Turn
from fewest.core.guessing import Guessing
from fewest.core.options import Value

# Agents meet the same early positions again and again, and those are the slow ones.
_REMEMBERED = 4096


class Loss(NamedTuple):
    loss: float = 0.0
    exact: bool = True


class _Question(NamedTuple):
    game: str
    options: tuple[tuple[str, Value], ...]
    turns: tuple[Turn, ...]
    seconds: float

    @property
    def position(self) -> Position:
        return Position(self.game, dict(self.options), self.turns)


class Ledger:
    """One seat's losses, move by move."""

    def __init__(self, settings: Settings, seat: int) -> None:
        self._settings, self._seat, self._mistakes = settings, seat, 0
        self.latest = Loss()
        """Since the seat last acted."""

    def clear(self) -> None:
        self.latest = Loss()

    def enter(self, state: Any) -> None:
        """Grades what has happened since the last entry."""
        game, options = self._settings.game.id, tuple(self._settings.options.items())
        if isinstance(state, Guessing):
            history = state.histories[self._seat]
            question = _Question(game, options, history[:-1], self._settings.seconds)
            self.latest = _loss(question, history[-1].move)
        else:  # with no known optimum, the referee's count of mistakes stands in
            mistakes = sum(review_state(game, state, self._seat).faults.values())
            self.latest = Loss(self.latest.loss + mistakes - self._mistakes, exact=False)
            self._mistakes = mistakes


@lru_cache(_REMEMBERED)
def _advice(question: _Question) -> Advice:
    return games.study(question.position).advice(question.seconds)


@lru_cache(_REMEMBERED)
def _loss(question: _Question, move: str) -> Loss:
    advice = _advice(question)
    if move in advice.best:
        return Loss(0.0, advice.exact)
    study = games.study(question.position)
    best, played = study.cost(advice), study.cost_with(move, question.seconds)
    lost = played.mean - best.mean
    board = games.guessing_game(question.game).board(question.position.options)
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
