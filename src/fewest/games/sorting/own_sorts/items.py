"""What a pupil's sort is given: items that hide their values, and can only be compared."""

from abc import ABC, abstractmethod
from math import inf
from numbers import Number
from threading import current_thread
from typing import Any, NoReturn, Self

from fewest.core.messages import tr
from fewest.games.sorting.notation import LETTERS
from fewest.games.sorting.own_sorts.watching import Fault, Watched

_OPERATORS = (
    *("add", "sub", "mul", "truediv", "floordiv", "mod", "divmod", "pow"),
    *("and", "or", "xor", "lshift", "rshift"),
)
_FUNCTIONS = ("neg", "pos", "abs", "invert", "round", "trunc", "floor", "ceil", "int", "float")


class Hider(Watched, ABC):
    """The thread in which one list is being sorted. It answers its items' comparisons."""

    @abstractmethod
    def is_less(self, x: "Item", y: "Item") -> bool: ...


def _running() -> Hider:
    if not isinstance(thread := current_thread(), Hider):
        raise RuntimeError("Items cannot be used in another thread.")
    return thread


def _refuse(reason: str) -> NoReturn:
    _running().stop(Fault(reason))


def _is_sentinel(value: object) -> bool:
    return isinstance(value, float) and value in (inf, -inf)


def _line() -> str:
    return str(_running().line())


class Item:
    """A column. Only a comparison that could tell something about the order is a question."""

    def __init__(self, column: int) -> None:
        self.column = column

    def __lt__(self, other: object) -> bool:
        return other is not self and self._is_below(other)

    def __le__(self, other: object) -> bool:
        return other is self or self._is_below(other)

    def __gt__(self, other: object) -> bool:
        return other is not self and not self._is_below(other)

    def __ge__(self, other: object) -> bool:
        return other is self or not self._is_below(other)

    def __eq__(self, other: object) -> bool:
        """All the values differ, so this is free, and so are `in`, `index` and `remove`."""
        if isinstance(other, Number) and not _is_sentinel(other):
            self._refuse_comparison(other)
        return other is self

    def __hash__(self) -> int:
        return self.column

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __repr__(self) -> str:
        return LETTERS[self.column]

    def __format__(self, _: str) -> str:
        return repr(self)

    def __index__(self) -> NoReturn:
        _refuse(
            tr(
                "uses an item as an index or a count at line {line}. The values are hidden, so "
                "items can only be compared. Did you mean its position in the list?",
                line=_line(),
            )
        )

    def _is_below(self, other: object) -> bool:
        if _is_sentinel(other):
            return other == inf
        if not isinstance(other, Item):
            self._refuse_comparison(other)
        return _running().is_less(self, other)

    def _refuse_comparison(self, other: object) -> NoReturn:
        _refuse(
            tr(
                "compares an item with {value} at line {line}. The values are hidden, so compare "
                "items with each other. As a sentinel, use float('inf') or float('-inf').",
                value=repr(other)[:40],
                line=_line(),
            )
        )


def _calculate(*_: Any) -> NoReturn:
    _refuse(
        tr(
            "does arithmetic on an item at line {line}. The values are hidden, so items can only "
            "be compared, as in a < b, and moved, as in a, b = b, a.",
            line=_line(),
        )
    )


for _name in (*_OPERATORS, *(f"r{name}" for name in _OPERATORS), *_FUNCTIONS):
    setattr(Item, f"__{_name}__", _calculate)
