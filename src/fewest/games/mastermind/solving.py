"""Does the work of `fewest solve`: checks the task, and gives it to an engine."""

import time
from contextlib import suppress
from dataclasses import replace

from fewest.coach.advice import SEARCHES, Node, OutOfTime, Solution, Task
from fewest.coach.engines import uses_compiled
from fewest.coach.plain.answers import TooManyAnswers
from fewest.coach.plain.play_out import PlayOutSolver
from fewest.coach.plain.strategies import best_tree, solution_of
from fewest.core.board import History
from fewest.core.limits import STRATEGY_SECRETS
from fewest.core.messages import all_of, joined, tr, trn
from fewest.core.options import Options, check_choice
from fewest.core.refusals import Unreadable
from fewest.games.mastermind import margins
from fewest.games.mastermind.analysing import analyse, engine_for
from fewest.games.mastermind.book import Book, book_for, next_guess
from fewest.games.mastermind.plain.code_answers import code_answers
from fewest.games.mastermind.plain.heuristics import BEGINNERS, ONE_STEP, tree_of
from fewest.games.mastermind.plain.scoring import CodeList
from fewest.games.mastermind.record import has_record
from fewest.games.mastermind.record_book import record_tree
from fewest.games.mastermind.rules import CodeBoard

STRATEGIES = (*SEARCHES, *ONE_STEP, *BEGINNERS)

PLAIN_SECRETS = 5040
"""The plain engine builds strategies for boards of up to this many secrets."""

VARIANT_SECONDS = 120.0
"""The usual time for a variant's search, since it has no checkpoint and many a one never ends."""


def solve(task: Task, options: Options, board: CodeBoard) -> Solution:
    _check(task, board)
    engine = engine_for(board, task.engine)
    if task.strategy in BEGINNERS:
        tree = tree_of(board, BEGINNERS[task.strategy], task.progress)
        return solution_of(task, options, board, tree, is_proven=False)
    if task.takes_record and has_record(board):
        return solution_of(task, options, board, record_tree(), is_proven=False)
    if uses_compiled(engine):
        from fewest.games.mastermind.solver import solving

        return solving.solve(task, options, board)
    _check_plain(task, board)
    book = book_for(board) if task.engine == "auto" and not task.max_guesses else None
    if book and task.strategy in SEARCHES:
        return _from_the_books(task, options, board, book)
    return _solve_plainly(task, options, board)


def _from_the_books(task: Task, options: Options, board: CodeBoard, book: Book) -> Solution:
    """Stands in for the compiled engine, since a plain proof of Bulls and Cows is slow."""

    def guess(board: CodeBoard, history: History, left: CodeList) -> str:
        safest = next_guess(book, board, history) if task.strategy == "optimal-worst" else None
        return safest or analyse(board, history).move()

    tree = tree_of(board, guess, task.progress)
    solution = solution_of(task, options, board, tree, is_proven=True)
    source = tr("The proof is that behind the books; --engine plain searches without them.")
    return replace(solution, note=joined([solution.note, source]))


def _solve_plainly(task: Task, options: Options, board: CodeBoard) -> Solution:
    """It uses no book, so that it checks the compiled engine."""
    if task.strategy in SEARCHES:
        seconds = task.seconds or (None if board.is_classic else VARIANT_SECONDS)
        deadline = seconds and time.monotonic() + seconds
        solver = PlayOutSolver(code_answers(board), list(board.secrets()), deadline)
        with suppress(OutOfTime, TooManyAnswers):
            return solution_of(task, options, board, best_tree(solver, task), is_proven=True)
        solver.deadline = None
        tree = _stand_in(task, board, solver)
    else:
        tree = tree_of(board, ONE_STEP[task.strategy], task.progress)
    bound = margins.least_total_on(board)
    return solution_of(task, options, board, tree, is_proven=False, bound=bound)


def _stand_in(task: Task, board: CodeBoard, solver: PlayOutSolver) -> Node:
    """A good strategy, for when the search for the best has run out of time."""
    if task.strategy == "optimal-worst" or task.max_guesses:
        return tree_of(board, ONE_STEP["knuth"], task.progress)
    if not board.is_classic:
        with suppress(TooManyAnswers):
            return solver.good_tree()
    return tree_of(board, ONE_STEP["most-parts"], task.progress)


def _check_plain(task: Task, board: CodeBoard) -> None:
    """On a variant the compiled engine is no way out, so the refusals do not point to it."""
    if board.secret_count > PLAIN_SECRETS:
        secrets = trn("{count} secret", "{count} secrets", board.secret_count)
        raise Unreadable(
            tr(
                "This board has {secrets}; the plain engine solves at most {most}. "
                "The compiled engine, which needs NumPy and Numba, goes further.",
                secrets=secrets,
                most=PLAIN_SECRETS,
            )
            if board.is_classic
            else tr(
                "This board has {secrets}; a whole strategy for a variant covers at most {most}. "
                "hint works on any board.",
                secrets=secrets,
                most=PLAIN_SECRETS,
            )
        )
    for name in ("scheduler", "checkpoint"):
        if getattr(task, name) is not None:
            raise Unreadable(
                tr("The plain engine takes no {name}.", name=name)
                if board.is_classic
                else tr(
                    "Only the plain engine solves a variant, and it takes no {name}.", name=name
                )
            )


def _check(task: Task, board: CodeBoard) -> None:
    check_choice("strategy", task.strategy, STRATEGIES)
    if board.secret_count > STRATEGY_SECRETS:
        raise Unreadable(
            tr(
                "This board has {secrets}; a whole strategy covers at most {most}. "
                "hint works on any board.",
                secrets=trn("{count} secret", "{count} secrets", board.secret_count),
                most=STRATEGY_SECRETS,
            )
        )
    for name in ("max_guesses", "seconds"):
        if getattr(task, name) is not None and task.strategy not in SEARCHES:
            raise Unreadable(
                tr(
                    "{option} applies to {searches}, not {strategy}.",
                    option=name,
                    searches=all_of(SEARCHES),
                    strategy=task.strategy,
                )
            )
    if task.strategy in BEGINNERS:
        task.refuse_spreading(tr("The strategy {name}", name=task.strategy))
        if task.strategy == "pairs" and (board.keys != "counted" or board.hard_mode):
            raise Unreadable(
                tr(
                    "{strategy} needs counted keys, and cannot be played in hard mode.",
                    strategy=task.strategy,
                )
            )
        if not board.repeats:
            raise Unreadable(
                tr(
                    "{strategy} repeats colours in a guess, which this game forbids.",
                    strategy=task.strategy,
                )
            )
