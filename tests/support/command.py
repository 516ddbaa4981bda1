"""Runs the `fewest` command as a user would, in a process of its own."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from typing import Any, Self

FEWEST = [sys.executable, "-m", "fewest"]


def run(*arguments, typed="", env=None):
    done = subprocess.run(
        [*FEWEST, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=240,
        env=os.environ | (env or {}),
    )
    assert "Traceback" not in done.stderr
    assert "FEWEST_DEBUG" not in done.stderr
    return done


def json_lines(*arguments, typed=""):
    done = run(*arguments, "--json", typed=typed)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


class Server:
    """`fewest serve` on a free loopback port, which it keeps across restarts."""

    def __init__(
        self, db: object, command: Sequence[str] = FEWEST, options: Sequence[str] = (), **popen: Any
    ) -> None:
        self.db, self.command, self.options, self.popen, self.port = db, command, options, popen, 0
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen(
            [*self.command, "serve", "--port", str(self.port), "--db", str(self.db), *self.options],
            stdout=subprocess.PIPE,
            text=True,
            **self.popen,
        )
        assert self.process.stdout
        announced = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert announced, "The server did not start."
        self.url, self.port = announced[0], int(announced[1])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def crash_and_restart(self) -> None:
        self.kill()
        self.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
