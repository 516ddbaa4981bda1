"""How fast the Sorting game is solved, beside a release, brute force and a published program.

Run `python -m benchmarks.sorting [--large] [--peer PATH]` from the repository's root.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from random import Random

import fewest
from benchmarks.clocks import run, run_fewest, spread, timed
from benchmarks.releases import add_against_option, versions
from fewest.games.sorting.notation import LETTERS
from fewest.games.sorting.rules import OrderBoard
from fewest.sorts import COMPARISON_SORTS
from tests.games.sorting.naive import Naive

HINT_SECONDS = 3
"""The time that the server allows a hint."""

# The settings that the peer's authors give for 13 items.
PEER_SETTINGS = (
    "--threads 1 --active-poset-mem 0.5 --old-poset-mem 0.1 --eff-bandwidth 0.05 --full-layers 6 "
    "--reuse-bw false --log-path . --bw-path ."
)


def beside_the_release(revision: str) -> None:
    """Whole commands: on the first run after installing, and then again."""
    for arguments in ("hint sorting AB=A --columns 8", "solve sorting --columns 8"):
        with versions(revision) as both:
            for version in both:
                command = [sys.executable, "-m", "fewest", *arguments.split()]
                first, again = (run(command, version.environment).seconds for _ in range(2))
                print(f"{arguments}, {version.name}: {first:.2f} s, then {again:.2f} s")


def beside_brute_force() -> None:
    naive = Naive(OrderBoard(6).secrets())
    costs, theirs = timed(naive.costs, naive.everything)
    for engine in ("plain", "compiled"):
        fewest.solve("sorting", engine=engine)
        by_total, one = timed(fewest.solve, "sorting", "optimal", columns=6, engine=engine)
        by_worst, other = timed(fewest.solve, "sorting", "optimal-worst", columns=6, engine=engine)
        assert costs == (by_total.total, by_worst.worst)
        print(
            f"6 columns: brute force {theirs:.3f} s, {theirs / (one + other):,.0f} times {engine}"
        )


def proof(strategy: str, columns: int, engine: str = "compiled") -> float:
    task = f"--strategy {strategy} --columns {columns} --engine {engine}"
    ours = run_fewest(f"solve sorting {task} --json")
    found = json.loads(ours.output)
    assert found["optimal"]
    assert columns < 13 or found["worst"] == 34  # The tests check the smaller boards.
    print(f"{task}: total {found['total']}, worst {found['worst']}; {ours}")
    return ours.seconds


def beside_the_peer(peer: Path, ours: float) -> None:
    for search in ("--forward-search", "--bidir-search"):
        with tempfile.TemporaryDirectory() as folder:
            theirs = run([str(peer.resolve()), search, *PEER_SETTINGS.split()], folder=folder)
        assert "13 elements NOT SORTABLE in 33" in theirs.output
        print(f"peer {search}: {theirs}, {theirs.seconds / ours:.2f} times ours")


def hints(columns: int, engine: str, games: int = 20, seconds: float | None = None) -> None:
    """Every position of games whose questions are drawn at random, which leads to hard ones."""
    random, board, times, exact = Random(columns), OrderBoard(columns), [], 0
    for _ in range(games):
        secret, turns = board.random_secret(random), list[str]()
        for _ in range(2 * columns):
            advice, taken = timed(
                fewest.hint, "sorting", turns, columns=columns, engine=engine, seconds=seconds
            )
            times.append(taken)
            exact += advice.exact
            question = "".join(random.sample(LETTERS[:columns], 2))
            turns.append(f"{question}={board.answer(secret, question)}")
    print(f"hint, {columns} columns, {engine}: {spread(times)}; {exact} exact")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true", help="add the proofs that take a while")
    parser.add_argument("--peer", type=Path, help="sortinglowerbounds, built for 13 items")
    add_against_option(parser)
    asked = parser.parse_args()

    beside_the_release(asked.against)
    compiling = run_fewest("solve sorting --columns 10 --engine compiled", compiled=False)
    print("first compiled solve after installing:", compiling)
    for engine in ("plain", "compiled"):
        proof("optimal", 8, engine)
        proof("optimal", 10, engine)
        proof("optimal-worst", 11, engine)
        proof("optimal-worst", 12, engine)
    if asked.large:
        proof("optimal", 11)
    if asked.large or asked.peer:
        ours = proof("optimal-worst", 13)
        if asked.peer:
            beside_the_peer(asked.peer, ours)
    # These come last, since a child process reports at least the memory of its parent.
    beside_brute_force()
    for columns in (5, 8, 9, 10):
        hints(columns, "auto")
    hints(8, "plain")
    for columns in (9, 10):
        hints(columns, "plain", games=5, seconds=HINT_SECONDS)
    for name in COMPARISON_SORTS:
        solution = fewest.solve("sorting", name)
        print(f"{name}, 5 columns: total {solution.total}, worst {solution.worst}")


if __name__ == "__main__":
    main()
