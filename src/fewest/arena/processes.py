"""Finds and ends a bot's process, and those that it started."""

import os
import signal
import sys
from contextlib import suppress

import psutil


def family(pid: int, started: float, is_running: bool) -> list[psutil.Process]:
    """The process and its descendants. Ask while it runs, since only Windows can trace orphans."""
    heads = []
    if is_running:
        with suppress(psutil.Error):
            heads = [psutil.Process(pid)]
    elif sys.platform == "win32":
        heads = [
            process
            for process in psutil.process_iter(["ppid", "create_time"], ad_value=0)
            if process.info["ppid"] == pid and process.info["create_time"] >= started
        ]
    found = list(heads)
    for head in heads:
        with suppress(psutil.Error):
            found += head.children(recursive=True)
    return found


def kill(group: int, members: list[psutil.Process]) -> None:
    """Kills the process group, which holds any orphans, and `members`, which may have left it."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(group, signal.SIGKILL)
    for process in members:
        with suppress(psutil.Error):
            process.kill()
