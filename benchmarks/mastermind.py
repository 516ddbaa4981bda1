"""The Mastermind engine's speed and memory, as ratios to `mmstrat` in the same run.

Run `python -m benchmarks.mastermind --peer PATH`, where PATH is an optimised build of mmstrat; the
peer takes about five minutes. Without it, only Fewest is timed. It needs Linux or macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

import fewest
from fewest.core.board import Turn
from fewest.games.mastermind.notation import COLOUR_SYMBOLS, DIGITS
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.solver.analysis import CompiledAnalysis
from fewest.games.mastermind.solver.hints.estimate import compile_partition
from fewest.games.mastermind.solver.hints.exact import compile_search

FEWEST = (sys.executable, "-m", "fewest")
LARGE = "mastermind --pegs 5 --colours 8"

# The work, our arguments to `solve`, and the peer's.
CONTESTS = (
    ("optimal, 4 pegs, 7 colours", "mastermind --colours 7", "-r p4c7r -s optimal"),
    ("optimal, Bulls and Cows", "bulls-and-cows", "-r bc -s optimal"),
    ("optimal, 5 pegs, 5 colours", "mastermind --pegs 5 --colours 5", "-r p5c5r -s optimal"),
    ("expected size, 5 pegs, 8 colours", f"{LARGE} --strategy expected-size", "-r p5c8r -s minavg"),
    ("entropy, 5 pegs, 8 colours", f"{LARGE} --strategy entropy", "-r p5c8r -s entropy"),
)
HINTS = (
    "mastermind 1111=0,0 --engine compiled",
    "bulls-and-cows 0123=0,1 --engine compiled --seconds 60",
    "mastermind --pegs 8 --colours 10",
    "mastermind --pegs 8 --colours 10 11223344=1,2 55667788=1,1 12345678=2,3",
)
ONE_RUN_SECONDS = 30
"""Whatever takes longer than this is timed once."""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str


def run(command: Sequence[str], **environment: str) -> Run:
    """The whole process, from its start to its exit."""
    started = time.perf_counter()
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        env=os.environ | environment,
    ) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Run(time.perf_counter() - started, usage.ru_maxrss / unit, output)


def typical(command: Sequence[str], runs: int) -> Run:
    found = [run(command)]
    if found[0].seconds < ONE_RUN_SECONDS:
        found += [run(command) for _ in range(runs - 1)]
    return sorted(found, key=lambda one: one.seconds)[len(found) // 2]


def timed(work: Callable[..., object], *arguments: object, **options: object) -> float:
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


def solving(arguments: str, threads: int = 1) -> list[str]:
    return [*FEWEST, "solve", *arguments.split(), "--threads", str(threads), "--json"]


def beside_peer(seconds: float, peer: Path | None, arguments: str, runs: int) -> str:
    if peer is None:
        return ""
    theirs = typical([str(peer), *arguments.split(), "-S"], runs)
    total = theirs.output.splitlines()[-1].split()[1]
    return f"; mmstrat {theirs.seconds:.2f} s, total {total}; ratio {theirs.seconds / seconds:.1f}"


def contests(peer: Path | None, runs: int) -> None:
    print("One thread, whole process")
    for work, arguments, theirs in CONTESTS:
        ours = typical(solving(arguments), runs)
        total = json.loads(ours.output)["total"]
        figures = f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB, total {total}"
        print(f"  {work}: {figures}{beside_peer(ours.seconds, peer, theirs, runs)}")
    trivial = typical(solving("mastermind --pegs 2"), runs)
    print(f"  start-up alone, on 2 pegs: {trivial.seconds:.2f} s")
    warm = median(timed(fewest.solve, "mastermind", threads=1) for _ in range(runs))
    print("One thread, in a warm process")
    theirs = beside_peer(warm, peer, "-r p4c6r -s optimal", runs)
    print(f"  optimal, 4 pegs, 6 colours: {warm:.3f} s{theirs}")


def two_threads(runs: int) -> None:
    print("One thread against two")
    for arguments in ("bulls-and-cows", "mastermind --colours 9"):
        one, two = (typical(solving(arguments, threads), runs) for threads in (1, 2))
        ratio = f"{one.seconds:.2f} s, {two.seconds:.2f} s; ratio {one.seconds / two.seconds:.2f}"
        print(f"  {arguments}, whole process: {ratio}; {two.megabytes:.0f} MB")
    alone, shared = (
        median(timed(fewest.solve, "bulls-and-cows", threads=threads) for _ in range(runs))
        for threads in (1, 2)
    )
    print(f"  bulls-and-cows, warm: {alone:.2f} s, {shared:.2f} s; ratio {alone / shared:.2f}")
    trees = [fewest.solve("bulls-and-cows", threads=threads).tree for threads in (1, 2)]
    first, second = (tree and tree() for tree in trees)
    print(f"  the same strategy: {first == second}")


def hints(runs: int) -> None:
    print("Hints, whole process")
    for arguments in HINTS:
        hint = typical([*FEWEST, "hint", *arguments.split(), "--json"], runs)
        exact = json.loads(hint.output)["exact"]
        print(f"  {arguments}: {hint.seconds:.2f} s, {hint.megabytes:.0f} MB, exact: {exact}")
    with tempfile.TemporaryDirectory() as empty:
        cold = run([*FEWEST, "hint", *HINTS[0].split()], NUMBA_CACHE_DIR=empty)
    print(f"  {HINTS[0]}, with nothing compiled: {cold.seconds:.2f} s")


def engines(runs: int) -> None:
    print("The plain engine against the compiled one, optimal, one thread, whole process")
    for arguments in ("mastermind", "mastermind --colours 7"):
        plain, compiled = (
            typical(solving(f"{arguments} --engine {engine}"), runs)
            for engine in ("plain", "compiled")
        )
        totals = {json.loads(one.output)["total"] for one in (plain, compiled)}
        times = f"{plain.seconds:.2f} s, {compiled.seconds:.2f} s"
        print(f"  {arguments}: {times}; ratio {plain.seconds / compiled.seconds:.1f}; {totals=}")


def late_position(board: CodeBoard, random: Random) -> CompiledAnalysis:
    """After random guesses that leave 120 to 150 codes."""
    while True:
        secret = board.random_secret(random)
        history: list[Turn] = []
        while (analysis := CompiledAnalysis(board, history)).left > 150:
            guess = board.random_secret(random)
            history.append(Turn(guess, board.answer(secret, guess)))
        if analysis.left >= 120:
            return analysis


def late_positions() -> None:
    print("Exact advice with 120 to 150 codes left, 30 seeded positions, warm")
    for name, board in (
        ("Bulls and Cows", CodeBoard(4, DIGITS, False, 10)),
        ("5 pegs, 8 colours", CodeBoard(5, COLOUR_SYMBOLS[:8], True, 12)),
    ):
        random = Random(0)
        times = [timed(late_position(board, random).advice, seconds=3600) for _ in range(30)]
        print(f"  {name}: median {median(times):.3f} s, longest {max(times):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the mmstrat binary")
    parser.add_argument("--runs", type=int, default=5, help="the median of this many (5)")
    arguments = parser.parse_args()
    if arguments.peer and not os.access(arguments.peer, os.X_OK):
        parser.error(f"{arguments.peer} is not a program that can be run")
    compile_search()
    compile_partition()
    contests(arguments.peer and arguments.peer.resolve(), arguments.runs)
    # A child's peak memory starts at its parent's, so the large searches in this process come last.
    hints(arguments.runs)
    engines(arguments.runs)
    two_threads(arguments.runs)
    late_positions()


if __name__ == "__main__":
    main()
