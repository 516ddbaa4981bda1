"""Reads what a bot writes to its standard error, where a function's `print` goes too."""

from collections.abc import Callable

LINE_BYTES = 2_000

StderrListener = Callable[[str, str], None]
"""It is called with the bot's name and each line."""


class StderrReader:
    """Passes each line to the listener, and keeps the last, which may say why the bot crashed."""

    def __init__(self, name: str, overhear: StderrListener | None) -> None:
        self._name, self._overhear = name, overhear
        self._unfinished = b""
        self.last = ""

    def add(self, data: bytes) -> None:
        *lines, unfinished = (self._unfinished + data).split(b"\n")
        self._unfinished = unfinished[:LINE_BYTES]
        for line in lines:
            if text := line[:LINE_BYTES].decode("utf-8", "replace").rstrip():
                self.last = text.lstrip()
                if self._overhear:
                    self._overhear(self._name, text)

    def finish(self) -> None:
        self.add(b"\n")
