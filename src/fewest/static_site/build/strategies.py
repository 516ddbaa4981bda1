"""Solves the explorer's strategies beforehand, since a browser would need many seconds for some."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import get_context

from fewest.games.course import course
from fewest.service import explorer

MOST_PROCESSES = 4


@contextmanager
def solving_strategies() -> Iterator[Callable[[], dict[str, bytes]]]:
    """Starts the work in other processes, and gives a function that waits for the files."""
    wanted = [(board.id, name) for board in course().boards.values() for name in board.strategies]
    processes = min(os.cpu_count() or 1, MOST_PROCESSES)
    with get_context("spawn").Pool(processes, _set_up_process) as pool:
        files = pool.starmap_async(_strategy_file, wanted, chunksize=1)
        yield lambda: dict(files.get())


def _set_up_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The command itself ends the processes.
    # Without Numba the books are used, which is quicker than compiling a solver.
    sys.modules["numba"] = None  # type: ignore[assignment]


def _strategy_file(board: str, strategy: str) -> tuple[str, bytes]:
    solved = json.dumps(explorer.solved(board, strategy), separators=(",", ":"))
    return f"site/strategies/{board}/{strategy}.json", solved.encode()
