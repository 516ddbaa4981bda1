"""For boards too large to prove: searches of growing width, until the time is up.

The best plan so far is kept for each answer to each opening, so any finished subproblem can improve
the whole, and nothing is lost when the clock stops the rest.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress

from fewest.games.mastermind.solver import one_step, plans, symmetry
from fewest.games.mastermind.solver.codes import Clue, all_codes
from fewest.games.mastermind.solver.openings import group_sizes, second_guesses
from fewest.games.mastermind.solver.plans import Plan
from fewest.games.mastermind.solver.pool import Pool
from fewest.games.mastermind.solver.proof import least_total
from fewest.games.mastermind.solver.searcher import Effort
from fewest.games.mastermind.solver.stopping import Stop, Stopped
from fewest.games.mastermind.solver.subproblems import Subproblem, position_after
from fewest.games.mastermind.solver.workspace import IMPOSSIBLE

_PROVABLE_CODES = 10_000
"""Up to here a proof takes seconds or minutes, and gets half of the time."""

_OPENINGS = 4
_MARGIN = 0.01
"""At width w, an opening stays in the race while within this part, over w, of the best total."""


def best_in_time(pool: Pool, guesses: int) -> tuple[Plan | None, bool]:
    """The best plan found by the pool's deadline, and whether the search was exhaustive."""
    race = _Race(pool, guesses)
    with suppress(Stopped):
        race.run_greedy()
        if pool.shape.size <= _PROVABLE_CODES:
            deadline, pool.deadline = pool.deadline, (time.monotonic() + pool.deadline) / 2
            with suppress(Stopped):
                return least_total(pool, guesses), True
            pool.deadline = deadline
        width = 1
        while width < 2 * pool.shape.size:
            race.widen(width)
            width += max(1, width // 2)
    return race.best(), False


class _Race:
    def __init__(self, pool: Pool, guesses: int) -> None:
        shape = pool.shape
        self._pool, self._effort = pool, Effort(guesses).next()
        ranked = one_step.ranked(shape, "estimate", all_codes(shape), symmetry.at_the_start(shape))
        self._openings = {
            guess: list(group_sizes(shape, guess)) for guess in ranked[:_OPENINGS].tolist()
        }
        self._plans: dict[Clue, Plan] = {}
        self._totals = {clue: IMPOSSIBLE for clues in self._openings.values() for clue in clues}
        # However short the time, there is a strategy to show.
        for clue in self._openings[ranked[0]]:
            self._offer(
                clue,
                one_step.greedy_plan(shape, "consistent", *position_after(shape, clue), Stop()),
            )

    def run_greedy(self) -> None:
        self._run(
            "Looking one guess ahead",
            (Subproblem(clue, "estimate", wants_plan=True) for clue in self._totals),
            len(self._totals),
        )

    def widen(self, width: int) -> None:
        order = sorted(self._openings, key=self._total)
        cut = self._total(order[0]) * (1 + _MARGIN / width)
        # One that has no plan within the guesses allowed may yet be the best, at a greater width.
        order = [opening for opening in order if not cut < self._total(opening) < IMPOSSIBLE]
        clues = [clue for opening in order for clue in self._openings[opening]]
        self._run(f"Width {width}", self._subproblems(clues, width), width * len(clues))

    def best(self) -> Plan | None:
        opening = min(self._openings, key=self._total)
        if self._total(opening) >= IMPOSSIBLE:
            return None
        return plans.joined(
            opening, True, {clue[1]: self._plans[clue] for clue in self._openings[opening]}
        )

    def _total(self, opening: int) -> int:
        return self._pool.shape.size + sum(self._totals[clue] for clue in self._openings[opening])

    def _subproblems(self, clues: list[Clue], width: int) -> Iterator[Subproblem]:
        effort = Effort(self._effort.guesses, width)
        for clue in clues:
            for guess in second_guesses(self._pool.shape, clue)[:width]:
                yield Subproblem(clue, effort, guess, self._totals[clue], wants_plan=True)

    def _run(self, stage: str, subproblems: Iterable[Subproblem], count: int) -> None:
        with closing(self._pool.run(subproblems)) as run:
            for done, (task, finding) in enumerate(run, 1):
                if finding.plan is not None:
                    self._offer(task.opening, finding.plan)
                least = min(map(self._total, self._openings))
                so_far = f", best {least:,}" if least < IMPOSSIBLE else ""
                self._pool.progress(stage + so_far, done, count)

    def _offer(self, clue: Clue, plan: Plan) -> None:
        if plans.worst(plan) <= self._effort.guesses and plans.total(plan) < self._totals[clue]:
            self._plans[clue], self._totals[clue] = plan, plans.total(plan)
