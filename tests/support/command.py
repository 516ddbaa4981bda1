"""Runs the `fewest` command as a user would, in a process of its own."""

import json
import os
import re
import subprocess
import sys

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

    def __init__(self, db, command=FEWEST, **popen):
        self.db, self.command, self.popen, self.port = db, command, popen, 0
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*self.command, "serve", "--port", str(self.port), "--db", str(self.db)],
            stdout=subprocess.PIPE,
            text=True,
            **self.popen,
        )
        self.url, self.port = re.search(
            r"(http://127\.0\.0\.1:(\d+))", self.process.stdout.readline()
        ).groups()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
