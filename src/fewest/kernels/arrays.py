"""The two kinds of array that kernels work on."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]

_CACHE_LINE = 64


def aligned(size: int, allocate: Callable[..., Bytes] = np.zeros) -> Bytes:
    """Allocate bytes that start on a cache line, so that no vector load straddles two lines."""
    room = allocate(size + _CACHE_LINE, np.uint8)
    skip = -room.ctypes.data % _CACHE_LINE
    return room[skip : skip + size]
