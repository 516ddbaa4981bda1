"""Exact chances of a position and of any guess in it: what hints and reviews ask for.

Orientations separate from kinds. A found cell tries a new orientation with each guess, so its
chance depends on nothing else, and it multiplies the chance of the open cells.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import islice, product
from math import prod
from typing import TYPE_CHECKING

from fewest.core.board import History
from fewest.games.perry.notation import COPIES, KINDS, MASTER, Tile, tiles, write
from fewest.games.perry.rules import Cell, TileBoard, established
from fewest.games.perry.solver.kinds import Guess, Kinds

if TYPE_CHECKING:
    from fewest.games.perry.solver.searcher import KindSearcher


@dataclass(frozen=True)
class PerryPosition:
    """All that matters of a game so far, whose answers some secret must fit."""

    board: TileBoard
    cells: tuple[Cell, ...]
    guesses: int
    """Those still in hand."""

    @classmethod
    def after(cls, board: TileBoard, turns: History) -> "PerryPosition":
        return cls(board, tuple(established(turns)), board.guesses - len(turns))

    @cached_property
    def kinds(self) -> Kinds:
        """Of the open cells, in reading order, with all that can be deduced."""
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
        """A whole guess in the game's notation, from kinds for the open cells and 12 turns."""
        dealt = iter(guess)
        kinds = [cell.tile.kind if cell.tile else next(dealt) + 1 for cell in self.cells]
        return write(map(Tile, kinds, turns))


def chance(standing: PerryPosition) -> Fraction:
    """The chance to win with best play; 1 or 0 once the game is over."""
    if standing.guesses == 0:
        return Fraction(all(cell.mark == MASTER for cell in standing.cells))
    return found_cells_chance(standing) * best_kinds(standing)[0]


def guess_chance(standing: PerryPosition, guess: str) -> Fraction:
    """The chance to win with this legal guess next, and best play after it."""
    laid = tiles(guess)
    kinds = tuple(t.kind - 1 for t, cell in zip(laid, standing.cells, strict=True) if not cell.tile)
    finding = _searcher().chance_after(
        standing.kinds, kinds, standing.guesses, standing.board.orientations
    )
    return finding * found_cells_chance(standing, laid)


def found_cells_chance(standing: PerryPosition, laid: Sequence[Tile] = ()) -> Fraction:
    """The chance to turn all found tiles right in time. An old orientation laid wastes a try."""
    chances = []
    for place, (cell, untried) in enumerate(zip(standing.cells, standing.untried, strict=True)):
        if cell.tile:
            tries = standing.guesses - (bool(laid) and laid[place].orientation not in untried)
            chances.append(Fraction(min(tries, len(untried)), len(untried)))
    return prod(chances, start=Fraction(1))


def best_kinds(standing: PerryPosition) -> tuple[Fraction, list[Guess]]:
    """See `KindSearcher.best`."""
    return _best_kinds(standing.kinds, standing.guesses, standing.board.orientations)


def best_guesses(standing: PerryPosition, most: int) -> list[str]:
    """Guesses with the best chance: first different ways to lay the tiles, then to turn them."""
    ways = (way for guess in best_kinds(standing)[1] for way in standing.kinds.guesses_like(guess))
    laid = list(islice(ways, most))
    guesses = (standing.layout(way, turns) for turns in product(*standing.untried) for way in laid)
    return list(islice(guesses, most))


@lru_cache(maxsize=256)
def _best_kinds(kinds: Kinds, guesses: int, orientations: int) -> tuple[Fraction, list[Guess]]:
    if kinds.most_options() <= 1:
        layout = tuple(options.bit_length() - 1 for options in kinds.options)
        return Fraction(min(guesses, orientations), orientations) ** len(layout), [layout]
    return _searcher().best(kinds, guesses, orientations)


@cache
def _searcher() -> "KindSearcher":
    from fewest.games.perry.solver.searcher import KindSearcher

    return KindSearcher()
