"""A lane is a queue of jobs with a few workers of its own. It decides which job runs next."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from contextvars import Context, copy_context
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from fewest.core.messages import tr
from fewest.core.refusals import Refusal
from fewest.service.logs import log
from fewest.service.workers import CoachBusy, CoachFailed, Job, JobKind, Result

JOBS_WAITING = 512
"""The most jobs of one kind that may wait in a lane."""
LONGEST_RUN_SECONDS = 120.0
"""This leaves time to compile a solver on a slow machine."""
ABANDONED_SECONDS = 2.0
"""A job runs on this long without callers, since a page that is reloaded asks again."""
SHORTEST_BUDGET_SECONDS = 0.1


class Rule(NamedTuple):
    """How a lane treats one kind of job."""

    rank: int
    """The lowest rank goes first. Within a rank, the kind with the fewest jobs running does."""
    patience: float
    """The seconds after which a job that has not started is refused. A page waits for 40."""
    leaves_a_worker: bool = False
    """Whether jobs of this kind may take all the workers but one."""
    is_hurried: bool = False
    """Whether a long job's time in the queue comes out of its budget."""
    gives_way: bool = False
    """Whether a long job is stopped, and queued again, when a more urgent one needs its worker."""


RULES: dict[JobKind, Rule] = {
    "hint": Rule(0, 35, is_hurried=True),
    "move": Rule(1, 300),
    "search": Rule(1, 35, leaves_a_worker=True),
    "review": Rule(1, 35, leaves_a_worker=True, is_hurried=True),
    "grading": Rule(2, 300, leaves_a_worker=True, gives_way=True),
    "background": Rule(3, 900, leaves_a_worker=True, gives_way=True),
}


class Stopping(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("The server is stopping. Try again when it is back."))


class Worker(Protocol):
    async def run(self, work: Callable[[], Result]) -> Result:
        """Cancelling this ends the work, if that is possible."""

    def stop(self) -> None: ...


class _Request(NamedTuple):
    kind: JobKind
    since: float


@dataclass(eq=False)
class _SharedJob:
    job: Job[Any]
    key: Hashable
    requests: list[_Request] = field(default_factory=list)
    """One for each caller who still waits."""
    task: asyncio.Task[Any] | None = None
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    context: Context = field(default_factory=copy_context)
    """That of the first caller, whose route the log names."""

    @property
    def kind(self) -> JobKind:
        """A job is as urgent as its most urgent caller."""
        kinds = [request.kind for request in self.requests]
        return min(kinds, key=lambda kind: RULES[kind].rank) if kinds else "background"

    def hurried(self) -> Job[Any]:
        """The job with what is left of its budget, so that a busy coach does not fall behind."""
        began = [request.since for request in self.requests if RULES[request.kind].is_hurried]
        if self.job.seconds is None or not began:
            return self.job
        left = self.job.seconds - (time.monotonic() - min(began))
        return replace(self.job, seconds=max(SHORTEST_BUDGET_SECONDS, left))


class Lane:
    """Only a lane of long jobs hurries them, or stops one to make way for another."""

    def __init__(self, workers: Sequence[Worker], *, is_long: bool) -> None:
        self._workers, self._is_long = workers, is_long
        self._retry_seconds = 5 if is_long else 2
        # The worker that finished last has its solver loaded, so it gets the next job.
        self._idle = list(workers)
        self._jobs: dict[Hashable, _SharedJob] = {}
        self._is_closed = False

    async def run(self, job: Job[Result]) -> Result:
        shared, request = self._admit(job), _Request(job.kind, time.monotonic())
        shared.requests.append(request)
        try:
            self._dispatch()
            while not shared.ended.is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout(RULES[job.kind].patience):
                        await shared.ended.wait()
                if shared.task is None and not self._is_closed:
                    raise CoachBusy(self._retry_seconds)
        finally:
            shared.requests.remove(request)
            self._drop_if_unwanted(shared)
        if shared.task is None or self._is_closed:
            raise Stopping
        result: Result = shared.task.result()
        return result

    def close(self) -> None:
        """Ends the workers. Whoever waits for a job is told that the server is stopping."""
        self._is_closed = True
        for shared in self._jobs.values():
            shared.ended.set()
            if shared.task:
                shared.task.cancel()
        for worker in self._workers:
            worker.stop()

    def _admit(self, job: Job[Any]) -> _SharedJob:
        if self._is_closed:
            raise Stopping
        key = object() if job.key is None else job.key
        if key not in self._jobs:
            alike = sum(not one.task and one.job.kind == job.kind for one in self._jobs.values())
            if alike >= JOBS_WAITING:
                raise CoachBusy(self._retry_seconds)
            self._jobs[key] = _SharedJob(job, key)
        return self._jobs[key]

    def _drop_if_unwanted(self, shared: _SharedJob) -> None:
        def stop_if_still_unwanted() -> None:
            if shared.task and not shared.requests:
                shared.task.cancel()

        if shared.requests or shared.ended.is_set():
            return
        if shared.task is None:
            del self._jobs[shared.key]
        else:
            asyncio.get_running_loop().call_later(ABANDONED_SECONDS, stop_if_still_unwanted)

    def _dispatch(self) -> None:
        while (self._idle or self._is_long) and not self._is_closed:
            running = Counter(one.kind for one in self._jobs.values() if one.task)
            if (shared := self._next(running)) is None:
                return
            if not self._idle:
                self._make_way(shared.kind, running)
                return
            worker, job = self._idle.pop(), shared.hurried() if self._is_long else shared.job
            shared.task = asyncio.create_task(_run_in_time(worker, job), context=shared.context)
            shared.task.add_done_callback(partial(self._finish, shared, worker))

    def _next(self, running: Counter[JobKind]) -> _SharedJob | None:
        """The most urgent of the waiting jobs that may start, and of those the oldest."""
        most = max(1, len(self._workers) - 1)

        def may_start(kind: JobKind) -> bool:
            if RULES[kind].gives_way:
                return sum(n for k, n in running.items() if RULES[k].leaves_a_worker) < most
            return not RULES[kind].leaves_a_worker or running[kind] < most

        urgency = {
            kind: (rule.rank, running[kind]) for kind, rule in RULES.items() if may_start(kind)
        }
        ready = (one for one in self._jobs.values() if not one.task and one.kind in urgency)
        return min(ready, key=lambda one: urgency[one.kind], default=None)

    def _make_way(self, kind: JobKind, running: Counter[JobKind]) -> None:
        """Frees a worker for a kind of job that has none, if one is doing what can wait."""
        if RULES[kind].gives_way or running[kind]:
            return
        for shared in self._jobs.values():
            if shared.task and RULES[shared.kind].gives_way:
                shared.task.cancel()
                return

    def _finish(self, shared: _SharedJob, worker: Worker, task: asyncio.Task[Any]) -> None:
        self._idle.append(worker)
        if task.cancelled() and shared.requests:
            shared.task = None
        else:
            if not task.cancelled():
                task.exception()  # It may have no caller left to raise it in.
            del self._jobs[shared.key]
            shared.ended.set()
        self._dispatch()


async def _run_in_time(worker: Worker, job: Job[Result]) -> Result:
    try:
        async with asyncio.timeout(LONGEST_RUN_SECONDS):
            return await worker.run(job.do)
    except TimeoutError:
        log.error("A solver's job was given up after %g seconds.", LONGEST_RUN_SECONDS)
        raise CoachFailed from None
