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
from fewest.core.options import Options, either, settle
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
            f"That strategy can take {solution.worst} questions, more than {task.max_guesses}."
        )
    return solution


def _settle(task: Task) -> Options:
    if task.strategy in SORTS.keys() - COMPARISON_SORTS.keys():
        raise Unreadable(f"{task.strategy} reads the values, and this game can only compare them.")
    if task.strategy not in MOST_COLUMNS:
        near = get_close_matches(task.strategy[:40], MOST_COLUMNS, 1, 0.75)
        advice = f"did you mean {near[0]}?" if near else f"choose {either(list(MOST_COLUMNS))}."
        raise Unreadable(f"{SORTING.title} has no strategy {quoted(task.strategy)}; {advice}")
    task.refuse_spreading(SORTING.title)
    allowed = range(3, MOST_COLUMNS[task.strategy] + 1)
    widened = [replace(o, allowed=allowed) if o.name == "columns" else o for o in SORTING.options]
    try:
        options = settle(widened, task.options, SORTING.title)
    except Unreadable as refusal:
        raise Unreadable(f"Cannot build the strategy {task.strategy}: {refusal}") from None
    if task.wants_tree and int(options["columns"]) > MOST_FILE_COLUMNS:
        raise Unreadable(f"A strategy file covers at most {MOST_FILE_COLUMNS} columns.")
    return options


def _classic(task: Task, options: Options, name: str) -> Solution:
    columns = int(options["columns"])
    pause = time_limit(task.seconds)

    def report(done: int) -> None:
        task.progress("Sorting every secret", done, factorial(columns))
        try:
            pause()
        except OutOfTime:
            raise Unreadable(
                f"{name} had sorted {done:,} of {factorial(columns):,} secrets when time ran out; "
                "allow more seconds."
            ) from None

    if name == MERGE_INSERTION:
        lengths = classics.merge_insertion_lengths(columns)
    else:
        lengths = classics.lengths(name, columns, report)
    if task.wants_tree and max(lengths) >= STRATEGY_DEPTH:
        raise Unreadable(
            f"{name} can take {max(lengths)} questions on {columns} columns; "
            f"a strategy file holds at most {STRATEGY_DEPTH - 1}."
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
            note="Time ran out before the proof was done. This strategy is merge insertion.",
        )


def _searcher(task: Task, columns: int) -> OrderSearcher[Any]:
    needed = _LARGE_TABLE_MB if columns > 10 else _SMALL_TABLE_MB
    megabytes = min(task.table_mb or needed, needed)
    if uses_compiled(task.engine, is_plain_quicker=columns <= _PLAIN_IS_QUICKER_UP_TO):
        from fewest.games.sorting.solver.searcher import CompiledOrderSearcher

        return CompiledOrderSearcher(megabytes)
    if columns > (most := _MOST_PLAIN_COLUMNS[task.strategy]):
        raise Refusal(
            f"The plain engine builds the strategy {task.strategy} for at most {most} columns. "
            f"For {columns} it takes the compiled engine, which needs NumPy and Numba."
        )
    return PlainOrderSearcher(megabytes)


def _proven(task: Task, options: Options, goal: Goal) -> Solution:
    columns = int(options["columns"])
    searcher, check_time = _searcher(task, columns), time_limit(task.seconds)

    def pause() -> None:
        task.progress("Positions searched", searcher.opened, 0)
        check_time()

    if columns > _MOST_SEARCHED_COLUMNS:
        inserting = _classic(task, options, MERGE_INSERTION)
        enough = len(inserting.histogram or ())
        start = searcher.shape_of(PartialOrder.of(columns))[0]
        if searcher.least(start, "worst", enough - 1, pause).cost >= enough:
            _check_enough(task, columns, enough)
            note = (
                f"A search of {searcher.opened:,} positions proves that {enough - 1} questions "
                f"do not always suffice. This strategy, merge insertion, needs {enough}."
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
    note = (
        f"The strategy found for the least total can take {solution.worst} questions. "
        "This one keeps within the limit, but its total may not be the least that does."
    )
    return replace(safest, optimal=False, lower_bound=solution.total, note=note)


def _check_enough(task: Task, columns: int, needed: int) -> None:
    if task.max_guesses is not None and task.max_guesses < needed:
        raise Untrue(
            f"No strategy always sorts {columns} columns within {task.max_guesses} questions; "
            f"it takes at least {needed}."
        )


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
