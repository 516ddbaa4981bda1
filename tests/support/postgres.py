"""A real PostgreSQL server of one's own, in a temporary folder and on a free loopback port."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self

import psycopg
import pytest

on_both = pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)
on_postgresql = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _programs() -> Path:
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    assert found, "These tests need PostgreSQL: install it, and put initdb on the PATH."
    return Path(found).resolve().parent


class Postgres:
    def __init__(self, fsync: bool = True) -> None:
        """Without `fsync`, commits survive a crash of PostgreSQL, though not one of the machine."""
        self.fsync = fsync
        self.folder, self.port, self._numbers = tempfile.mkdtemp(), free_port(), count()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        plain = ("--no-sync", "--auth=trust", "-U", "fewest", "-E", "UTF8", "--locale=C")
        assert self._run("initdb", *plain).wait() == 0, self._log()
        self.start()

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        command = [str(_programs() / program), "-D", f"{self.folder}/data", *arguments]
        with Path(self.folder, "log").open("ab") as log:
            return subprocess.Popen(command, user=self.user, cwd="/", stdout=log, stderr=log)

    def _log(self) -> str:
        return Path(self.folder, "log").read_text(errors="replace")[-2000:]

    def start(self) -> None:
        address = ("-h", "127.0.0.1", "-p", str(self.port), "-k", "")
        self.process = self._run("postgres", *address, "-c", f"fsync={self.fsync}")
        while True:
            with suppress(psycopg.OperationalError):
                return psycopg.connect(self.url("postgres")).close()
            assert self.process.poll() is None, self._log()
            time.sleep(0.05)

    def crash(self) -> None:
        """Stops with no checkpoint, so that the next start must recover from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def crash_and_restart(self) -> None:
        self.crash()
        self.start()

    def url(self, name: str) -> str:
        return f"postgresql://fewest@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        name = f"site{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}".encode())
        return self.url(name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)
