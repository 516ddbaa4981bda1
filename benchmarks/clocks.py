"""How the Sorting and Master Perry benchmarks measure: CPU time, so that a busy machine is fair."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from time import process_time
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Run(NamedTuple):
    output: str
    seconds: float
    megabytes: int

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes} MB"


def timed(work: Callable[..., T], *arguments: object, **named: object) -> tuple[T, float]:
    started = process_time()
    return work(*arguments, **named), process_time() - started


def run(command: Sequence[str], settings: Mapping[str, str] = {}, folder: str | None = None) -> Run:
    """A whole process, with its peak memory. Needs Linux."""
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen(
            command,
            stdout=output,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **settings},
            cwd=folder,
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        return Run(output.read(), usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024)


def run_fewest(arguments: str, compiled: bool = True) -> Run:
    """The command, from its start; if not `compiled`, as on the first run after installing."""
    with tempfile.TemporaryDirectory() as empty:
        settings = {} if compiled else {"NUMBA_CACHE_DIR": empty}
        return run([sys.executable, "-m", "fewest", *arguments.split()], settings)


def spread(seconds: Sequence[float]) -> str:
    ranked = sorted(1000 * each for each in seconds)
    median, high = ranked[len(ranked) // 2], ranked[len(ranked) * 99 // 100]
    return (
        f"median {median:.1f} ms, 99% {high:.0f} ms, slowest {ranked[-1]:.0f} ms of {len(ranked)}"
    )
