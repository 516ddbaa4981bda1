"""Passes many numbers and arrays to a kernel as one argument.

The kernel sees a struct's arrays as bare pointers. Numba's own arrays would bring reference counts
and index checks into the search, and several times as much code to compile.
"""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from fewest.kernels.arrays import Bytes
from fewest.kernels.numba_internals import declare_struct


@dataclass(frozen=True)
class Struct:
    """Subclasses are frozen dataclasses whose fields are `int`, `Bytes` or `Ints`."""

    def __init_subclass__(cls) -> None:
        declare_struct(cls)

    def __post_init__(self) -> None:
        words = np.array([_word(getattr(self, f.name), f.type) for f in fields(self)], np.int64)
        vars(self).update(_words=words, _address=words.ctypes.data)


def _word(value: Any, kind: Any) -> int:
    if kind is int:
        return int(value)
    if value.dtype != (np.uint8 if kind == Bytes else np.int64) or not value.flags.c_contiguous:
        raise TypeError(f"A kernel cannot read a scattered or {value.dtype} array as {kind}.")
    return int(value.ctypes.data)
