"""What a sort may ask of the things it sorts. Plain integers offer all of it."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar


class Comparable(Protocol):
    """A key that offers only `<`, which is all that a comparison sort may use."""

    def __lt__(self, other: Any, /) -> bool: ...


class Number(Protocol):
    """A key of 0 or more, which can serve as an index or be taken apart into digits."""

    def __index__(self) -> int: ...
    def __floordiv__(self, divisor: int, /) -> int: ...
    def __rshift__(self, bits: int, /) -> int: ...


T = TypeVar("T", bound=Comparable)
N = TypeVar("N", bound=Number)

Sort = Callable[[list[Any]], None]
"""Puts a list in rising order. One that needs a second array gets it with `a.copy()`."""
