"""Advice and whole strategies for Mastermind, and for Bulls and Cows.

The solver is imported on first use, so that the server can hold the coach without loading Numba.
"""

from typing import TYPE_CHECKING

from fewest.coach.advice import Advice, Goal, Position, Solution, Task
from fewest.games.mastermind.rules import BULLS_AND_COWS, MASTERMIND, board_for

if TYPE_CHECKING:
    from fewest.games.mastermind.solver.analysis import Analysis


def analyse(position: Position) -> "Analysis":
    """The position's secrets, its value and that of any guess, as a review needs them."""
    from fewest.games.mastermind.solver.analysis import Analysis

    return Analysis(board_for(position.options), position.turns)


def hint(position: Position, goal: Goal, seconds: float | None) -> Advice:
    return analyse(position).advice(goal, seconds)


def solve(task: Task) -> Solution:
    from fewest.games.mastermind.solver import solving

    options = next(game for game in (MASTERMIND, BULLS_AND_COWS) if game.id == task.game).settle(
        task.options
    )
    return solving.solve(task, options, board_for(options))


def warm_up() -> None:
    """Compiles every kernel, or loads it from disk, ahead of the first question."""
    from fewest.games.mastermind.solver.hints.estimate import compile_partition
    from fewest.games.mastermind.solver.hints.exact import compile_search

    compile_search()
    compile_partition()
