"""How fast each engine solves Master Perry, and how often each level wins.

Run `python -m benchmarks.perry` from the repository's root.
"""

from fractions import Fraction
from itertools import product
from math import sqrt
from random import Random
from typing import Any

import fewest
from benchmarks.clocks import run_fewest, spread, timed
from fewest.core.board import Turn
from fewest.core.game import LEVELS
from fewest.games.perry.kinds import ANY_KIND, Kinds
from fewest.games.perry.notation import NOTHING, marks, tiles, write
from fewest.games.perry.plain.searcher import PlainSearcher
from fewest.games.perry.rules import PERRY_GAME, TileBoard
from fewest.games.perry.solver.searcher import CompiledSearcher
from tests.games.perry.naive import NaiveKinds, fitting
from tests.games.perry.positions import any_legal_guess

GAMES = 4000
ENGINES = ("plain", "compiled")


def beside_the_twin() -> None:
    start, guesses = Kinds((ANY_KIND,) * 5, (2, 1, 1, 1)), 5
    wins, theirs = timed(NaiveKinds(4).wins, fitting(start.options, start.tiles), guesses)
    searchers = PlainSearcher(reads_book=False), CompiledSearcher()
    for engine, searcher in zip(ENGINES, searchers, strict=True):
        (chance, _), ours = timed(searcher.best, start, guesses, 4)
        assert chance == Fraction(wins, start.count() * 4**5)
        print(
            f"5 tiles, {guesses} guesses: twin {theirs:.2f} s, {theirs / ours:,.0f} times {engine}"
        )


def variants() -> None:
    for orientations, guesses in product((4, 2, 1), range(2, 8)):
        solution, seconds = timed(fewest.solve, "perry", orientations=orientations, guesses=guesses)
        gain = "; retries help" if solution.note else ""
        print(
            f"{orientations} orientations, {guesses} guesses: {float(solution.win or 0):.4%}",
            end="",
        )
        print(f" in {seconds:.2f} s{gain}")


def careless_turns(board: TileBoard, random: Random) -> list[Turn]:
    """A game of legal guesses drawn at random."""
    secret, turns = board.random_secret(random), list[Turn]()
    while not board.is_over(turns):
        guess = any_legal_guess(board, turns, random)
        turns.append(Turn(guess, board.answer(secret, guess)))
    return turns


def stubborn_turns(board: TileBoard, random: Random) -> list[Turn]:
    """The hardest kind of game: three guesses miss every cell, and each moves only some tiles."""

    def misses(guess: str) -> bool:
        return set(marks(board.answer(secret, guess))) == {NOTHING}

    secret, guesses = board.random_secret(random), list[str]()
    while len(guesses) < 3:
        laid = list(tiles(guesses[-1] if guesses else board.random_secret(random)))
        moved = random.sample(range(12), random.randint(2, 10))
        for cell, tile in zip(moved, [laid[cell] for cell in sorted(moved)], strict=True):
            laid[cell] = tile
        if misses(write(laid)):
            guesses.append(write(laid))
    return [Turn(guess, board.answer(secret, guess)) for guess in guesses]


def hints(board: TileBoard, engine: str) -> None:
    options: dict[str, Any] = {
        "orientations": board.orientations,
        "guesses": board.guesses,
        "engine": engine,
    }
    fewest.hint("perry", **options)  # as the server does when it starts
    for play, games in ((careless_turns, 100), (stubborn_turns, 25)):
        random, times = Random(0), []
        for _ in range(games):
            turns = ["=".join(turn) for turn in play(board, random)]
            for played in range(1, len(turns) + 1):
                times.append(timed(fewest.hint, "perry", turns[:played], **options)[1])
        print(f"hint, {board}, {engine}, {play.__name__}: {spread(times)}")


def strength(level: str) -> None:
    bot, random, won = fewest.bot("perry", level), Random(0), 0
    for _ in range(GAMES):
        state = PERRY_GAME.start({})
        while seats := PERRY_GAME.to_move(state):
            state = PERRY_GAME.play(state, seats[0], bot(PERRY_GAME.view(state, seats[0]), random))
        won += PERRY_GAME.winners(state) == (1,)
    share = won / GAMES
    print(f"{level} wins {share:.1%} ± {1.96 * sqrt(share * (1 - share) / GAMES):.1%} of {GAMES}")


def main() -> None:
    print("first solve after installing:", run_fewest("solve perry", compiled=False))
    fewest.solve("perry")
    for engine in ENGINES:
        print(f"solve, {engine}:", run_fewest(f"solve perry --engine {engine}"))
    beside_the_twin()
    variants()
    for rules, engine in product(((4, 6), (4, 7), (2, 5)), ENGINES):
        hints(TileBoard(*rules), engine)
    for level in LEVELS:
        strength(level)


if __name__ == "__main__":
    main()
