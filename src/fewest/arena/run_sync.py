"""Runs the arena's coroutines for callers that have none."""

import asyncio
import sys
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


def run_sync(work: Coroutine[Any, Any, T]) -> T:
    """In a thread, since a notebook's own has a loop already. Ctrl-C lets the work clean up."""
    # Named, since the kind of loop that notebooks choose on Windows cannot start a process.
    if sys.platform == "win32":
        loop = asyncio.ProactorEventLoop()
    else:
        loop = asyncio.SelectorEventLoop()
    task = loop.create_task(work)

    def run() -> T:
        async def finished() -> T:
            return await task

        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.run(finished())

    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(run)
        try:
            # Windows cannot interrupt a wait that has no end.
            while not wait([outcome], timeout=0.2).done:
                pass
        except BaseException:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(task.cancel)
            raise
    return outcome.result()
