"""Kills the server, and PostgreSQL, in mid-play, and counts the moves lost or doubled.

Run `python -m benchmarks.faults`. The tests run a few rounds of the same.
"""

import argparse
import sys
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

from tests.support.command import Server
from tests.support.faults import Tally, play_through
from tests.support.postgres import Postgres

FAULTS = ("kill-on-sqlite", "kill-on-postgresql", "restart-postgresql")


def measure(fault: str, rounds: int) -> Tally:
    with TemporaryDirectory() as folder, Postgres() as postgres:
        db = Path(folder, "fewest.db") if fault == "kill-on-sqlite" else postgres.new_database()
        with Server(db, stderr=DEVNULL) as server:
            victim = postgres if fault == "restart-postgresql" else server
            return play_through(server.url, victim.crash_and_restart, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--only", choices=FAULTS)
    arguments, harm = parser.parse_args(), 0
    for fault in [arguments.only] if arguments.only else FAULTS:
        tally = measure(fault, arguments.rounds)
        print(f"{fault}, {arguments.rounds} rounds: {tally}", flush=True)
        harm += tally.lost + tally.doubled
    sys.exit(bool(harm))


if __name__ == "__main__":
    main()
