"""The server's log, which says when and where something failed and never holds a secret.

Nothing that a client sent is written, apart from the ids of tables and rooms. An entry names the
route's pattern and not its address. A traceback leaves out the values in exceptions' messages,
because any of them could be a token, a hidden code or someone's name.
"""

import logging
import os
import re
import threading
import traceback
from collections import Counter
from datetime import datetime
from typing import TextIO

from fewest.service.logs import current_place, log

REPEAT_SECONDS = 30.0
"""The same failure is written once in this time, and its repeats are counted."""
DISTINCT_ENTRIES = 1_000
"""The most that are written in that time, so that a flood of refusals cannot fill the disk."""


class WorkerBug(Exception):
    """A bug in another process. Its message is a traceback made by `safe_traceback`."""


def safe_traceback(error: BaseException) -> str:
    """The traceback of an exception and of its causes, with no value from the running program."""
    parts: list[str] = []
    seen: set[int] = set()
    link: BaseException | None = error
    while link is not None and id(link) not in seen:
        seen.add(id(link))
        parts.append(_one_traceback(link))
        if isinstance(link, WorkerBug):
            break
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return "\nThat led to the following exception.\n".join(reversed(parts))


def _one_traceback(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    text = f"Traceback (most recent call last):\n{frames}{type(error).__qualname__}"
    if isinstance(error, WorkerBug):
        return f"{error}\nThat happened in a solver process, which was called from here.\n{text}"
    if isinstance(error, BaseExceptionGroup):
        return "\n".join([*map(safe_traceback, error.exceptions), text])
    message = _safe_message(error)
    return f"{text}: {message}" if message else text


def _safe_message(error: BaseException) -> str | None:
    """The part of the message that comes from the system or from the source code."""
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return os.strerror(error.errno)
    codes = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
    if not codes or not error.args:
        return None
    is_about_name = isinstance(error, AttributeError | NameError | ImportError)
    words = getattr(error, "name", None) if is_about_name else error.args[0]
    if isinstance(words, str) and words in (*codes[-1].co_consts, *codes[-1].co_names):
        return words
    return "(the message is left out, as it could hold a secret)"


def _headline(record: logging.LogRecord) -> str:
    if record.name == log.name:
        text = record.getMessage()
    else:
        # Libraries quote addresses, arguments and exceptions, so only the opening words are kept.
        opening = re.split(r"[^A-Za-z ,.]", str(record.msg), maxsplit=1)[0].strip()
        text = f"{record.name}: {opening}"
    line = f"{record.levelname} [{current_place.get()()}] {text}"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)


class LogHandler(logging.Handler):
    """Writes each entry as a line that starts with the time. A traceback is indented below it."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__(logging.WARNING)
        self._stream = stream
        self._repeats: Counter[tuple[str, str]] = Counter()
        self._left_out = 0
        self._timer: threading.Timer | None = None

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        # Uvicorn reports a request's bug a second time, without its route.
        if record.name.startswith("uvicorn") and getattr(error, "is_logged", False):
            return
        headline, details = _headline(record), ""
        if error is not None:
            vars(error)["is_logged"] = True
            details = "".join(f"\n    {line}" for line in safe_traceback(error).splitlines())
        if (headline, details) in self._repeats:
            self._repeats[headline, details] += 1
        # Refusals cannot crowd out a bug, which has an allowance of its own.
        elif len(self._repeats) >= DISTINCT_ENTRIES * (2 if details else 1):
            self._left_out += 1
        else:
            self._repeats[headline, details] = 0
            self._write(headline + details)
        if self._timer is None:
            self._timer = threading.Timer(REPEAT_SECONDS, self.flush)
            self._timer.daemon = True
            self._timer.start()

    def flush(self) -> None:
        """Writes how often each entry was repeated, and starts counting afresh."""
        self.acquire()
        try:
            for (headline, _), count in self._repeats.items():
                if count:
                    self._write(f"{headline} (Repeats since its last entry: {count}.)")
            if self._left_out:
                self._write(f"WARNING [server] Entries left out in a flood: {self._left_out}.")
            if self._timer:
                self._timer.cancel()
            self._repeats, self._left_out, self._timer = Counter(), 0, None
        finally:
            self.release()

    def _write(self, entry: str) -> None:
        now = datetime.now().astimezone().isoformat(timespec="milliseconds")
        try:
            print(now, entry, file=self._stream, flush=True)
        except (OSError, ValueError):
            return  # A log on a full disk, or a closed one, must not fail the request too.
