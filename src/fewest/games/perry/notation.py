"""Layouts such as `1n1n1n2n/2n2n3n3n/3n4n4n4n` and marks such as `---P/-M-M/MP--`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from fewest.core.messages import any_of, tr, trn
from fewest.core.refusals import Illegal, Unreadable, quoted
from fewest.core.text import squeezed

KINDS = (1, 2, 3, 4)
COPIES = 3
CELLS = 12
ROW = 4
ORIENTATIONS = "nesw"
MASTER, PERRY, NOTHING = "M", "P", "-"

# Keyboards and word processors turn runs of hyphens into dashes.
_DASHES = str.maketrans({"—": "--", "–": "-", "−": "-", ".": "-", "_": "-", "/": ""})


class Tile(NamedTuple):
    kind: int
    orientation: str

    def __str__(self) -> str:
        return f"{self.kind}{self.orientation}"


def write(cells: Iterable[object]) -> str:
    """Writes twelve tiles or twelve marks in standard notation, with a slash between rows."""
    texts = [str(cell) for cell in cells]
    return "/".join("".join(texts[start : start + ROW]) for start in range(0, CELLS, ROW))


def tiles(layout: str) -> tuple[Tile, ...]:
    """The tiles of a layout that is already in standard notation."""
    flat = layout.replace("/", "")
    return tuple(Tile(int(kind), turn) for kind, turn in zip(flat[::2], flat[1::2], strict=True))


def marks(answer: str) -> str:
    """The marks of an answer in standard notation, with one character for each cell."""
    return answer.replace("/", "")


def read_layout(text: str, orientations: int) -> str:
    parts = re.findall(r"(.)(\D?)", squeezed(text).replace("/", ""))
    layout = [
        _read_tile(cell, kind, turn, ORIENTATIONS[:orientations])
        for cell, (kind, turn) in enumerate(parts, 1)
    ]
    if len(layout) != CELLS:
        raise Unreadable(
            tr(
                "A layout has 12 tiles, as in {example}; that was {given}.",
                example="1n1n1n2n/2n2n3n3n/3n4n4n4n",
                given=len(layout),
            )
        )
    for kind in KINDS:
        if (used := sum(tile.kind == kind for tile in layout)) > COPIES:
            raise Illegal(
                # Translators: {used} is at least 4.
                trn(
                    "The {count}-stroke tile is used {used} times; there are 3 of each.",
                    "The {count}-stroke tile is used {used} times; there are 3 of each.",
                    kind,
                    used=used,
                )
            )
    return write(layout)


def _read_tile(cell: int, kind: str, turn: str, allowed: str) -> Tile:
    if kind not in "1234":
        raise Unreadable(
            tr(
                "Cell {cell}: {text} is not a tile; use 1 to 4 strokes.",
                cell=cell,
                text=quoted(kind),
            )
        )
    if not turn and len(allowed) == 1:
        turn = allowed
    if not turn or turn not in allowed:
        raise Unreadable(
            tr(
                "Cell {cell}: {text} needs an orientation, {letters}.",
                cell=cell,
                text=quoted(kind + turn),
                letters=any_of(allowed),
            )
        )
    return Tile(int(kind), turn)


def read_marks(text: str) -> str:
    flat = squeezed(text).translate(_DASHES).upper()
    for mark in flat:
        if mark not in (MASTER, PERRY, NOTHING):
            raise Unreadable(
                tr("{text} is not a mark; use M, P or - for each cell.", text=quoted(mark))
            )
    if len(flat) != CELLS:
        raise Unreadable(
            trn(
                "An answer has 12 marks, as in ---P/-M-M/MP--; that was {count} mark.",
                "An answer has 12 marks, as in ---P/-M-M/MP--; that was {count} marks.",
                len(flat),
            )
        )
    return write(flat)
