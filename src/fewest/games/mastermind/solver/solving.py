"""Builds a whole strategy with the compiled engine, and reports the result."""

import time
from contextlib import suppress
from functools import partial

from fewest.coach.advice import SEARCHES, Solution, Task, Untrue
from fewest.core.cores import usable_cores
from fewest.core.messages import joined, tr, trn
from fewest.core.options import Options
from fewest.core.refusals import Refusal, Unreadable
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver import plans
from fewest.games.mastermind.solver.codes.encoding import CodeShape, code_text
from fewest.games.mastermind.solver.jobs.checkpoint import Checkpoint
from fewest.games.mastermind.solver.jobs.cluster import cluster
from fewest.games.mastermind.solver.jobs.runner import SubproblemRunner, threads
from fewest.games.mastermind.solver.plans import GUESS
from fewest.games.mastermind.solver.search.workspace import LEVELS, UNLIMITED
from fewest.games.mastermind.solver.stopping import SearchStopped
from fewest.games.mastermind.solver.whole_board import anytime, openings
from fewest.games.mastermind.solver.whole_board.anytime import Outcome
from fewest.games.mastermind.solver.whole_board.proof import PROOF_CODES, least_total

MOST_THREADS = 1024
DEFAULT_TABLE_MB = 512

_QUICK_CODES = 5040
"""On a board of up to this many codes, every proof takes a few seconds at most."""


def solve(task: Task, options: Options, board: CodeBoard) -> Solution:
    shape = CodeShape.of(board)
    _check(task, shape)
    checkpoint = _checkpoint(task, shape)
    memo_bytes = min((task.table_mb or DEFAULT_TABLE_MB) << 20, shape.size**2 // 2)
    backend = (
        threads(shape, memo_bytes, task.threads or usable_cores())
        if task.scheduler is None
        else cluster(shape, memo_bytes, task.scheduler)
    )
    with backend as working:
        runner = SubproblemRunner(shape, working, checkpoint, task.progress)
        try:
            plan, proven, searched_bound = _search(task, runner)
        except KeyboardInterrupt as interrupt:
            if checkpoint.path:
                interrupt.add_note(
                    tr(
                        "Finished work is in {file}; the same command resumes.",
                        file=checkpoint.path,
                    )
                )
            raise
    if proven and checkpoint.path and not task.checkpoint:
        checkpoint.path.unlink(missing_ok=True)
    if plan is None or plans.worst(plan) > (task.max_guesses or UNLIMITED):
        most = task.max_guesses or UNLIMITED
        if proven:
            raise Untrue(
                trn(
                    "No strategy finds every secret within {count} guess.",
                    "No strategy finds every secret within {count} guesses.",
                    most,
                )
            )
        raise Refusal(
            trn(
                "No strategy within {count} guess was found in the time, nor was one ruled out.",
                "No strategy within {count} guesses was found in the time, nor was one ruled out.",
                most,
            )
        )
    bound = None
    if task.strategy == "optimal":
        bound = plans.total(plan) if proven else searched_bound or openings.lower_bound(shape)
    return Solution(
        options,
        optimal=proven or bound == plans.total(plan),
        secrets=shape.size,
        total=plans.total(plan),
        worst=plans.worst(plan),
        histogram=plans.histogram(plan),
        first=code_text(board, plan[0, GUESS]),
        lower_bound=bound,
        note=_note(task, checkpoint, proven),
        tree=partial(plans.tree, board, plan),
    )


def _search(task: Task, runner: SubproblemRunner) -> Outcome:
    if task.strategy not in SEARCHES:
        return Outcome(openings.one_step_plan(runner, task.strategy), False)
    if task.strategy == "optimal-worst":
        return _fewest_guesses(runner, task.seconds)
    # No search goes deeper than it has levels, so a higher limit is none.
    guesses = task.max_guesses if task.max_guesses and task.max_guesses <= LEVELS + 2 else UNLIMITED
    if task.seconds is None or guesses == 1:
        return Outcome(least_total(runner, guesses), True)
    runner.deadline = time.monotonic() + task.seconds
    return anytime.best_in_time(runner, guesses)


def _fewest_guesses(runner: SubproblemRunner, seconds: float | None) -> Outcome:
    """Start from Knuth's strategy, and allow one guess fewer until no strategy is left."""
    started = time.monotonic()
    plan, proven = openings.one_step_plan(runner, "knuth"), False
    if seconds is not None:
        runner.deadline = started + seconds
    with suppress(SearchStopped):
        while (shorter := least_total(runner, plans.worst(plan) - 1, any_total=True)) is not None:
            plan = shorter
        proven = True
        if runner.shape.size <= _QUICK_CODES:
            cheapest = least_total(runner, plans.worst(plan))
            plan = plan if cheapest is None else cheapest
    return Outcome(plan, proven)


def _check(task: Task, shape: CodeShape) -> None:
    is_timed = task.strategy == "optimal" and task.seconds is not None
    if task.strategy in SEARCHES and shape.size > PROOF_CODES and not is_timed:
        raise Unreadable(
            tr(
                "This board has {secrets}; a proof is attempted for at most {most}. "
                "Use the strategy optimal with --seconds for the best that can be found in that "
                "time.",
                secrets=trn("{count} secret", "{count} secrets", shape.size),
                most=PROOF_CODES,
            )
        )
    if (task.threads or 0) > MOST_THREADS:
        raise Unreadable(
            tr(
                "{option} must be at most {most}, not {value}.",
                option="threads",
                most=str(MOST_THREADS),
                value=str(task.threads),
            )
        )


def _checkpoint(task: Task, shape: CodeShape) -> Checkpoint:
    """Open the task's checkpoint. A long proof that names none gets one in the user's cache."""
    is_long = task.strategy in SEARCHES and task.seconds is None and shape.size > _QUICK_CODES
    if is_long and not task.checkpoint:
        from platformdirs import user_cache_path

        ending = "" if shape.repeats else "-no-repeats"
        name = f"{task.strategy}-{shape.pegs}-{shape.colours}{ending}.checkpoint"
        with suppress(OSError, Unreadable):
            return Checkpoint(shape, user_cache_path("fewest", ensure_exists=True) / name)
    return Checkpoint(shape, task.checkpoint)


def _note(task: Task, checkpoint: Checkpoint, proven: bool) -> str | None:
    notes = []
    if task.strategy == "optimal-worst" and proven:
        notes.append(
            tr("What is proven is the worst case: no strategy always needs fewer guesses.")
        )
    if task.strategy in SEARCHES and not proven:
        notes.append(tr("The time ran out before a proof; this is the best strategy found."))
    if checkpoint.reused:
        notes.append(
            trn(
                "{count} result came from {file}.",
                "{count} results came from {file}.",
                checkpoint.reused,
                file=checkpoint.path,
            )
        )
    if checkpoint.damaged_lines:
        notes.append(
            trn(
                "Skipped {count} damaged line in {file}, and did that work again.",
                "Skipped {count} damaged lines in {file}, and did that work again.",
                checkpoint.damaged_lines,
                file=checkpoint.path,
            )
        )
    return joined(notes) or None
