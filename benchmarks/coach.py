"""How long a review of the easy player's games takes, beside an earlier release. Needs Linux.

Run `python -m benchmarks.coach`, or name boards: `mastermind`, `sorting`, `perry`,
`bulls-and-cows`, `5x8`. This tree is also run with NumPy and Numba blocked from import.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from math import ceil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks.clocks import run
from benchmarks.easy_games import FIVE_BY_EIGHT, EasyGame, easy_games
from benchmarks.releases import ROOT, Version, add_against_option, release, this_tree
from benchmarks.timed_reviews import TimedReview
from tests.support.command import FEWEST

WARM_UP_GAMES = 2


class Workload(NamedTuple):
    game: str
    options: dict[str, Any]
    games: int


WORKLOADS = {
    "mastermind": Workload("mastermind", {}, 100),
    "sorting": Workload("sorting", {}, 100),
    "perry": Workload("perry", {}, 100),
    "bulls-and-cows": Workload("bulls-and-cows", {}, 100),
    "5x8": Workload("mastermind", FIVE_BY_EIGHT, 10),
}


class Timing(NamedTuple):
    median: float
    """In seconds. The ratios are of this figure."""
    text: str


Measure = Callable[[Version, Sequence[EasyGame]], Timing]


@contextmanager
def without_numba(version: Version) -> Iterator[Version]:
    """The same version, as it runs where neither NumPy nor Numba can be imported."""
    with TemporaryDirectory() as folder:
        blocker = "import sys\nsys.modules.update(numpy=None, numba=None)\n"
        Path(folder, "sitecustomize.py").write_text(blocker)
        path = os.pathsep.join([folder, version.environment["PYTHONPATH"]])
        yield Version("without Numba", version.environment | {"PYTHONPATH": path})


def first_reviews(version: Version, games: Sequence[EasyGame]) -> Timing:
    """A whole `fewest review` process for each game, each with nothing compiled."""
    seconds, runs = [], []
    for game in games:
        command = [*FEWEST, "review", game.game, "--json", "--secret", game.secret, *game.moves]
        with TemporaryDirectory() as empty:
            began = perf_counter()
            runs.append(run(command, version.environment | {"NUMBA_CACHE_DIR": empty}))
            seconds.append(perf_counter() - began)
    exact = sum(json.loads(one.output)["exact"] for one in runs)
    text = (
        f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s; {exact} exact; "
        f"median CPU {median(one.seconds for one in runs):.2f} s"
    )
    return Timing(median(seconds), text)


def warm_reviews(version: Version, games: Sequence[EasyGame]) -> Timing:
    """All the games in one process. The first few only warm it up."""
    done = subprocess.run(
        [sys.executable, "-m", "benchmarks.timed_reviews"],
        input=json.dumps(games).encode(),
        stdout=subprocess.PIPE,
        env=version.environment,
        cwd=ROOT,
        check=True,
    )
    reviews = [TimedReview(*fields) for fields in json.loads(done.stdout)[WARM_UP_GAMES:]]
    seconds = sorted(review.seconds for review in reviews)
    most = seconds[ceil(0.95 * len(seconds)) - 1]
    text = (
        f"median {1000 * median(seconds):,.1f} ms, 95% within {1000 * most:,.0f} ms, "
        f"slowest {1000 * seconds[-1]:,.0f} ms; {sum(review.exact for review in reviews)} exact; "
        f"median CPU {1000 * median(review.cpu_seconds for review in reviews):,.1f} ms"
    )
    if refused := sum(review.refused for review in reviews):
        text += f"; {refused} refused"
    return Timing(median(seconds), text)


def show(
    measure: Measure, version: Version, games: Sequence[EasyGame], earlier: Timing | None = None
) -> Timing | None:
    """Measures one version and prints its line. A failure does not end the other measurements."""
    print(f"  {version.name + ':':15}", end="", flush=True)
    try:
        timing = measure(version, games)
    except subprocess.CalledProcessError as error:
        print(f"failed with status {error.returncode}: {' '.join(error.cmd)}")
        return None
    print(
        timing.text + (f"; {earlier.median / timing.median:.1f} times as fast" if earlier else "")
    )
    return timing


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", default=list(WORKLOADS))
    add_against_option(parser)
    parser.add_argument("--no-release", action="store_true", help="measure only this tree")
    parser.add_argument("--no-blocked", action="store_true", help="never block NumPy and Numba")
    parser.add_argument("--runs", type=int, default=3, help="first reviews of each default board")
    parser.add_argument("--games", type=int, help="warm reviews of each board (100; 10 of 5x8)")
    arguments = parser.parse_args()
    if unknown := set(arguments.boards) - set(WORKLOADS):
        parser.error(f"there is no board {min(unknown)}; choose from {', '.join(WORKLOADS)}")
    return arguments


def main() -> None:
    arguments = read_arguments()
    with ExitStack() as stack:
        old = None if arguments.no_release else stack.enter_context(release(arguments.against))
        current = [stack.enter_context(this_tree())]
        if not arguments.no_blocked:
            current.append(stack.enter_context(without_numba(current[0])))

        def compare(title: str, measure: Measure, games: Sequence[EasyGame]) -> None:
            print(title, flush=True)
            earlier = show(measure, old, games) if old else None
            for version in current:
                show(measure, version, games, earlier)

        for name in arguments.boards:
            workload = WORKLOADS[name]
            runs = 0 if workload.options else arguments.runs
            count = workload.games if arguments.games is None else arguments.games
            games = list(
                islice(easy_games(workload.game, **workload.options), runs + WARM_UP_GAMES + count)
            )
            if runs > 0:
                title = f"{name}, the first review after an install, {runs} games"
                compare(title, first_reviews, games[:runs])
            if count > 0:
                compare(
                    f"{name}, warm, {count} games", warm_reviews, games[: WARM_UP_GAMES + count]
                )


if __name__ == "__main__":
    main()
