"""Master Perry: find twelve hidden tiles, and the way that each is turned."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import factorial
from random import Random
from typing import Any, NamedTuple

from fewest.core.board import Board, History, Turn
from fewest.core.guessing import DEVIOUS, HIDER_ANSWERS, GuessingGame
from fewest.core.messages import tr, trn
from fewest.core.options import Option, Options
from fewest.core.refusals import Illegal
from fewest.games.perry.notation import (
    CELLS,
    COPIES,
    KINDS,
    MASTER,
    NOTHING,
    ORIENTATIONS,
    PERRY,
    Tile,
    marks,
    read_layout,
    read_marks,
    tiles,
    write,
)

TILE_SET = tuple(kind for kind in KINDS for _ in range(COPIES))


class Cell(NamedTuple):
    """What the answers have said of one cell. `tile` is the one last tried, once established."""

    mark: str = NOTHING
    tile: Tile | None = None
    wrong_kinds: frozenset[int] = frozenset()
    wrong_orientations: frozenset[str] = frozenset()

    def after(self, tile: Tile, mark: str) -> "Cell":
        # At a real board, a later guess may have moved a Master. It is a Master all the same.
        if self.mark == MASTER:
            return self
        if mark == NOTHING:
            return self._replace(wrong_kinds=self.wrong_kinds | {tile.kind})
        turned_wrong = {tile.orientation} if mark == PERRY else set()
        return Cell(mark, tile, self.wrong_kinds, self.wrong_orientations | turned_wrong)


def established(history: History) -> list[Cell]:
    cells = [Cell()] * CELLS
    for guess, answer in history:
        cells = list(map(Cell.after, cells, tiles(guess), marks(answer)))
    return cells


def mark(hidden: Tile, tried: Tile) -> str:
    if hidden.kind != tried.kind:
        return NOTHING
    return MASTER if hidden.orientation == tried.orientation else PERRY


def _arrangements(kinds: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if not kinds:
        yield ()
    for first in sorted(set(kinds)):
        at = kinds.index(first)
        yield from ((first, *rest) for rest in _arrangements(kinds[:at] + kinds[at + 1 :]))


@dataclass(frozen=True)
class TileBoard(Board):
    orientations: int
    guesses: int

    @property
    def turns(self) -> str:
        """The orientations in play."""
        return ORIENTATIONS[: self.orientations]

    @property
    def limit(self) -> int:
        return self.guesses

    @property
    def secret_count(self) -> int:
        return int(factorial(CELLS) // factorial(COPIES) ** len(KINDS) * self.orientations**CELLS)

    def secrets(self) -> Iterator[str]:
        for kinds in _arrangements(TILE_SET):
            for turns in product(self.turns, repeat=CELLS):
                yield write(map(Tile, kinds, turns))

    def random_secret(self, random: Random) -> str:
        return write(map(Tile, random.sample(TILE_SET, CELLS), random.choices(self.turns, k=CELLS)))

    def read_secret(self, text: str) -> str:
        return read_layout(text, self.orientations)

    def read_answer(self, move: str, text: str) -> str:
        return read_marks(text)

    def check_move(self, history: History, move: str) -> None:
        for number, (cell, tile) in enumerate(
            zip(established(history), tiles(move), strict=True), 1
        ):
            if cell.mark == MASTER and tile != cell.tile:
                raise Illegal(
                    tr("Cell {cell} is a Master, so it stays {tile}.", cell=number, tile=cell.tile)
                )
            if cell.tile and tile.kind != cell.tile.kind:
                raise Illegal(
                    trn(
                        "Cell {cell} is a Perry, so it keeps its {count}-stroke tile; "
                        "you may only turn it.",
                        "Cell {cell} is a Perry, so it keeps its {count}-stroke tile; "
                        "you may only turn it.",
                        cell.tile.kind,
                        cell=number,
                    )
                )

    def answer(self, secret: str, move: str) -> str:
        return write(map(mark, tiles(secret), tiles(move)))

    def solves(self, turn: Turn) -> bool:
        return marks(turn.answer) == MASTER * CELLS

    def describe(self, history: History) -> dict[str, Any]:
        return {
            "guesses": self.guesses,
            "orientations": list(self.turns),
            "tiles": list(TILE_SET),
            "cells": [
                {"mark": cell.mark, "tile": cell.tile and str(cell.tile)}
                for cell in established(history)
            ],
        }


def board_for(options: Options) -> TileBoard:
    return TileBoard(int(options["orientations"]), int(options["guesses"]))


PERRY_GAME = GuessingGame(
    id="perry",
    title=tr("Master Perry"),
    summary=tr("Find where twelve tiles lie, and how each is turned, in six guesses."),
    options=(
        Option("orientations", tr("Orientations"), 4, (1, 2, 4)),
        Option("guesses", tr("Guesses"), 6, range(1, 13)),
        HIDER_ANSWERS,
        DEVIOUS,
    ),
    board=board_for,
)
