"""Measures a sort's extra memory and recursion, by looking at its call stack as it runs."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from types import CodeType, FrameType

from fewest.sorts.keys import Sort


@dataclass
class Footprint:
    """The peaks of one run. A call's few variables count as one unit, like one cell of a list."""

    cells: int = 0
    calls: int = 0
    nesting: int = 0
    """The most calls of any one function that were open together: above 1, it is recursive."""
    functions: list[CodeType] = field(default_factory=list)
    """Every function that ran, in order of its first call."""

    @property
    def extra(self) -> int:
        return self.cells + self.calls


def footprint(sort: Sort, keys: Sequence[int]) -> Footprint:
    """Sorts the keys, and counts the open calls and their lists whenever a call ends."""
    array, peak = list(keys), Footprint()
    stack: list[FrameType] = []

    def observe(frame: FrameType, event: str, _: object) -> None:
        # Older Pythons give a comprehension a frame, and the collector may run anyone's code.
        if frame.f_code.co_name.startswith("<") or _package(frame.f_globals) != home:
            return
        if event == "call":
            stack.append(frame)
            if frame.f_code not in peak.functions:
                peak.functions.append(frame.f_code)
        elif event == "return":
            held = {
                id(value): len(value)
                for call in stack
                for value in call.f_locals.values()
                if isinstance(value, list | dict | set) and value is not array
            }
            peak.cells = max(peak.cells, sum(held.values()))
            peak.calls = max(peak.calls, len(stack))
            peak.nesting = max(peak.nesting, sum(call.f_code is frame.f_code for call in stack))
            stack.pop()

    home = _package(sort.__globals__)
    previous = sys.getprofile()
    sys.setprofile(observe)
    try:
        sort(array)
    finally:
        sys.setprofile(previous)
    return peak


def _package(module_globals: dict[str, object]) -> object:
    return module_globals.get("__package__")
