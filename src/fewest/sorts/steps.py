"""Counts a sort's comparisons, looks at keys and moves, by handing it items that report them."""

import inspect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, Literal

from fewest.sorts.keys import Sort

Kind = Literal["compare", "read", "digit", "bit", "move"]
Place = tuple[int, int]
"""A row (0 is the array, 1 the second array) and an index in it."""


@dataclass(frozen=True)
class Step:
    """One thing a sort did, and the line that did it. An item is known by its first position."""

    kind: Kind
    items: tuple[int, ...]
    to: Place | None
    which: int
    """A digit's place value, or a bit's number."""
    code: CodeType
    line: int


@dataclass
class SortTrace:
    """What a sort did to some keys. `order` gives the items' first positions, once sorted."""

    keys: tuple[int, ...]
    order: tuple[int, ...] = ()
    counts: Counter[Kind] = field(default_factory=Counter)
    script: list[Step] | None = None

    @property
    def comparisons(self) -> int:
        return self.counts["compare"]

    @property
    def looks(self) -> int:
        """How often the sort read a key's value, or one of its digits."""
        return self.counts["read"] + self.digit_looks

    @property
    def digit_looks(self) -> int:
        return self.counts["digit"] + self.counts["bit"]

    @property
    def moves(self) -> int:
        """How often the sort put an item somewhere new. A swap counts as two."""
        return self.counts["move"]

    @property
    def steps(self) -> int:
        return self.counts.total()


def watch(sort: Sort, keys: Sequence[int], *, script: bool = False) -> SortTrace:
    """Sorts the keys and counts the steps; with `script`, also keeps each step."""
    run = SortTrace(tuple(keys), script=[] if script else None)
    array = _Row(_Item(run, start) for start in range(len(keys)))
    sort(array)
    run.order = tuple(item.start for item in array)
    return run


class _Item:
    __slots__ = ("key", "place", "run", "start")

    def __init__(self, run: SortTrace, start: int) -> None:
        self.run, self.start, self.key = run, start, run.keys[start]
        self.place: Place | None = (0, start)

    def __lt__(self, other: "_Item") -> bool:
        self.report("compare", other)
        return self.key < other.key

    def __index__(self) -> int:
        self.report("read")
        return self.key

    def __floordiv__(self, divisor: int) -> int:
        self.report("digit", which=divisor)
        return self.key // divisor

    def __rshift__(self, bits: int) -> int:
        self.report("bit", which=bits)
        return self.key >> bits

    def report(self, kind: Kind, other: "_Item | None" = None, which: int = 0) -> None:
        self.run.counts[kind] += 1
        if self.run.script is None:
            return
        frame = inspect.currentframe()
        while frame and frame.f_globals is globals():
            frame = frame.f_back
        assert frame is not None
        items = (self.start, other.start) if other else (self.start,)
        to = self.place if kind == "move" else None
        self.run.script.append(Step(kind, items, to, which, frame.f_code, frame.f_lineno))


class _Row(list[Any]):
    number = 0

    def copy(self) -> "_Row":
        """A second array. It costs memory, not moves, so it starts empty."""
        second = _Row([None] * len(self))
        second.number = self.number + 1
        return second

    def __setitem__(self, index: Any, item: Any) -> None:
        place = (self.number, index)
        if item.place != place:
            displaced = self[index]
            if displaced is not None and displaced.place == place:
                displaced.place = None
            item.place = place
            item.report("move")
        super().__setitem__(index, item)
