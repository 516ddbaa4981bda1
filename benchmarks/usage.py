"""The processor time and the memory that a server and its workers use together. Needs Linux."""

import asyncio
from contextlib import suppress
from time import perf_counter

import psutil

from benchmarks.releases import process_tree
from tests.support.command import Server

SAMPLE_SECONDS = 0.25
IDLE_SHARE_OF_A_CORE = 0.05


def cpu_seconds(server: Server) -> float:
    """All the time used so far, with that of the workers that have ended."""
    total = 0.0
    for process in process_tree(server):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


async def until_idle(server: Server, most_seconds: float = 60) -> None:
    """Waits for the work that goes on after its request was answered."""
    deadline = perf_counter() + most_seconds
    while perf_counter() < deadline:
        before = cpu_seconds(server)
        await asyncio.sleep(1)
        if cpu_seconds(server) - before < IDLE_SHARE_OF_A_CORE:
            return
    print(f"The server is still busy after {most_seconds:g} s, which disturbs the next figure.")


def _megabytes(server: Server) -> tuple[float, float]:
    rss = pss = 0
    for process in process_tree(server):
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            rss, pss = rss + memory.rss, pss + memory.pss
    return rss / 1e6, pss / 1e6


class PeakMemory:
    """In megabytes. RSS counts a shared page in every process, and PSS divides it among them."""

    def __init__(self) -> None:
        self.rss = self.pss = 0.0

    async def watch(self, server: Server) -> None:
        while True:
            rss, pss = await asyncio.to_thread(_megabytes, server)
            self.rss, self.pss = max(self.rss, rss), max(self.pss, pss)
            await asyncio.sleep(SAMPLE_SECONDS)
