"""Runs this tree and an earlier commit side by side, so that a benchmark can print their ratio.

    add_against_option(parser)
    with versions(parser.parse_args().against) as both:
        for version in both:
            with version.serve() as server:
                measure(server.url)

Their internal modules differ, so drive them only by the command, the public Python names and HTTP.
"""

import argparse
import compileall
import io
import os
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.support.command import Server

ROOT = Path(__file__).parents[1]
LAST_RELEASE = "15da8d5"


@dataclass(frozen=True)
class Version:
    name: str
    environment: dict[str, str]
    """The whole environment in which `python -m fewest` runs this version."""

    @contextmanager
    def serve(self) -> Iterator[Server]:
        """Starts `fewest serve` on an empty database. The server has a `url` and a `process`."""
        with (
            TemporaryDirectory() as folder,
            Server(Path(folder) / "fewest.db", env=self.environment) as server,
        ):
            try:
                yield server
            finally:
                # A worker that outlived its server would disturb the next measurement.
                for process in process_tree(server):
                    with suppress(psutil.NoSuchProcess):
                        process.kill()


def process_tree(server: Server) -> list[psutil.Process]:
    """The server's own process, and then its workers."""
    process = psutil.Process(server.process.pid)
    return [process, *process.children(recursive=True)]


def add_against_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--against",
        default=LAST_RELEASE,
        metavar="REV",
        help="the commit to compare this tree with (default: %(default)s)",
    )


@contextmanager
def _installed(name: str, source: Path) -> Iterator[Version]:
    """The package as an installer leaves it: with Python's bytecode, and with none of Numba's."""
    compileall.compile_dir(source, quiet=1)
    with TemporaryDirectory() as cache:
        yield Version(name, {**os.environ, "PYTHONPATH": str(source), "NUMBA_CACHE_DIR": cache})


@contextmanager
def this_tree() -> Iterator[Version]:
    """A copy of the working tree, so that an edit during the run changes nothing."""
    with TemporaryDirectory() as folder:
        source = Path(folder) / "src"
        shutil.copytree(ROOT / "src", source, ignore=shutil.ignore_patterns("__pycache__"))
        with _installed("this tree", source) as version:
            yield version


@contextmanager
def release(revision: str) -> Iterator[Version]:
    """A commit of this repository, unpacked into a temporary folder."""
    archive = subprocess.run(["git", "archive", revision, "src"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise SystemExit(f"Cannot unpack {revision}: {archive.stderr.decode().strip()}")
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        with _installed(revision, Path(folder) / "src") as version:
            yield version


@contextmanager
def versions(revision: str) -> Iterator[tuple[Version, Version]]:
    """The release, and then this tree."""
    with release(revision) as earlier, this_tree() as current:
        yield earlier, current
