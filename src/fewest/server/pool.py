"""Solver work runs in a few processes of its own, so that it never holds up anyone's move."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Annotated, Any, TypeVar, TypeVarTuple

from fastapi import Depends
from fastapi.requests import HTTPConnection

from fewest.core.refusals import Refusal

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

WORKERS = max(2, min(4, (os.cpu_count() or 2) - 1))
JOBS_WAITING = 64
RESULTS_REMEMBERED = 128
LONGEST_WAIT_SECONDS = 120


class CoachBusy(Refusal):
    pass


def _begin_work() -> None:
    def end_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=end_with_the_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)


def _by(deadline: float, work: Callable[..., Result], *arguments: Any) -> Result:
    """Time in the queue counts, so a busy coach estimates rather than falls behind."""
    return work(*arguments, max(0.1, deadline - time.time()))


class Pool:
    """Its processes start when they are first needed."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        self._jobs: set[Future[Any]] = set()
        self._prepared: set[str] = set()
        self._known: dict[Hashable, asyncio.Task[Any]] = {}

    def start(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Future[Result]:
        """`work` is a module's own function, and it and its result can be pickled."""
        self._jobs = {job for job in self._jobs if not job.done()}
        if len(self._jobs) >= WORKERS + JOBS_WAITING:
            raise CoachBusy("The coach is busy; try again in a moment.")
        try:
            job = self._running().submit(work, *arguments)
        except BrokenExecutor:
            self._executor = None
            job = self._running().submit(work, *arguments)
        self._jobs.add(job)
        return job

    def prepare(self, work: Callable[[str], None], name: str) -> None:
        """Starts work that nobody waits for, unless it has been started before."""
        if name not in self._prepared:
            self.start(work, name)
            self._prepared.add(name)

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        try:
            job = asyncio.wrap_future(self.start(work, *arguments))
            return await asyncio.wait_for(job, LONGEST_WAIT_SECONDS)
        except (BrokenExecutor, TimeoutError):
            raise CoachBusy("The coach could not finish; try again in a moment.") from None

    async def within(self, seconds: float, work: Callable[..., Result], *arguments: Any) -> Result:
        """`work` takes the seconds that are left as its last argument."""
        return await self.run(_by, time.time() + seconds, work, *arguments)

    async def once(
        self, key: Hashable, seconds: float, work: Callable[..., Result], *arguments: Any
    ) -> Result:
        """As `within`, but a link that a whole class opens is worked out once for all."""
        if key not in self._known:
            self._known[key] = asyncio.create_task(self.within(seconds, work, *arguments))
            if len(self._known) > RESULTS_REMEMBERED:
                del self._known[next(iter(self._known))]
        try:
            result: Result = await asyncio.shield(self._known[key])
        except Exception:
            self._known.pop(key, None)
            raise
        return result

    def _running(self) -> ProcessPoolExecutor:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(WORKERS, context, _begin_work)
        return self._executor

    def close(self) -> None:
        for task in self._known.values():
            task.cancel()
        if self._executor:
            # A search may have seconds to go, and nobody is left to read its result.
            workers = list(self._executor._processes.values())
            for worker in workers:
                worker.terminate()
            self._executor.shutdown(cancel_futures=True)
            self._executor = None


async def _pool_of(connection: HTTPConnection) -> Pool:
    pool: Pool = connection.app.state.pool
    return pool


ThePool = Annotated[Pool, Depends(_pool_of)]
