"""Rewrites Master Perry's book by search: `python scripts/write_perry_book.py`."""

import json
from pathlib import Path

from fewest.games.perry.rules import TileBoard
from fewest.games.perry.solver import book
from fewest.games.perry.solver.kinds import Guess, Kinds, without
from fewest.games.perry.solver.searcher import KindSearcher
from fewest.games.perry.solver.values import PerryPosition

BOARDS = [TileBoard(orientations, guesses=6) for orientations in (1, 2, 4)]


def positions_after(kinds: Kinds, guess: Guess) -> list[Kinds]:
    """Where the guess can lead, but for the order of the cells."""
    reached: set[tuple[tuple[int, ...], tuple[int, ...]]] = {((), kinds.tiles)}
    for options, kind in zip(kinds.options, guess, strict=True):
        missed = {(tuple(sorted((*cells, options & ~(1 << kind)))), t) for cells, t in reached}
        hit = {(cells, without(tiles, kind)) for cells, tiles in reached if options >> kind & 1}
        reached = missed | hit
    possible = (Kinds(*position) for position in sorted(reached))
    return [after.tightened() for after in possible if after.shortage() is None]


def content() -> str:
    searcher, entries = KindSearcher(), {}
    for board in BOARDS:
        positions = [PerryPosition.after(board, ()).kinds]
        for guesses in range(board.guesses, 0, -1):
            following: dict[Kinds, None] = {}
            for kinds in positions:
                text, label, cells = book.key_of(kinds, guesses, board.orientations)
                if text in entries:
                    continue
                guess = searcher.best(kinds, guesses, board.orientations)[1][0]
                entries[text] = "".join(str(label[guess[cell]]) for cell in cells)
                # Where the guess leaves no cell in doubt, the player needs no book afterwards.
                if kinds.most_options() > 2 or kinds.retries(guess):
                    following |= dict.fromkeys(positions_after(kinds, guess))
            positions = [kinds for kinds in following if kinds.most_options() > 1]
    return json.dumps(entries, indent=0, sort_keys=True) + "\n"


if __name__ == "__main__":
    Path(book.__file__).with_name(book.BOOK_FILE).write_text(content(), "ascii", newline="\n")
