"""Solver work runs in a few processes of its own, so that it never holds up anyone's move."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from typing import Any

from fewest.core.refusals import Refusal
from fewest.server.log_handler import WorkerBug, safe_traceback
from fewest.service.logs import log
from fewest.service.workers import Arguments, Result

WORKERS = max(2, min(4, (os.cpu_count() or 2) - 1))
JOBS_WAITING = 64
LONGEST_WAIT_SECONDS = 120
ATTEMPTS = 2
"""A job whose process dies is tried again, but one that kills every process must stop."""


class CoachBusy(Refusal):
    """Too many jobs are waiting for a solver."""


class CoachFailed(CoachBusy):
    def __init__(self) -> None:
        super().__init__("The coach could not finish; try again in a moment.")


class Stopping(Refusal):
    def __init__(self) -> None:
        super().__init__("The server is stopping. Try again when it is back.")


def _set_up_process() -> None:
    def end_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=end_with_the_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)


def _reporting_bugs(work: Callable[..., Result], *arguments: Any) -> Result:
    """Runs the work. A bug's traceback does not survive pickling, so it is sent as text."""
    try:
        return work(*arguments)
    except Refusal:
        raise
    except Exception as error:
        raise WorkerBug(safe_traceback(error)) from None


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process that starts in this block does not hear Ctrl-C while it loads its modules."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Worker:
    """One process with an executor to itself, because a death fails all of an executor's jobs."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(1, context, _set_up_process)
        others = set(multiprocessing.active_children())
        try:
            with _ctrl_c_held_back():
                job = self._executor.submit(_reporting_bugs, work, *arguments)
            self._processes |= set(multiprocessing.active_children()) - others
            return await asyncio.wrap_future(job)
        except (BrokenExecutor, asyncio.CancelledError):
            self.stop()
            raise

    def stop(self) -> None:
        # A search may have seconds to go, and nobody is left to read its result.
        for process in self._processes:
            process.kill()
        if self._executor:
            self._executor.shutdown()
        self._executor, self._processes = None, set()


class WorkerPool:
    """The service's `Workers`, in processes that start when they are first needed."""

    def __init__(self) -> None:
        self._workers = [_Worker() for _ in range(WORKERS)]
        # The worker that finished last has its solver loaded, so it gets the next job.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._jobs: set[asyncio.Task[Any]] = set()
        self._prepared: set[str] = set()
        self._is_closed = False

    def start(
        self, work: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> asyncio.Task[Result]:
        """Queues a job, unless too many are waiting already."""
        if self._is_closed:
            raise Stopping
        if len(self._jobs) >= WORKERS + JOBS_WAITING:
            raise CoachBusy("The coach is busy; try again in a moment.")
        job = asyncio.create_task(self._carry_out(work, *arguments))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job

    async def _carry_out(self, work: Callable[..., Result], *arguments: Any) -> Result:
        worker = await self._idle.get()
        try:
            for attempt in range(1, ATTEMPTS + 1):
                with suppress(BrokenExecutor):
                    return await worker.run(work, *arguments)
                log.error("A solver process died, on attempt %d of %d.", attempt, ATTEMPTS)
            raise CoachFailed
        finally:
            self._idle.put_nowait(worker)

    def prepare(self, work: Callable[[str], None], name: str) -> None:
        def report(job: asyncio.Task[None]) -> None:
            if not job.cancelled() and (error := job.exception()):
                log.error("A solver could not be prepared.", exc_info=error)

        if name not in self._prepared:
            self.start(work, name).add_done_callback(report)
            self._prepared.add(name)

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        job = self.start(work, *arguments)
        try:
            return await asyncio.wait_for(job, LONGEST_WAIT_SECONDS)
        except TimeoutError:
            log.error("A solver's job was given up after %g seconds.", LONGEST_WAIT_SECONDS)
            raise CoachFailed from None
        except asyncio.CancelledError:
            if self._is_closed:
                raise Stopping from None
            raise

    def close(self) -> None:
        """Ends the processes. Whoever waits for a job is told that the server is stopping."""
        self._is_closed = True
        for job in self._jobs:
            job.cancel()
        for worker in self._workers:
            worker.stop()
