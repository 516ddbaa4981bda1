"""What the compiled solvers share: the `kernel` decorator, and bit counting.

Importing this module imports Numba, so only a game's solver does it.
"""

import re
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic
from numpy.typing import NDArray

from fewest.games.kernel_cache import writable_cache

Words = NDArray[np.int64]

F = TypeVar("F", bound=Callable[..., Any])

_njit: Any = numba.njit
_intrinsic: Any = intrinsic


def read_source(path: Path) -> bytes:
    """A source file's content for a checksum, which is the same whatever its line endings are."""
    return path.read_text(encoding="utf-8").encode()


@cache
def _edition(folder: Path) -> str:
    """A checksum of this file and of those in the folder that hold kernels."""
    sources = [read_source(path) for path in sorted(folder.glob("*.py"))]
    with_kernels = [source for source in sources if re.search(rb"@(inner_)?kernel", source)]
    return f"{zlib.crc32(b''.join([read_source(Path(__file__)), *with_kernels])):08x}"


def kernel(function: F) -> F:
    """Compile on first call, to run without the interpreter lock, and keep the result on disk.

    Numba caches beside the source or else in the user's cache folder. Where it can write to
    neither, each process compiles for itself.
    """
    return _compiled(function, for_python=True)


def inner_kernel(function: F) -> F:
    """A kernel that only other kernels call, which makes it quicker to compile."""
    return _compiled(function, for_python=False)


def _compiled(function: F, for_python: bool) -> F:
    # Numba would notice a change to this kernel's file but not to a kernel that it calls. It names
    # cache files after the function, so with this suffix no release runs another's machine code.
    folder = Path(function.__code__.co_filename).parent
    function.__qualname__ += "_" + _edition(folder)
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    options["no_cpython_wrapper"] = not for_python
    try:
        with writable_cache(folder):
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
