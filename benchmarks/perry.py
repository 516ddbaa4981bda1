"""How fast Master Perry is solved, and how often each level wins.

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
from fewest.games.perry.rules import PERRY_GAME, TileBoard
from fewest.games.perry.solver.searcher import CompiledSearcher
from tests.games.perry.naive import NaiveKinds, fitting
from tests.games.perry.positions import any_legal_guess

GAMES = 4000


def beside_the_twin() -> None:
    start, guesses = Kinds((ANY_KIND,) * 5, (2, 1, 1, 1)), 5
    wins, theirs = timed(NaiveKinds(4).wins, fitting(start.options, start.tiles), guesses)
    (chance, _), ours = timed(CompiledSearcher().best, start, guesses, 4)
    assert chance == Fraction(wins, start.count() * 4**5)
    print(f"5 tiles, {guesses} guesses: twin {theirs:.2f} s, {theirs / ours:,.0f} times ours")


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
    """The hardest kind of game: two guesses miss every cell, and the second moves only some."""
    while True:
        secret, first = board.random_secret(random), board.random_secret(random)
        laid, moved = list(tiles(first)), random.sample(range(12), random.randint(2, 10))
        for cell, tile in zip(moved, [laid[cell] for cell in sorted(moved)], strict=True):
            laid[cell] = tile
        turns = [Turn(guess, board.answer(secret, guess)) for guess in (first, write(laid))]
        if all(set(marks(turn.answer)) == {NOTHING} for turn in turns):
            return turns


def hints(board: TileBoard) -> None:
    options: dict[str, Any] = {"orientations": board.orientations, "guesses": board.guesses}
    fewest.hint("perry", **options)  # as the server does when it starts
    for play, games in ((careless_turns, 100), (stubborn_turns, 25)):
        random, times = Random(0), []
        for _ in range(games):
            turns = ["=".join(turn) for turn in play(board, random)]
            for played in range(1, len(turns) + 1):
                times.append(timed(fewest.hint, "perry", turns[:played], **options)[1])
        print(f"hint, {board}, {play.__name__}: {spread(times)}")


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
    print("solve:", run_fewest("solve perry"))
    beside_the_twin()
    variants()
    for orientations, guesses in ((4, 6), (2, 6), (4, 5), (4, 7), (2, 5), (1, 4)):
        hints(TileBoard(orientations, guesses))
    for level in LEVELS:
        strength(level)


if __name__ == "__main__":
    main()
