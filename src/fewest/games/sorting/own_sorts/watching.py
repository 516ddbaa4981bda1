"""Runs a pupil's code in a thread that can be paused or stopped, and words what went wrong.

Code is stopped by making its thread wait for ever, since a bare `except:` would catch an exception.
"""

import builtins
import io
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from queue import SimpleQueue
from types import FrameType
from typing import Any, NoReturn

from fewest.core.messages import tr

MOST_STEPS = 50_000
"""The lines that may run for one list. Counting them finds an endless loop on any machine."""
MOST_PRINTED = 20_000
_STACK_BYTES = 2**24


class Fault(Exception):
    """Why a sort cannot be graded. The reason is written to follow its name."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Failure(Exception):
    """The code did not finish. `error` is what it raised, or None if it would never end."""

    def __init__(self, line: int, error: BaseException | None = None) -> None:
        super().__init__(line, error)
        self.line, self.error = line, error


class Watched(threading.Thread):
    """Runs `work`, which uses the code in the file `source`."""

    def __init__(self, work: Callable[[], object], source: str) -> None:
        super().__init__(daemon=True)
        self._work, self._source, self._steps = work, source, 0
        self._reports: SimpleQueue[object] = SimpleQueue()

    def next_report(self) -> object:
        """Waits for what the work reports or returns. A `Fault` or a `Failure` is raised."""
        if isinstance(report := self._reports.get(), Fault | Failure):
            raise report
        return report

    def report(self, news: object) -> None:
        self._reports.put(news)

    def stop(self, why: Fault | Failure) -> NoReturn:
        self.report(why)
        while True:
            SimpleQueue().get()

    def line(self) -> int:
        """The pupil's line that is running."""
        return self._innermost(traceback.walk_stack(sys._getframe()))

    def run(self) -> None:
        sys.settrace(self._trace)
        try:
            self.report(self._work())
        except BaseException as error:
            frames = reversed(list(traceback.walk_tb(error.__traceback__)))
            self.report(Failure(self._innermost(frames), error))

    def _innermost(self, frames: Iterable[tuple[FrameType, int]]) -> int:
        return next((line for at, line in frames if at.f_code.co_filename == self._source), 1)

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != self._source:
            return None
        self._steps += event == "line"
        if self._steps > MOST_STEPS:
            self.stop(Failure(frame.f_lineno))
        return self._trace


class _LimitedOutput(io.TextIOBase):
    """Drops all but the first output, so that a loop that prints is reported as a loop."""

    def __init__(self) -> None:
        self._room = MOST_PRINTED

    def write(self, text: str) -> int:
        if self._room > 0:
            sys.stderr.write(text[: self._room])
            self._room -= len(text)
        return len(text)


def _no_input(prompt: object = "") -> str:
    if not isinstance(thread := threading.current_thread(), Watched):
        raise EOFError
    # Translators: this follows the name of a pupil's file, as do the others from this folder.
    reason = tr(
        "asks for input at line {line}, and nobody is there to type. Sort the list that the "
        "function is given.",
        line=str(thread.line()),
    )
    thread.stop(Fault(reason))


def take_over_console() -> None:
    threading.stack_size(_STACK_BYTES)
    sys.stdout = _LimitedOutput()
    vars(builtins)["input"] = _no_input


def in_one_line(error: BaseException) -> str:
    text = " ".join(str(error).split())[:200]
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
