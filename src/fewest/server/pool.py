"""Work runs in three lanes, so that it holds up nobody's move, and short jobs wait for no long one.

Light work runs on threads. Short and long work each have a few processes of their own.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess

from fewest.core.game import Effort
from fewest.core.refusals import Refusal
from fewest.server.lanes import Lane
from fewest.server.log_handler import WorkerBug, safe_traceback
from fewest.service.logs import bugs_logged, log
from fewest.service.workers import CoachFailed, Job, Result

LIGHT_WORKERS = 2
SHORT_WORKERS = max(3, min(4, os.cpu_count() or 2))
LONG_WORKERS = 2
"""Each can take some hundreds of megabytes, so more cores do not get more of them."""
SHORT_NICENESS, LONG_NICENESS = 5, 12
"""On a shared core the server comes first, and a short job gets five times what a long one does."""
ATTEMPTS = 2
"""A job whose process dies is tried again, but one that kills every process must stop."""


def _set_up_process(niceness: int) -> None:
    def end_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=end_with_the_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)


def _reporting_bugs(work: Callable[[], Result]) -> Result:
    """Runs the work. A bug's traceback does not survive pickling, so it is sent as text."""
    try:
        return work()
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


class _ThreadWorker:
    """A thread to itself, so that it waits for no import, export or bot."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, thread_name_prefix="light")

    async def run(self, work: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self._executor.submit(work))

    def stop(self) -> None:
        self._executor.shutdown(wait=False)


class _ProcessWorker:
    """One process with an executor to itself, because a death fails all of an executor's jobs."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()

    async def run(self, work: Callable[[], Result]) -> Result:
        for attempt in range(1, ATTEMPTS + 1):
            with suppress(BrokenExecutor):
                return await self._attempt(work)
            log.error("A solver process died, on attempt %d of %d.", attempt, ATTEMPTS)
        raise CoachFailed

    async def _attempt(self, work: Callable[[], Result]) -> Result:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(1, context, _set_up_process, (self._niceness,))
        others = set(multiprocessing.active_children())
        try:
            with _ctrl_c_held_back():
                job = self._executor.submit(_reporting_bugs, work)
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
    """The service's `Workers`. Its threads and processes start when they are first needed."""

    def __init__(self) -> None:
        light = [_ThreadWorker() for _ in range(LIGHT_WORKERS)]
        short = [_ProcessWorker(SHORT_NICENESS) for _ in range(SHORT_WORKERS)]
        long = [_ProcessWorker(LONG_NICENESS) for _ in range(LONG_WORKERS)]
        self._lanes: dict[Effort, Lane] = {
            "light": Lane(light, is_long=False),
            "short": Lane(short, is_long=False),
            "long": Lane(long, is_long=True),
        }
        self._prepared: dict[Hashable, asyncio.Task[None]] = {}

    async def run(self, job: Job[Result]) -> Result:
        return await self._lanes[job.effort].run(job)

    def prepare(self, job: Job[None]) -> None:
        async def run_quietly() -> None:
            with suppress(Refusal), bugs_logged("A solver could not be prepared."):
                await self.run(job)

        if job.key not in self._prepared:
            self._prepared[job.key] = asyncio.create_task(run_quietly())

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.close()
