"""Runs a proof's jobs, in this process or in several others.

The others are plain interpreters that take pickles on a pipe. Unlike those of `multiprocessing`,
they never import the caller's script, so it needs no main guard.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, Protocol

from fewest.coach.optimality import ProofTask
from fewest.coach.plain.proof.jobs import Job, ProofExaminer, Result
from fewest.core.messages import tr
from fewest.core.refusals import Refusal

_COMMAND = "from fewest.coach.plain.proof.worker import main; main()"
_WAKING_SECONDS = 0.1
"""Windows cannot interrupt a wait, so each is short."""


class Runner(Protocol):
    def __call__(self, jobs: Iterable[Job[Result]]) -> Iterator[tuple[int, Result]]:
        """Yields each job's number and result. A job is taken only when a process is free."""


@contextmanager
def running(examiner: ProofExaminer, processes: int, task: ProofTask) -> Iterator[Runner]:
    """No process outlives the block. If others cannot be used, this one does the work."""

    def run_here(jobs: Iterable[Job[Result]]) -> Iterator[tuple[int, Result]]:
        return enumerate(job(examiner) for job in jobs)

    if processes > 1 and sys.executable and not getattr(sys, "frozen", False):
        with ExitStack() as stack:
            workers = ProofWorkers(stack, task.check_time)
            if workers.start(examiner, processes):
                yield workers.run
                return
    examiner.deadline = task.deadline
    yield run_here


class ProofWorkers:
    def __init__(self, stack: ExitStack, check_time: Callable[[], None]) -> None:
        self._stack, self._check_time = stack, check_time
        self._pipes: list[IO[bytes]] = []
        self._replies = SimpleQueue[tuple[int, Any]]()

    def start(self, examiner: ProofExaminer, count: int) -> bool:
        """Whether all have started. A board that a script defines cannot be sent, for one."""
        try:
            pickled = pickle.dumps(examiner)
            for _ in range(count):
                self._launch()
        except (pickle.PicklingError, AttributeError, TypeError, OSError):
            return False
        for worker in range(count):
            self._send(worker, pickled)
        return all(self._receive()[1] for _ in range(count))

    def run(self, jobs: Iterable[Job[Result]]) -> Iterator[tuple[int, Result]]:
        """It must be run to its end before it is called again."""
        waiting, idle, busy = enumerate(jobs), list(range(len(self._pipes))), dict[int, int]()
        while True:
            while idle and (taken := next(waiting, None)):
                busy[worker := idle.pop()], job = taken
                self._send(worker, job)
            if not busy:
                return
            worker, result = self._receive()
            idle.append(worker)
            yield busy.pop(worker), result

    def _launch(self) -> None:
        # In a group of its own, a worker does not get the terminal's Ctrl-C.
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _COMMAND],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert process.stdin
        self._stack.callback(_end, process, process.stdin)
        Thread(target=self._listen, args=(len(self._pipes), process.stdout), daemon=True).start()
        self._pipes.append(process.stdin)

    def _listen(self, worker: int, pipe: IO[bytes]) -> None:
        with suppress(Exception), pipe:
            while True:
                self._replies.put((worker, pickle.load(pipe)))
        lost = tr(
            "Not proven: a worker process ended unexpectedly. "
            "If the memory ran out, try a lower table_mb, or fewer threads."
        )
        self._replies.put((worker, Refusal(lost)))

    def _send(self, worker: int, message: object) -> None:
        with suppress(OSError):  # The listener reports a worker that has died.
            pickle.dump(message, self._pipes[worker])
            self._pipes[worker].flush()

    def _receive(self) -> tuple[int, Any]:
        while True:
            self._check_time()
            with suppress(Empty):
                worker, reply = self._replies.get(timeout=_WAKING_SECONDS)
                if isinstance(reply, Exception):
                    raise reply
                return worker, reply


def _end(process: "subprocess.Popen[bytes]", pipe: IO[bytes]) -> None:
    process.kill()
    with suppress(OSError):
        pipe.close()
    process.wait()
