"""How soon the command starts, how long the computer thinks, and how its levels differ.

Run `python -m benchmarks.play` from the repository's root.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from resource import RUSAGE_CHILDREN, getrusage
from statistics import mean, median
from time import perf_counter

from fewest import games
from fewest.core.game import HOUSE, LEVELS
from fewest.core.guessing import Guessing

STARTS = 15
GAMES = {"mastermind": 300, "bulls-and-cows": 300, "sorting": 300, "perry": 300, "casino": 5}

EMPTY_PROGRAM = "import typer\napp = typer.Typer()\napp.command()(lambda: None)\napp()\n"


def cpu_seconds_to_run(*arguments: str) -> float:
    """With no input, `play` ends at its first prompt."""
    before = getrusage(RUSAGE_CHILDREN)
    quiet = subprocess.DEVNULL
    subprocess.run([sys.executable, *arguments], stdin=quiet, stdout=quiet, check=True)
    after = getrusage(RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def start_up(folder: Path) -> None:
    (folder / "empty.py").write_text(EMPTY_PROGRAM)
    commands = {
        "an empty Typer program's --help": [str(folder / "empty.py"), "--help"],
        "fewest --help": ["-m", "fewest", "--help"],
    } | {f"fewest play {name}": ["-m", "fewest", "play", name] for name in games.manifests()}
    # In turn, so that a change in the machine's load touches all alike.
    rounds = [[cpu_seconds_to_run(*one) for one in commands.values()] for _ in range(STARTS)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for name, seconds in zip(commands, medians, strict=True):
        print(f"{name}: {1000 * seconds:.0f} ms, {seconds / medians[0]:.2f} times the peer")


def self_play(name: str, level: str) -> None:
    game, random, slowest = games.game(name), Random(1), 0.0
    lengths, found = [], []
    for _ in range(GAMES[name]):
        state = game.start({})
        while seats := game.to_move(state):
            started = perf_counter()
            if seats == (HOUSE,):
                move = game.house_move(state, random)
            else:
                move = games.bot(name, level)(game.view(state, seats[0]), random)
            slowest = max(slowest, perf_counter() - started)
            state = game.play(state, seats[0], move)
        if isinstance(state, Guessing):
            lengths.append(sum(state.board.is_counted(turn.move) for turn in state.histories[1]))
            found.append(state.board.is_solved(state.histories[1]))
    skill = (
        f"mean {mean(lengths):.2f}, most {max(lengths)}, {mean(found):.0%} found" if found else ""
    )
    print(f"{name}, {level}: slowest move {1000 * slowest:.0f} ms; {skill}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NUMBA_CACHE_DIR"] = folder  # as on the first run after installing
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        start_up(Path(folder))
        for name in games.manifests():
            for level in LEVELS:
                self_play(name, level)


if __name__ == "__main__":
    main()
