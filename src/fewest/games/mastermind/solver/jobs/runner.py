"""Runs subproblems on threads or on a cluster, through `concurrent.futures` either way."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from dataclasses import dataclass
from math import inf

from fewest.games.mastermind.solver.codes.encoding import CodeShape
from fewest.games.mastermind.solver.jobs.checkpoint import Checkpoint
from fewest.games.mastermind.solver.jobs.subproblems import (
    Subproblem,
    SubproblemResult,
    SubproblemSolver,
)
from fewest.games.mastermind.solver.stopping import SearchStopped

_WAKE_SECONDS = 0.05
"""How often a wait ends, to look at the clock and to let Ctrl-C through on Windows."""


@dataclass(frozen=True)
class Backend:
    """Who does the work. `places` says how many subproblems to have under way."""

    submit: Callable[[Subproblem], Future[SubproblemResult]]
    halt: Callable[[], None]
    places: Callable[[], int]


@contextmanager
def threads(shape: CodeShape, memo_bytes: int, count: int) -> Iterator[Backend]:
    worker = SubproblemSolver(shape, memo_bytes)
    with ThreadPoolExecutor(count, "fewest-search") as executor:
        yield Backend(lambda task: executor.submit(worker.solve, task), worker.halt, lambda: count)


@dataclass
class SubproblemRunner:
    shape: CodeShape
    backend: Backend
    checkpoint: Checkpoint
    progress: Callable[[str, int, int], None]
    deadline: float = inf
    """By `time.monotonic`. After it, `run` raises `SearchStopped`."""

    def run(
        self, subproblems: Iterable[Subproblem]
    ) -> Generator[tuple[Subproblem, SubproblemResult], None, None]:
        """Findings, as they come.

        A subproblem is drawn only when there is a place for it, so a generator can give it a limit
        from all that has been found so far.
        """
        running: dict[Future[SubproblemResult], Subproblem] = {}
        try:
            for subproblem in subproblems:
                if known := self.checkpoint.find(subproblem):
                    yield subproblem, known
                    continue
                running[self.backend.submit(subproblem)] = subproblem
                while len(running) >= self.backend.places():
                    yield from self._collect(running)
            while running:
                yield from self._collect(running)
        finally:
            if running:
                for future in running:
                    future.cancel()
                self.backend.halt()

    def run_all(
        self, stage: str, subproblems: list[Subproblem]
    ) -> dict[Subproblem, SubproblemResult]:
        results = {}
        self.progress(stage, 0, len(subproblems))
        with closing(self.run(subproblems)) as run:
            for subproblem, result in run:
                results[subproblem] = result
                self.progress(stage, len(results), len(subproblems))
        return results

    def _collect(
        self, running: dict[Future[SubproblemResult], Subproblem]
    ) -> Iterator[tuple[Subproblem, SubproblemResult]]:
        if time.monotonic() > self.deadline:
            raise SearchStopped
        for future in wait(running, _WAKE_SECONDS, FIRST_COMPLETED).done:
            subproblem, result = running.pop(future), future.result()
            self.checkpoint.add(subproblem, result)
            yield subproblem, result
