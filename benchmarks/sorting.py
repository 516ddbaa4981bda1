"""How fast the Sorting game is solved, beside its plain twin and a published program.

Run `python -m benchmarks.sorting [--large] [--peer PATH]` from the repository's root.
"""

import argparse
import json
import tempfile
from pathlib import Path
from random import Random

import fewest
from benchmarks.clocks import run, run_fewest, spread, timed
from fewest.games.sorting.notation import LETTERS
from fewest.games.sorting.rules import OrderBoard
from fewest.sorts import COMPARISON_SORTS
from tests.games.sorting.naive import Naive

# The settings that the peer's authors give for 13 items.
PEER_SETTINGS = (
    "--threads 1 --active-poset-mem 0.5 --old-poset-mem 0.1 --eff-bandwidth 0.05 --full-layers 6 "
    "--reuse-bw false --log-path . --bw-path ."
)


def beside_the_twin() -> None:
    for columns in (5, 6):
        naive = Naive(OrderBoard(columns).secrets())
        costs, theirs = timed(naive.costs, naive.everything)
        by_total, one = timed(fewest.solve, "sorting", "optimal", columns=columns)
        by_worst, other = timed(fewest.solve, "sorting", "optimal-worst", columns=columns)
        assert costs == (by_total.total, by_worst.worst)
        print(f"{columns} columns: twin {theirs:.3f} s, {theirs / (one + other):,.0f} times ours")


def proof(strategy: str, columns: int) -> float:
    ours = run_fewest(f"solve sorting --strategy {strategy} --columns {columns} --json")
    found = json.loads(ours.output)
    assert found["optimal"]
    print(f"{strategy}, {columns} columns: total {found['total']}, worst {found['worst']}; {ours}")
    return ours.seconds


def beside_the_peer(peer: Path, ours: float) -> None:
    for search in ("--forward-search", "--bidir-search"):
        with tempfile.TemporaryDirectory() as folder:
            theirs = run([str(peer.resolve()), search, *PEER_SETTINGS.split()], folder=folder)
        assert "13 elements NOT SORTABLE in 33" in theirs.output
        print(f"peer {search}: {theirs}, {theirs.seconds / ours:.2f} times ours")


def hints(columns: int, games: int) -> None:
    """Every position of games whose questions are drawn at random, which leads to hard ones."""
    random, board, times, exact = Random(columns), OrderBoard(columns), [], 0
    for _ in range(games):
        secret, turns = board.random_secret(random), list[str]()
        for _ in range(2 * columns):
            advice, seconds = timed(fewest.hint, "sorting", turns, columns=columns)
            times.append(seconds)
            exact += advice.exact
            question = "".join(random.sample(LETTERS[:columns], 2))
            turns.append(f"{question}={board.answer(secret, question)}")
    print(f"hint, {columns} columns: {spread(times)}; {exact} exact")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true", help="add the proofs that take a while")
    parser.add_argument("--peer", type=Path, help="sortinglowerbounds, built for 13 items")
    asked = parser.parse_args()

    print("first hint after installing:", run_fewest("hint sorting AB=A", compiled=False))
    print("first solve after installing:", run_fewest("solve sorting --columns 10", compiled=False))
    fewest.solve("sorting")
    beside_the_twin()
    proof("optimal", 10)
    proof("optimal-worst", 10)
    proof("optimal-worst", 12)
    if asked.large:
        proof("optimal", 11)
    if asked.large or asked.peer:
        ours = proof("optimal-worst", 13)
        if asked.peer:
            beside_the_peer(asked.peer, ours)
    for columns in (5, 8, 9, 10):
        hints(columns, games=20)
    for name in COMPARISON_SORTS:
        solution = fewest.solve("sorting", name)
        print(f"{name}, 5 columns: total {solution.total}, worst {solution.worst}")


if __name__ == "__main__":
    main()
