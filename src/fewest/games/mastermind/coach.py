"""The coaches of Mastermind, and of Bulls and Cows.

The solver is imported on first use, so that the server can hold a coach without loading Numba.
"""

from functools import partial

from fewest.coach.advice import Advice, Goal, Position, Solution, Task
from fewest.coach.guessing import GuessingCoach
from fewest.coach.remarks import FAULT_NAMES, MoveCommentary
from fewest.coach.study import MoveRemark
from fewest.core.guessing import GuessingGame
from fewest.games.mastermind import solving
from fewest.games.mastermind.analysing import analyse, is_quick
from fewest.games.mastermind.rules import BULLS_AND_COWS, MASTERMIND, board_for
from fewest.games.mastermind.study import CodeStudy, last_guess


def hint(position: Position, goal: Goal, seconds: float | None) -> Advice:
    analysis = analyse(board_for(position.options), position.turns, position.engine, goal)
    return analysis.advice(goal, seconds)


def solve(rules: GuessingGame, task: Task) -> Solution:
    options = rules.settle(task.options)
    return solving.solve(task, options, board_for(options))


class CodeMoveCommentary(MoveCommentary):
    """Losses are counted as if more rows followed, so they cannot grade a guess in the last row."""

    def advised_move(self) -> str:
        if not self.study.is_last_row:
            return super().advised_move()
        return last_guess(self.study, self.judgement.advice) if self.objection else self.turn.move

    def label(self, fault: str | None) -> str:
        if not self.study.is_last_row:
            return super().label(fault)
        if fault:
            return "Mistake"
        return "Good" if self.judgement.loss or not self.judgement.is_exact else "Best"

    def remark(self, seconds: float) -> MoveRemark:
        if not self.study.is_last_row or self.objection or self.study.board.solves(self.turn):
            return super().remark(seconds)
        return MoveRemark(
            f"This was one of {self.secrets_left} that fitted, and no last guess can do better."
        )


COACHES = [
    GuessingCoach(
        rules,
        CodeStudy,
        hint,
        partial(solve, rules),
        FAULT_NAMES,
        CodeMoveCommentary,
        is_quick_board=is_quick,
    )
    for rules in (MASTERMIND, BULLS_AND_COWS)
]
