"""Runs the arena's coroutines for synchronous callers."""

import asyncio
import sys
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


def run_sync(work: Coroutine[Any, Any, T]) -> T:
    """Runs the coroutine in a new thread, since a notebook's thread already has an event loop.

    Ctrl-C cancels the coroutine, and waits for it to clean up.
    """
    # Named, since the kind of loop that notebooks choose on Windows cannot start a process.
    if sys.platform == "win32":
        loop = asyncio.ProactorEventLoop()
    else:
        loop = asyncio.SelectorEventLoop()
    task = loop.create_task(work)

    def run() -> T:
        with asyncio.Runner(loop_factory=lambda: loop):  # It cleans up and closes the loop.
            return loop.run_until_complete(task)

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
