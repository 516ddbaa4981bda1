"""Puts together the coach that a guessing game has if it brings none."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from fewest.coach.advice import Advice, Goal, Position, Solution, Task
from fewest.coach.any_board import solving
from fewest.coach.any_board.scope import CoachedBoards
from fewest.coach.any_board.study import BoardStudy
from fewest.coach.engines import Engine
from fewest.coach.guessing import GuessingCoach
from fewest.coach.last_row import LastRowCommentary
from fewest.coach.remarks import FAULT_NAMES
from fewest.core.guessing import GuessingGame
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable

_USUAL_SECONDS = 4.0
_QUICK_SECRETS = 50


class BoardMoveCommentary(LastRowCommentary):
    study: BoardStudy

    def last_guess(self) -> str:
        return next(self.study.winning_moves())


@dataclass(frozen=True, eq=False, kw_only=True)
class BoardCoach(GuessingCoach):
    """It takes only some boards. Use `boards` to learn which, before offering its help."""

    boards: CoachedBoards
    find: Callable[[], object]
    """Finds this game's coach in another process. Only this function is pickled."""

    def __reduce__(self) -> tuple[Any, ...]:
        return self.find, ()

    def warm_up(self) -> None:
        """Asks the default board for all its answers."""
        if not self.boards.obstacle(options := self.rules.settle({})):
            self.study(Position(self.rules.id, options)).tip()


def board_coach(rules: GuessingGame, find: Callable[[], object]) -> BoardCoach:
    coached = CoachedBoards(rules)

    class GameStudy(BoardStudy):
        boards = coached

    return BoardCoach(
        rules=rules,
        study=GameStudy,
        hint=partial(_hint, rules, GameStudy),
        solve=partial(_solve, rules, coached),
        fault_names=FAULT_NAMES,
        move_commentary=BoardMoveCommentary,
        is_quick_board=lambda board: board.secret_count <= _QUICK_SECRETS,
        boards=coached,
        find=find,
    )


def _hint(
    rules: GuessingGame,
    study: type[BoardStudy],
    position: Position,
    goal: Goal,
    seconds: float | None,
) -> Advice:
    _refuse_compiling(rules, position.engine)
    studied = study(position)
    return studied.heeding_the_last_row(studied.advice(seconds or _USUAL_SECONDS, goal))


def _solve(rules: GuessingGame, boards: CoachedBoards, task: Task) -> Solution:
    _refuse_compiling(rules, task.engine)
    return solving.solve(rules, boards, task)


def _refuse_compiling(rules: GuessingGame, engine: Engine) -> None:
    if engine == "compiled":
        raise Unreadable(
            tr("{game} has no compiled engine; choose auto or plain.", game=rules.title)
        )
