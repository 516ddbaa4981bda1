"""Runs subproblems on a Dask cluster. Dask runs a subproblem again if its worker dies."""

import threading
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from fewest.core.messages import tr
from fewest.core.refusals import Refusal, Unreadable, quoted
from fewest.games.mastermind.solver.codes.encoding import CodeShape
from fewest.games.mastermind.solver.jobs.runner import Backend
from fewest.games.mastermind.solver.jobs.subproblems import Subproblem, SubproblemSolver, Subtotal
from fewest.kernels.cache import source_digest

SOURCES = source_digest(Path(__file__).parent)
CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2

# Each of Dask's worker processes keeps a solver, with its memo and tables, for each running job.
_workers: dict[str, SubproblemSolver] = {}
_arriving = threading.Lock()


def _solve(job: str, sources: str, shape: CodeShape, memo_bytes: int, task: Subproblem) -> Subtotal:
    if sources != SOURCES:
        raise Refusal(
            tr("A worker of the cluster has another version of fewest; install the same.")
        )
    with _arriving:
        if job not in _workers:
            _workers[job] = SubproblemSolver(shape, memo_bytes)
        worker = _workers[job]
    return worker.solve(task)


def _halt(job: str) -> None:
    if worker := _workers.pop(job, None):
        worker.halt()


@contextmanager
def cluster(shape: CodeShape, memo_bytes: int, address: str) -> Iterator[Backend]:
    job = uuid.uuid4().hex
    with _connect(address) as client:
        executor = client.get_executor(pure=False)

        @lru_cache(maxsize=1)
        def capacity(_moment: float) -> int:
            if client.status != "running":
                raise Refusal(
                    tr("The connection to the scheduler at {address} was lost.", address=address)
                )
            # Twice the threads, so that none is idle while a result travels.
            return max(1, 2 * int(sum(client.nthreads().values())))

        def halt() -> None:
            with suppress(OSError, RuntimeError):
                client.run(_halt, job, on_error="ignore")

        try:
            yield Backend(
                lambda task: executor.submit(_solve, job, SOURCES, shape, memo_bytes, task),
                halt,
                lambda: capacity(time.monotonic() // _RECOUNT_SECONDS),
            )
        except (OSError, CancelledError) as error:
            raise Refusal(
                tr(
                    "The cluster at {address} stopped answering: {cause}",
                    address=address,
                    cause=error,
                )
            ) from None
        finally:
            halt()


def _connect(address: str) -> Any:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise Refusal(
            tr("--scheduler needs Dask: install fewest with its extra, cluster.")
        ) from None
    if not address.strip():
        raise Unreadable(tr("The scheduler's address is empty; write it as tcp://HOST:PORT."))
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError, OverflowError) as error:
        raise Unreadable(
            tr(
                "{address} is not a scheduler's address: {cause}.",
                address=quoted(address),
                cause=error,
            )
        ) from None
    except OSError:
        raise Refusal(
            tr("No Dask scheduler answers at {address}.", address=quoted(address, 80))
        ) from None
    try:
        client.wait_for_workers(1, timeout=CONNECT_SECONDS)
    except TimeoutError:
        client.close()
        raise Refusal(tr("The cluster at {address} has no workers.", address=address)) from None
    return client
