"""What a bot writes to its standard error, or prints if it is a function."""

from collections.abc import Callable

LINE_BYTES = 2_000

StderrListener = Callable[[str, str], None]
"""Hears a bot's name, and a line of its notes."""


class StderrReader:
    """Keeps only the last line, which may say why the bot crashed."""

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
