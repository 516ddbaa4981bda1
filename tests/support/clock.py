"""Sets the clock by which the day changes: in this process, or in a server of its own."""

import sys
from datetime import datetime

from fewest.service import days
from tests.support.command import Server

_SERVER = """
import pathlib, runpy, sys
from fewest.service import days
clock = pathlib.Path(sys.argv.pop(1))
days.time = lambda: float(clock.read_text())
runpy.run_module("fewest", run_name="__main__", alter_sys=True)
"""


def seconds(moment):
    """`moment` is such as "2031-03-06T23:59:59Z"."""
    return datetime.fromisoformat(moment).timestamp()


def set_clock(monkeypatch, moment):
    monkeypatch.setattr(days, "time", lambda: seconds(moment))


class ServerWithClock(Server):
    def __init__(self, folder, moment, **settings):
        self._clock = folder / "clock"
        self.set_clock(moment)
        command = [sys.executable, "-c", _SERVER, str(self._clock)]
        super().__init__(folder / "fewest.db", command, **settings)

    def set_clock(self, moment):
        self._clock.with_suffix(".new").write_text(str(seconds(moment)))
        self._clock.with_suffix(".new").replace(self._clock)
