"""Ends compiled searches from outside, on Ctrl-C or when time is up."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from fewest.coach.advice import OutOfTime

# The flag holds 0, or the reason why the search was stopped.
ASKED, TOO_DEEP, LOST = 1, 2, 3


class SearchStopped(OutOfTime):
    """The search was cut short, and has no result."""


class StopFlag:
    """A flag that ends every search which holds it, from any thread."""

    def __init__(self) -> None:
        self.flag = np.zeros(1, np.int64)

    def set(self) -> None:
        self.flag[0] = ASKED

    def check(self) -> None:
        if self.flag[0] == TOO_DEEP:
            raise RecursionError("The search went deeper than it has room for.")
        assert self.flag[0] != LOST, "A search must reach its own total again."
        if self.flag[0]:
            raise SearchStopped

    @contextmanager
    def after(self, seconds: float | None) -> Iterator[None]:
        if seconds is None:
            yield
            return
        timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), self.set)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
