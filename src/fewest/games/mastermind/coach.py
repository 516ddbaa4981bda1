"""Advice and whole strategies for Mastermind, and for Bulls and Cows."""

from fewest.coach.advice import Advice, Goal, Position, Solution, Task
from fewest.games.mastermind.rules import BULLS_AND_COWS, MASTERMIND, board_for
from fewest.games.mastermind.solver import solving
from fewest.games.mastermind.solver.analysis import Analysis
from fewest.games.mastermind.solver.hints.estimate import compile_partition
from fewest.games.mastermind.solver.hints.exact import compile_search


def analyse(position: Position) -> Analysis:
    """The position's secrets, its value and that of any guess, as a review needs them."""
    return Analysis(board_for(position.options), position.turns)


def hint(position: Position, goal: Goal, seconds: float | None) -> Advice:
    return analyse(position).advice(goal, seconds)


def solve(task: Task) -> Solution:
    options = next(game for game in (MASTERMIND, BULLS_AND_COWS) if game.id == task.game).settle(
        task.options
    )
    return solving.solve(task, options, board_for(options))


def warm_up() -> None:
    """Compile every kernel, or load it from disk, ahead of the first question."""
    compile_search()
    compile_partition()
