"""Builds whole strategies for `fewest solve`, checks their limits, and says what is proven."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from math import factorial
from typing import Any

from fewest.coach.advice import Goal, Node, OutOfTime, Solution, Task, Untrue
from fewest.coach.engines import uses_compiled
from fewest.core.limits import STRATEGY_DEPTH
from fewest.core.messages import any_of, tr, trn
from fewest.core.options import Options, settle
from fewest.core.refusals import Refusal, Unreadable, quoted
from fewest.games.sorting.estimates import information_bound
from fewest.games.sorting.order import PartialOrder, question_text
from fewest.games.sorting.plain.search import PlainOrderSearcher
from fewest.games.sorting.rules import SORTING
from fewest.games.sorting.searching import OrderSearcher, time_limit
from fewest.games.sorting.strategies import classics
from fewest.games.sorting.strategies.classics import MERGE_INSERTION
from fewest.games.sorting.strategies.optimal import OptimalStrategy
from fewest.sorts import COMPARISON_SORTS, SORTS

MOST_COLUMNS = {
    "optimal": 11,
    "optimal-worst": 13,
    **dict.fromkeys(COMPARISON_SORTS, 10),
    MERGE_INSERTION: 13,
}
"""This maps each strategy to the most columns that it can be built for."""

MOST_FILE_COLUMNS = 9
_MOST_PLAIN_COLUMNS = {"optimal": 10, "optimal-worst": 12}
_PLAIN_IS_QUICKER_UP_TO = 10  # these columns take less time than importing Numba does
_MOST_SEARCHED_COLUMNS = 11  # above this, merge insertion supplies the least worst case
_SMALL_TABLE_MB, _LARGE_TABLE_MB = 4, 128


def solve(task: Task) -> Solution:
    options = _settle(task)
    if task.strategy in COMPARISON_SORTS:
        solution = _classic(task, options, task.strategy)
    else:
        solution = _optimal(task, options)
    if task.max_guesses is not None and (solution.worst or 0) > task.max_guesses:
        raise Untrue(
            trn(
                "That strategy can take {count} question, more than {most}.",
                "That strategy can take {count} questions, more than {most}.",
                solution.worst or 0,
                most=str(task.max_guesses),
            )
        )
    return solution


def _settle(task: Task) -> Options:
    if task.strategy in SORTS.keys() - COMPARISON_SORTS.keys():
        raise Unreadable(
            tr(
                "{strategy} reads the values, and this game can only compare them.",
                strategy=task.strategy,
            )
        )
    if task.strategy not in MOST_COLUMNS:
        named = {"game": SORTING.title, "strategy": quoted(task.strategy)}
        if near := get_close_matches(task.strategy[:40], MOST_COLUMNS, 1, 0.75):
            raise Unreadable(
                tr("{game} has no strategy {strategy}; did you mean {near}?", near=near[0], **named)
            )
        choices = any_of(MOST_COLUMNS)
        raise Unreadable(
            tr("{game} has no strategy {strategy}; choose {choices}.", choices=choices, **named)
        )
    task.refuse_spreading(SORTING.title)
    allowed = range(3, MOST_COLUMNS[task.strategy] + 1)
    widened = [replace(o, allowed=allowed) if o.name == "columns" else o for o in SORTING.options]
    try:
        options = settle(widened, task.options, SORTING.title)
    except Unreadable as refusal:
        raise Unreadable(
            tr(
                "Cannot build the strategy {strategy}: {reason}",
                strategy=task.strategy,
                reason=refusal.message,
            )
        ) from None
    if task.wants_tree and int(options["columns"]) > MOST_FILE_COLUMNS:
        raise Unreadable(
            trn(
                "A strategy file covers at most {count} column.",
                "A strategy file covers at most {count} columns.",
                MOST_FILE_COLUMNS,
            )
        )
    return options


def _classic(task: Task, options: Options, name: str) -> Solution:
    columns = int(options["columns"])
    pause = time_limit(task.seconds)

    def report(done: int) -> None:
        task.progress(tr("Sorting every secret"), done, factorial(columns))
        try:
            pause()
        except OutOfTime:
            raise Unreadable(
                trn(
                    "{strategy} had sorted {done} of {count} secret when time ran out; "
                    "allow more seconds.",
                    "{strategy} had sorted {done} of {count} secrets when time ran out; "
                    "allow more seconds.",
                    factorial(columns),
                    strategy=name,
                    done=done,
                )
            ) from None

    if name == MERGE_INSERTION:
        lengths = classics.merge_insertion_lengths(columns)
    else:
        lengths = classics.lengths(name, columns, report)
    if task.wants_tree and max(lengths) >= STRATEGY_DEPTH:
        raise Unreadable(
            trn(
                "{strategy} can take {count} question on {columns}; "
                "a strategy file holds at most {most}.",
                "{strategy} can take {count} questions on {columns}; "
                "a strategy file holds at most {most}.",
                max(lengths),
                strategy=name,
                columns=_columns(columns),
                most=STRATEGY_DEPTH - 1,
            )
        )
    first = question_text(classics.questions_asked(name, range(columns))[0])
    return _measured(options, lengths, first, partial(classics.tree, name, columns))


def _optimal(task: Task, options: Options) -> Solution:
    goal: Goal = "expected" if task.strategy == "optimal" else "worst"
    columns = int(options["columns"])
    _check_enough(task, columns, information_bound(factorial(columns), "worst"))
    try:
        return _proven(task, options, goal)
    except OutOfTime:
        return replace(
            _classic(task, options, MERGE_INSERTION),
            lower_bound=information_bound(factorial(columns), goal) if goal == "expected" else None,
            note=tr("Time ran out before the proof was done. This strategy is merge insertion."),
        )


def _searcher(task: Task, columns: int) -> OrderSearcher[Any]:
    needed = _LARGE_TABLE_MB if columns > 10 else _SMALL_TABLE_MB
    megabytes = min(task.table_mb or needed, needed)
    if uses_compiled(task.engine, is_plain_quicker=columns <= _PLAIN_IS_QUICKER_UP_TO):
        from fewest.games.sorting.solver.searcher import CompiledOrderSearcher

        return CompiledOrderSearcher(megabytes)
    if columns > (most := _MOST_PLAIN_COLUMNS[task.strategy]):
        raise Refusal(
            trn(
                "The plain engine builds the strategy {strategy} for at most {count} column. "
                "For {asked} it takes the compiled engine, which needs NumPy and Numba.",
                "The plain engine builds the strategy {strategy} for at most {count} columns. "
                "For {asked} it takes the compiled engine, which needs NumPy and Numba.",
                most,
                strategy=task.strategy,
                asked=columns,
            )
        )
    return PlainOrderSearcher(megabytes)


def _proven(task: Task, options: Options, goal: Goal) -> Solution:
    columns = int(options["columns"])
    searcher, check_time = _searcher(task, columns), time_limit(task.seconds)

    def pause() -> None:
        task.progress(tr("Positions searched"), searcher.opened, 0)
        check_time()

    if columns > _MOST_SEARCHED_COLUMNS:
        inserting = _classic(task, options, MERGE_INSERTION)
        enough = len(inserting.histogram or ())
        start = searcher.shape_of(PartialOrder.of(columns))[0]
        if searcher.least(start, "worst", enough - 1, pause).cost >= enough:
            _check_enough(task, columns, enough)
            note = trn(
                "A search of {count} position proves that {fewer} questions do not always "
                "suffice. This strategy, merge insertion, needs {enough}.",
                "A search of {count} positions proves that {fewer} questions do not always "
                "suffice. This strategy, merge insertion, needs {enough}.",
                searcher.opened,
                fewer=enough - 1,
                enough=enough,
            )
            return replace(inserting, optimal=True, note=note)

    def best_for(goal: Goal) -> Solution:
        strategy = OptimalStrategy(columns, goal, searcher, pause)
        solution = _measured(options, strategy.lengths, strategy.first, strategy.tree)
        return replace(solution, optimal=True)

    solution = best_for(goal)
    if task.max_guesses is None or (solution.worst or 0) <= task.max_guesses:
        return solution
    safest = best_for("worst")
    _check_enough(task, columns, safest.worst or 0)
    note = trn(
        "The strategy found for the least total can take {count} question. "
        "This one keeps within the limit, but its total may not be the least that does.",
        "The strategy found for the least total can take {count} questions. "
        "This one keeps within the limit, but its total may not be the least that does.",
        solution.worst or 0,
    )
    return replace(safest, optimal=False, lower_bound=solution.total, note=note)


def _check_enough(task: Task, columns: int, needed: int) -> None:
    if task.max_guesses is not None and task.max_guesses < needed:
        raise Untrue(
            trn(
                "No strategy always sorts {columns} within {count} question; it takes at least "
                "{needed}.",
                "No strategy always sorts {columns} within {count} questions; it takes at least "
                "{needed}.",
                task.max_guesses,
                columns=_columns(columns),
                needed=needed,
            )
        )


def _columns(count: int) -> str:
    return trn("{count} column", "{count} columns", count)


def _measured(
    options: Options, lengths: Counter[int], first: str, tree: Callable[[], Node]
) -> Solution:
    return Solution(
        options,
        optimal=False,
        secrets=lengths.total(),
        total=sum(length * secrets for length, secrets in lengths.items()),
        worst=max(lengths),
        histogram=tuple(lengths[length] for length in range(1, max(lengths) + 1)),
        first=first,
        tree=tree if int(options["columns"]) <= MOST_FILE_COLUMNS else None,
    )
