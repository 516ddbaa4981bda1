"""Finds the exact chance of a position and of any guess in it, for hints and reviews.

Orientations separate from kinds. A found cell tries a new orientation with each guess, so its
chance depends on nothing else, and it multiplies the chance of the open cells.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import islice, product
from math import prod

from fewest.coach.engines import Engine, uses_compiled
from fewest.core.board import History
from fewest.games.perry.kinds import Guess, Kinds
from fewest.games.perry.notation import COPIES, KINDS, MASTER, Tile, tiles, write
from fewest.games.perry.plain.searcher import PlainSearcher
from fewest.games.perry.rules import Cell, TileBoard, established
from fewest.games.perry.searcher import KindSearcher


@dataclass(frozen=True)
class PerryPosition:
    """What the answers so far have established about each cell. Some secret must fit them."""

    board: TileBoard
    cells: tuple[Cell, ...]
    guesses: int
    """This many guesses are still in hand."""
    engine: Engine = "auto"

    @classmethod
    def after(cls, board: TileBoard, turns: History, engine: Engine = "auto") -> "PerryPosition":
        return cls(board, tuple(established(turns)), board.guesses - len(turns), engine)

    @cached_property
    def kinds(self) -> Kinds:
        """The kinds that the open cells may hold, in reading order, after all deductions."""
        found = [cell.tile.kind for cell in self.cells if cell.tile]
        options = tuple(
            sum(1 << kind - 1 for kind in KINDS if kind not in cell.wrong_kinds)
            for cell in self.cells
            if not cell.tile
        )
        return Kinds(options, tuple(COPIES - found.count(kind) for kind in KINDS)).tightened()

    @cached_property
    def untried(self) -> list[str]:
        """For each cell, the orientations that its tile may have."""
        return [
            cell.tile.orientation
            if cell.tile and cell.mark == MASTER
            else "".join(turn for turn in self.board.turns if turn not in cell.wrong_orientations)
            for cell in self.cells
        ]

    def layout(self, guess: Guess, turns: Sequence[str]) -> str:
        """Write a whole guess, from a kind for each open cell and an orientation for all 12."""
        dealt = iter(guess)
        kinds = [cell.tile.kind if cell.tile else next(dealt) + 1 for cell in self.cells]
        return write(map(Tile, kinds, turns))


def chance(position: PerryPosition) -> Fraction:
    """Return the chance to win with best play, which is 1 or 0 once the game is over."""
    if position.guesses == 0:
        return Fraction(all(cell.mark == MASTER for cell in position.cells))
    return found_cells_chance(position) * best_kinds(position)[0]


def guess_chance(position: PerryPosition, guess: str) -> Fraction:
    """Return the chance to win with this legal guess next, and best play after it."""
    laid = tiles(guess)
    kinds = tuple(t.kind - 1 for t, cell in zip(laid, position.cells, strict=True) if not cell.tile)
    open_chance = _searcher(position.engine).chance_after(
        position.kinds, kinds, position.guesses, position.board.orientations
    )
    return open_chance * found_cells_chance(position, laid)


def found_cells_chance(position: PerryPosition, laid: Sequence[Tile] = ()) -> Fraction:
    """Return the chance to turn all found tiles right in time. A repeated turn wastes a try."""
    chances = []
    for place, (cell, untried) in enumerate(zip(position.cells, position.untried, strict=True)):
        if cell.tile:
            tries = position.guesses - (bool(laid) and laid[place].orientation not in untried)
            chances.append(Fraction(min(tries, len(untried)), len(untried)))
    return prod(chances, start=Fraction(1))


def best_kinds(position: PerryPosition) -> tuple[Fraction, list[Guess]]:
    """Return the best chance for the open cells and its guesses, as `KindSearcher.best` does."""
    searcher = _searcher(position.engine)
    return _best_kinds(searcher, position.kinds, position.guesses, position.board.orientations)


def best_guesses(position: PerryPosition, most: int) -> list[str]:
    """List guesses with the best chance: first ways to lay the tiles, then ways to turn them."""
    ways = (way for guess in best_kinds(position)[1] for way in position.kinds.guesses_like(guess))
    laid = list(islice(ways, most))
    guesses = (position.layout(way, turns) for turns in product(*position.untried) for way in laid)
    return list(islice(guesses, most))


def best_count(position: PerryPosition) -> int:
    """Count the guesses that `best_guesses` would list if it had no limit."""
    ways = sum(map(position.kinds.count_like, best_kinds(position)[1]))
    return ways * prod(map(len, position.untried))


@lru_cache(maxsize=256)
def _best_kinds(
    searcher: KindSearcher, kinds: Kinds, guesses: int, orientations: int
) -> tuple[Fraction, list[Guess]]:
    if kinds.most_options() <= 1:
        layout = tuple(options.bit_length() - 1 for options in kinds.options)
        return Fraction(min(guesses, orientations), orientations) ** len(layout), [layout]
    return searcher.best(kinds, guesses, orientations)


@cache
def _searcher(engine: Engine) -> KindSearcher:
    # With its book, the plain engine has answered before the compiled one has loaded.
    if not uses_compiled(engine, is_plain_quicker=True):
        return PlainSearcher()
    from fewest.games.perry.solver.searcher import CompiledSearcher

    return CompiledSearcher()
