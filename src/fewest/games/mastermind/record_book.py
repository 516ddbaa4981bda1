"""The book for 5 pegs and 8 colours: the record strategy, and values for the first moves.

A game is looked up under any order of the pegs and any names of the colours that turn its guesses
into the book's. `python scripts/write_mastermind_record_book.py` makes the values again.
"""

import gzip
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple

from fewest.coach.advice import Node
from fewest.core.board import History, Turn
from fewest.games.mastermind.book import FOLDER
from fewest.games.mastermind.rules import CodeBoard

BOARD = CodeBoard(5, "12345678", repeats=True, rows=10)
OPENINGS = "11223", "11234", "12345", "11123", "11122", "11112", "11111"
"""There is one of each kind, and the record's comes first."""

STRATEGY = FOLDER / "mastermind-5-8-record.json.gz"
"""This is an ordinary strategy file, compressed."""

VALUES = FOLDER / "mastermind-5-8-values.json.gz"
"""Both of its parts are keyed by `line_text`.

`positions` holds a `RecordEntry` for the start, and for the positions after each opening and after
the book's second guess. `play_outs` holds, for second guesses, the total when the entropy strategy
plays on from them.
"""


class RecordEntry(NamedTuple):
    """A guess, the total that the book achieves with it, and the most guesses that this takes."""

    move: str
    total: int
    worst: int


class _Renaming(NamedTuple):
    """Turns a game's codes into the book's. It knows only the colours that were guessed so far."""

    places: tuple[int, ...]
    colours: dict[str, str]

    def matching(self, guess: str, wanted: str) -> "_Renaming | None":
        """This renaming with the new colours that turn the guess into the wanted one, if any do."""
        colours = dict(self.colours)
        for place, name in zip(self.places, wanted, strict=True):
            if colours.setdefault(guess[place], name) != name:
                return None
        is_one_to_one = len(set(colours.values())) == len(colours)
        return _Renaming(self.places, colours) if is_one_to_one else None

    def to_book(self, guess: str) -> str:
        return _renamed([guess[place] for place in self.places], self.colours)

    def from_book(self, guess: str) -> str:
        pegs = [name for _, name in sorted(zip(self.places, guess, strict=True))]
        return _renamed(pegs, {name: colour for colour, name in self.colours.items()})


@dataclass(frozen=True)
class BookPosition:
    """A position that the book knows. Its methods take and give codes as the player writes them."""

    line: tuple[Turn, ...]
    """The turns as the book writes them."""
    entry: RecordEntry
    renamings: Sequence[_Renaming]

    @property
    def move(self) -> str:
        return self.renamings[0].from_book(self.entry.move)

    def entry_with(self, guess: str) -> RecordEntry | None:
        """The book's entry for this guess, which it has for its own move and for every opening."""
        if not self.line:
            return _opening_entry(_opening_like(guess))
        return self.entry if _matching(self.renamings, guess, self.entry.move) else None

    def play_out(self, guess: str) -> int | None:
        """The total of this second guess followed by the entropy strategy, if the book lists it."""
        listed: dict[str, int] = _read(VALUES)["play_outs"].get(line_text(self.line), {})
        return listed.get(_lowest(self.renamings, guess))


def look_up(history: History) -> BookPosition | None:
    """Finds the position, unless a guess has left the book or the game is over."""
    line, renamings = tuple[Turn, ...](), _every_order()
    entry = _entry(line)
    for move, answer in history:
        if entry is None:
            return None
        wanted = entry.move if line else _opening_like(move)
        if not (renamings := _matching(renamings, move, wanted)):
            return None
        line = (*line, Turn(wanted, answer))
        entry = _entry(line)
    return entry and BookPosition(line, entry, renamings)


def line_text(line: History) -> str:
    return " ".join(f"{move}={answer}" for move, answer in line)


def second_guess_kind(opening: str, guess: str) -> str:
    """The guess under which `play_outs` lists this one, after one of `OPENINGS`."""
    return _lowest(_matching(_every_order(), opening, opening), guess)


def record_tree() -> Node:
    tree: Node = _read(STRATEGY)["tree"]
    return tree


def record_entry(line: History) -> RecordEntry | None:
    """Adds up the record strategy from the end of a line, if the line is part of it."""
    node: Node | None = record_tree()
    for move, answer in line:
        node = node["next"].get(answer) if node and node["move"] == move else None
    if node is None:
        return None
    lengths = list(_game_lengths(node, tuple(line), 1))
    return RecordEntry(node["move"], sum(lengths), max(lengths))


def _game_lengths(node: Node, line: tuple[Turn, ...], length: int) -> Iterator[int]:
    if not node["next"] or BOARD.fits(node["move"], line):
        yield length
    for answer, reply in node["next"].items():
        yield from _game_lengths(reply, (*line, Turn(node["move"], answer)), length + 1)


def _entry(line: History) -> RecordEntry | None:
    stored = _read(VALUES)["positions"].get(line_text(line))
    return RecordEntry(*stored) if stored else record_entry(line)


@cache
def _opening_entry(opening: str) -> RecordEntry:
    positions = _read(VALUES)["positions"].items()
    after = [
        RecordEntry(*one) for line, one in positions if line.startswith(opening) and " " not in line
    ]
    total = BOARD.secret_count + sum(entry.total for entry in after)
    return RecordEntry(opening, total, 1 + max(entry.worst for entry in after))


def _opening_like(guess: str) -> str:
    repeats = sorted(map(guess.count, guess))
    return next(one for one in OPENINGS if sorted(map(one.count, one)) == repeats)


def _every_order() -> list[_Renaming]:
    return [_Renaming(places, {}) for places in permutations(range(BOARD.pegs))]


def _matching(renamings: Sequence[_Renaming], guess: str, wanted: str) -> list[_Renaming]:
    return [found for renaming in renamings if (found := renaming.matching(guess, wanted))]


def _lowest(renamings: Sequence[_Renaming], guess: str) -> str:
    return min(renaming.to_book(guess) for renaming in renamings)


def _renamed(pegs: Sequence[str], known: dict[str, str]) -> str:
    """A colour that has no name yet takes the lowest that is free."""
    new = dict.fromkeys(colour for colour in pegs if colour not in known)
    free = (name for name in BOARD.symbols if name not in known.values())
    names = known | dict(zip(new, free, strict=False))
    return "".join(names[colour] for colour in pegs)


@cache
def _read(path: Path) -> dict[str, Any]:
    content: dict[str, Any] = json.loads(gzip.decompress(path.read_bytes()))
    return content
