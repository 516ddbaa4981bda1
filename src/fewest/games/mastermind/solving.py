"""Does the work of `fewest solve`: checks the task, and gives it to an engine."""

import time
from contextlib import suppress

from fewest.coach.advice import SEARCHES, Solution, Task
from fewest.coach.engines import uses_compiled
from fewest.coach.plain.solver import PlainSolver
from fewest.coach.plain.splits import OutOfTime
from fewest.coach.plain.strategies import best_tree, solution_of
from fewest.core.limits import STRATEGY_SECRETS
from fewest.core.options import Options, check_choice, either
from fewest.core.refusals import Unreadable
from fewest.games.mastermind import margins
from fewest.games.mastermind.plain.heuristics import BEGINNERS, ONE_STEP, tree_of
from fewest.games.mastermind.plain.scoring import code_answers
from fewest.games.mastermind.rules import CodeBoard

STRATEGIES = (*SEARCHES, *ONE_STEP, *BEGINNERS)

PLAIN_SECRETS = 5040
"""The plain engine builds strategies for boards of up to this many secrets."""


def solve(task: Task, options: Options, board: CodeBoard) -> Solution:
    _check(task, board)
    if task.strategy in BEGINNERS:
        tree = tree_of(board, BEGINNERS[task.strategy], task.progress)
        return solution_of(task, options, board, tree, is_proven=False)
    if not uses_compiled(task.engine):
        return _solve_plainly(task, options, board)
    from fewest.games.mastermind.solver import solving

    return solving.solve(task, options, board)


def _solve_plainly(task: Task, options: Options, board: CodeBoard) -> Solution:
    """It uses no book, so that it checks the compiled engine."""
    if board.secret_count > PLAIN_SECRETS:
        raise Unreadable(
            f"This board has {board.secret_count:,} secrets; the plain engine solves at most "
            f"{PLAIN_SECRETS:,}. The compiled engine, which needs NumPy and Numba, goes further."
        )
    for name in ("scheduler", "checkpoint"):
        if getattr(task, name) is not None:
            raise Unreadable(f"The plain engine takes no {name}.")
    if task.strategy in SEARCHES:
        deadline = task.seconds and time.monotonic() + task.seconds
        solver = PlainSolver(code_answers(board), list(board.secrets()), deadline)
        with suppress(OutOfTime):
            return solution_of(task, options, board, best_tree(solver, task), is_proven=True)
    stand_in = "knuth" if task.strategy == "optimal-worst" or task.max_guesses else "most-parts"
    tree = tree_of(board, ONE_STEP.get(task.strategy, ONE_STEP[stand_in]), task.progress)
    bound = margins.least_total(board.pegs, board.secret_count)
    return solution_of(task, options, board, tree, is_proven=False, bound=bound)


def _check(task: Task, board: CodeBoard) -> None:
    check_choice("strategy", task.strategy, STRATEGIES)
    if board.secret_count > STRATEGY_SECRETS:
        raise Unreadable(
            f"This board has {board.secret_count:,} secrets; a whole strategy covers at most "
            f"{STRATEGY_SECRETS:,}. hint works on any board."
        )
    for name in ("max_guesses", "seconds"):
        if getattr(task, name) is not None and task.strategy not in SEARCHES:
            raise Unreadable(f"{name} applies to {either(SEARCHES, 'and')}, not {task.strategy}.")
    if task.strategy in BEGINNERS:
        task.refuse_spreading(f"The strategy {task.strategy}")
        if not board.repeats:
            raise Unreadable(
                f"{task.strategy} repeats colours in a guess, which this game forbids."
            )
