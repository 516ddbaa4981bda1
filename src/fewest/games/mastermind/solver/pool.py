"""Runs subproblems on threads or on a cluster, through `concurrent.futures` either way."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from dataclasses import dataclass
from math import inf

from fewest.games.mastermind.solver.checkpoint import Checkpoint
from fewest.games.mastermind.solver.codes import Shape
from fewest.games.mastermind.solver.stopping import Stopped
from fewest.games.mastermind.solver.subproblems import Finding, Subproblem, Worker

_WAKE_SECONDS = 0.05
"""How often a wait ends, to look at the clock and to let Ctrl-C through on Windows."""


@dataclass(frozen=True)
class Crew:
    """Who does the work. `places` says how many subproblems to have under way."""

    submit: Callable[[Subproblem], Future[Finding]]
    halt: Callable[[], None]
    places: Callable[[], int]


@contextmanager
def threads(shape: Shape, memo_bytes: int, count: int) -> Iterator[Crew]:
    worker = Worker(shape, memo_bytes)
    with ThreadPoolExecutor(count, "fewest-search") as executor:
        yield Crew(lambda task: executor.submit(worker.solve, task), worker.halt, lambda: count)


@dataclass
class Pool:
    shape: Shape
    crew: Crew
    checkpoint: Checkpoint
    progress: Callable[[str, int, int], None]
    deadline: float = inf
    """By `time.monotonic`. After it, `run` raises `Stopped`."""

    def run(
        self, subproblems: Iterable[Subproblem]
    ) -> Generator[tuple[Subproblem, Finding], None, None]:
        """Findings, as they come.

        A subproblem is drawn only when there is a place for it, so a generator can give it a limit
        from all that has been found so far.
        """
        running: dict[Future[Finding], Subproblem] = {}
        try:
            for subproblem in subproblems:
                if known := self.checkpoint.find(subproblem):
                    yield subproblem, known
                    continue
                running[self.crew.submit(subproblem)] = subproblem
                while len(running) >= self.crew.places():
                    yield from self._collect(running)
            while running:
                yield from self._collect(running)
        finally:
            if running:
                for future in running:
                    future.cancel()
                self.crew.halt()

    def run_all(self, stage: str, subproblems: list[Subproblem]) -> dict[Subproblem, Finding]:
        findings = {}
        self.progress(stage, 0, len(subproblems))
        with closing(self.run(subproblems)) as run:
            for subproblem, finding in run:
                findings[subproblem] = finding
                self.progress(stage, len(findings), len(subproblems))
        return findings

    def _collect(
        self, running: dict[Future[Finding], Subproblem]
    ) -> Iterator[tuple[Subproblem, Finding]]:
        if time.monotonic() > self.deadline:
            raise Stopped
        for future in wait(running, _WAKE_SECONDS, FIRST_COMPLETED).done:
            subproblem, finding = running.pop(future), future.result()
            self.checkpoint.add(subproblem, finding)
            yield subproblem, finding
