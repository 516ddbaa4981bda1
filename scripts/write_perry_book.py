"""Rewrites Master Perry's two books by search: `python scripts/write_perry_book.py`."""

import gzip
import json
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, product
from pathlib import Path

from fewest.games.perry import hard_book
from fewest.games.perry.kinds import ANY_KIND, Guess, Kinds, guesses_that_matter, without
from fewest.games.perry.notation import CELLS, COPIES
from fewest.games.perry.plain import book
from fewest.games.perry.plain.plans import full_plans, is_playable, plan_of, with_one_test_fewer
from fewest.games.perry.plain.positions import (
    CELL,
    FITS,
    canonical,
    cells_in,
    kinds_of,
    name_of,
    position_of,
    tightened,
    tiles_in,
)
from fewest.games.perry.plain.search import outcomes
from fewest.games.perry.rules import TileBoard
from fewest.games.perry.searcher import KindSearcher
from fewest.games.perry.solver.searcher import CompiledSearcher
from fewest.games.perry.values import PerryPosition

BOARDS = [TileBoard(orientations, hard_book.BOOK_GUESSES) for orientations in (1, 2, 4)]

PAGES = [(2, 1), (2, 2), (3, 2), (3, 3), (4, 4), (5, 4)]
"""The guesses in hand and the tries that a cell gets, in all rules that need a search."""

# Cells with three options are what slows the plain search.
LISTED_FROM = 9
"""A position with so many of them is in the book, however late in the game it arises."""
PLANS_FROM = 6
"""The book gives the best plans of its positions that have so many."""

PAIRS, TRIPLES = ([each for each in range(16) if each.bit_count() == size] for size in (2, 3))


def positions_after(kinds: Kinds, guess: Guess) -> list[Kinds]:
    """Where the guess can lead, but for the order of the cells."""
    reached: set[tuple[tuple[int, ...], tuple[int, ...]]] = {((), kinds.tiles)}
    for options, kind in zip(kinds.options, guess, strict=True):
        missed = {(tuple(sorted((*cells, options & ~(1 << kind)))), t) for cells, t in reached}
        hit = {(cells, without(tiles, kind)) for cells, tiles in reached if options >> kind & 1}
        reached = missed | hit
    possible = (Kinds(*position) for position in sorted(reached))
    return [after.tightened() for after in possible if after.shortage() is None]


def hard_moves() -> str:
    searcher, entries = CompiledSearcher(), {}
    for board in BOARDS:
        positions = [PerryPosition.after(board, ()).kinds]
        for guesses in range(board.guesses, 0, -1):
            following: dict[Kinds, None] = {}
            for kinds in positions:
                text, label, cells = hard_book.key_of(kinds, guesses, board.orientations)
                if text in entries:
                    continue
                guess = searcher.best(kinds, guesses, board.orientations)[1][0]
                entries[text] = "".join(str(label[guess[cell]]) for cell in cells)
                # Where the guess leaves no cell in doubt, the player needs no book afterwards.
                if kinds.most_options() > 2 or kinds.retries(guess):
                    following |= dict.fromkeys(positions_after(kinds, guess))
            positions = [kinds for kinds in following if kinds.most_options() > 1]
    return json.dumps(entries, indent=0, sort_keys=True) + "\n"


def after_any_guess(positions: Iterable[int]) -> set[int]:
    reached: set[int] = set()
    for position in positions:
        tiles = tiles_in(position)
        plans = set(full_plans(cells_in(position), tiles, retries=True))
        while plans:
            for plan in plans:
                if is_playable(plan, tiles):
                    reached.update(outcomes(position, plan, tries=1))
            plans = {lesser for plan in plans for lesser in with_one_test_fewer(plan)}
    return {canonical(tightened(position)) for position in reached}


def with_cells(choices: Iterable[tuple[int, ...]]) -> set[int]:
    """The positions with any of these rows of cells, in which some layout uses every option."""
    tile_sets: dict[int, list[int]] = {}
    for tiles in product(range(COPIES + 1), repeat=4):
        # Other orders of the tiles only rename the kinds.
        if list(tiles) == sorted(tiles):
            tile_sets.setdefault(sum(tiles), []).append(position_of(Kinds((), tiles)))
    found = set()
    for options in choices:
        cells = sum(CELL[each] for each in options)
        for position in (cells + tiles for tiles in tile_sets[len(options)]):
            if position & FITS == FITS and tightened(position) == position:
                found.add(canonical(position))
    return found


def only_pairs() -> Iterator[tuple[int, ...]]:
    for count in range(2, CELLS + 1):
        yield from combinations_with_replacement(PAIRS, count)


def many_triples() -> Iterator[tuple[int, ...]]:
    """The first guess rules each kind out of three cells, so no more than three are alike."""
    others = [options for options in range(1, ANY_KIND) if options not in TRIPLES]
    for counts in product(range(COPIES + 1), repeat=4):
        triples = [options for options, n in zip(TRIPLES, counts, strict=True) for _ in range(n)]
        if len(triples) >= LISTED_FROM:
            for count in range(CELLS - len(triples) + 1):
                yield from (
                    (*triples, *more) for more in combinations_with_replacement(others, count)
                )


def entry(searcher: KindSearcher, kinds: Kinds, guesses: int, tries: int) -> tuple[int, list[int]]:
    """A position's worth, and the best plans that the book is to hold."""
    if guesses_that_matter(kinds, guesses, tries) < guesses:
        return kinds.count() * tries ** len(kinds.options), []
    worth, best = searcher.rate(kinds, guesses, tries)
    is_slow = sum(options in TRIPLES for options in kinds.options) >= PLANS_FROM
    return worth, sorted({plan_of(kinds, guess) for guess in best}) if is_slow else []


def worths() -> bytes:
    after_one = after_any_guess([position_of(PerryPosition.after(BOARDS[0], ()).kinds)])
    positions = after_one | after_any_guess(after_one)
    positions |= with_cells(only_pairs()) | with_cells(many_triples())
    named = {name_of(cells_in(each), tiles_in(each))[0]: kinds_of(each) for each in positions}
    names, searcher, pages = sorted(named), CompiledSearcher(), {}
    for guesses, tries in PAGES:
        print(f"{len(names)} positions, {guesses} guesses, {tries} tries", flush=True)
        entries = [entry(searcher, named[name], guesses, tries) for name in names]
        pages[f"{guesses} {tries}"] = {
            "worths": [worth for worth, _ in entries],
            "plans": {
                place: " ".join(f"{plan:x}" for plan in plans)
                for place, (_, plans) in enumerate(entries)
                if plans
            },
        }
    text = json.dumps({"names": names, "pages": pages}, separators=(",", ":"))
    return gzip.compress(text.encode(), mtime=0)


if __name__ == "__main__":
    moves = Path(hard_book.__file__).with_name(hard_book.BOOK_FILE)
    moves.write_text(hard_moves(), "ascii", newline="\n")
    Path(book.__file__).with_name(book.BOOK_FILE).write_bytes(worths())
