"""What the compiled solvers share: the `kernel` decorator, and bit counting.

Importing this module imports Numba, so only a game's solver does it.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])

_njit: Any = numba.njit
_intrinsic: Any = intrinsic


def kernel(function: F) -> F:
    """Compile on first call, to run without the interpreter lock, and keep the result on disk.

    Numba caches beside the source or else in the user's cache folder. Where it can write to
    neither, each process compiles for itself.
    """
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    try:
        return cast(F, _njit(cache=True, **options)(function))
    except RuntimeError:
        return cast(F, _njit(**options)(function))


def _count_bits(_context: Any, _bits: Any) -> Any:
    def generate(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.int64), generate


def _lowest_bit(_context: Any, _bits: Any) -> Any:
    def generate(target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], target.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), generate


# Each is one machine instruction, and can be called only from a kernel.
count_bits: Callable[[int], int] = _intrinsic(_count_bits)
lowest_bit: Callable[[int], int] = _intrinsic(_lowest_bit)
