"""How long a review takes, and whether hard ones hold up another player's moves.

Run `python -m benchmarks.coach` from the repository's root.
"""

import tempfile
import threading
from pathlib import Path
from random import Random
from time import perf_counter, sleep
from typing import Any

import httpx

import fewest
from benchmarks.clocks import run_fewest, spread
from fewest import games
from fewest.games.mastermind.study import EXACT_FROM
from tests.support.client import Person
from tests.support.command import Server

LARGE = {"pegs": 5, "colours": 8}
LARGEST = {"pegs": 8, "colours": 10}
OPENINGS = {"mastermind": "1111", "sorting": "AB", "perry": "1n1n1n2n/2n2n3n3n/3n4n4n4n"}


def weak_game(name: str, seed: int, **options: Any) -> tuple[str, list[str]]:
    """The easy player's, after the poorest opening."""
    game, bot, random = games.game(name), games.bot(name, "easy"), Random(seed)
    state = game.start(options)
    state = game.play(state, 0, bot(game.view(state, 0), random))
    if name in OPENINGS and not options:
        state = game.play(state, 1, OPENINGS[name])
    while game.to_move(state):
        state = game.play(state, 1, bot(game.view(state, 1), random))
    return state.secret, [turn.move for turn in state.histories[1]]


def first_after_install(name: str) -> None:
    secret, moves = weak_game(name, 0)
    arguments = f"review {name} --json --secret {secret} {' '.join(moves)}"
    print(f"{name}, the first review after installing: {run_fewest(arguments, compiled=False)}")


def once_warm(name: str, count: int, **options: Any) -> None:
    fewest.review(name, *weak_game(name, 0, **options), **options)
    times, reviews = [], []
    for seed in range(1, count + 1):
        secret, moves = weak_game(name, seed, **options)
        started = perf_counter()
        reviews.append(fewest.review(name, secret, moves, **options))
        times.append(perf_counter() - started)
    late = [m.exact for review in reviews for m in review.moves if m.left_before <= EXACT_FROM]
    print(f"{name} {options or ''}: {spread(times)}")
    print(f"  {sum(review.exact for review in reviews)} wholly exact;", end=" ")
    print(f"{sum(late)} of {len(late)} moves with up to {EXACT_FROM} left are exact")


def move_times(person: Person, count: int = 300) -> list[float]:
    times = []
    for number in range(count):
        if number % 50 == 0:
            table = person.open("sorting", "easy", "me")
        started = perf_counter()
        table = person.play(table, "AB")
        times.append(perf_counter() - started)
        sleep(0.035)
    return times


def keep_reviewing(
    url: str, seed: int, stop: threading.Event, done: list[tuple[float, bool]]
) -> None:
    random, board = (
        Random(seed),
        games.guessing_game("mastermind").board(games.game("mastermind").settle(LARGEST)),
    )
    while not stop.is_set():
        secret, *moves = (board.random_secret(random) for _ in range(7))
        line = {"game": "mastermind", "options": LARGEST, "secret": secret, "moves": moves}
        started = perf_counter()
        review = httpx.post(f"{url}/api/coach/review", json=line, timeout=200).json()["review"]
        done.append((perf_counter() - started, review["exact"]))


def beside_hard_reviews() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "fewest.db") as server:
        person, stop = Person(httpx.Client(base_url=server.url, timeout=60)), threading.Event()
        done: list[tuple[float, bool]] = []
        idle = move_times(person)
        threads = [
            threading.Thread(target=keep_reviewing, args=(server.url, n, stop, done))
            for n in range(4)
        ]
        for thread in threads:
            thread.start()
        busy = move_times(person)
        stop.set()
        for thread in threads:
            thread.join()
    print(f"a move on an idle server: {spread(idle)}")
    print(f"beside four reviews of 8 pegs and 10 colours: {spread(busy)}")
    print(f"those reviews: {spread([t for t, _ in done])}; {sum(e for _, e in done)} are exact")


def main() -> None:
    for name in OPENINGS:
        first_after_install(name)
        once_warm(name, 100)
    once_warm("bulls-and-cows", 10)
    once_warm("mastermind", 10, **LARGE)
    beside_hard_reviews()


if __name__ == "__main__":
    main()
