"""An action lays a tile in the next cell, so a guess takes twelve.

An observation holds, for each guess and cell, the strokes, the orientation and the mark.
"""

from collections import Counter

import numpy as np

from fewest.agents.encoding import Draft, Encoding, IntArray, Mask
from fewest.core.game import View
from fewest.core.options import Options
from fewest.core.refusals import Unreadable
from fewest.games.perry.notation import (
    CELLS,
    COPIES,
    KINDS,
    MASTER,
    NOTHING,
    PERRY,
    Tile,
    marks,
    tiles,
    write,
)
from fewest.games.perry.rules import board_for

_MARKS = {NOTHING: 1, PERRY: 2, MASTER: 3}


class PerryEncoding(Encoding):
    def __init__(self, options: Options, by_piece: bool | None) -> None:
        if by_piece is False:
            raise Unreadable("Master Perry has too many layouts to list; leave by_piece on.")
        board = board_for(options)
        self._tiles = [Tile(kind, turn) for kind in KINDS for turn in board.turns]
        self._numbers = np.array(
            [(kind, 1 + board.turns.index(turn)) for kind, turn in self._tiles], np.int8
        )
        self.names = tuple(map(str, self._tiles))
        cell = [len(KINDS), board.orientations, len(_MARKS)]
        self.upper_bounds = np.tile(np.array(cell, np.int8), (board.guesses, CELLS, 1))

    def observe(self, view: View, draft: Draft) -> IntArray:
        seen, history = np.zeros_like(self.upper_bounds), view["history"]
        for guess, turn in enumerate(history):
            seen[guess, :, :2] = self._numbers[self.actions_for(turn["move"])]
            seen[guess, :, 2] = [_MARKS[mark] for mark in marks(turn["answer"])]
        if draft:
            seen[len(history), : len(draft), :2] = self._numbers[list(draft)]
        return seen

    def mask(self, view: View, draft: Draft) -> Mask:
        cell, *later = view["cells"][len(draft) :]
        if cell["mark"] == MASTER:
            return np.array([name == cell["tile"] for name in self.names], np.int8)
        if cell["mark"] == PERRY:
            kinds = [tiles(cell["tile"])[0].kind]
        else:
            used = Counter(self._tiles[action].kind for action in draft)
            used.update(tiles(pinned["tile"])[0].kind for pinned in later if pinned["tile"])
            kinds = [kind for kind in KINDS if used[kind] < COPIES]
        return np.array([tile.kind in kinds for tile in self._tiles], np.int8)

    def move(self, view: View, draft: Draft) -> str | None:
        return write(self.names[action] for action in draft) if len(draft) == CELLS else None

    def actions_for(self, move: str) -> list[int]:
        return [self._tiles.index(tile) for tile in tiles(move)]

    def reward(self, view: View, won: bool) -> float:
        """Best play is that with the best chance to win, so only the win counts."""
        return float(won)
