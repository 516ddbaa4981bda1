"""The decorators that turn a function into a kernel."""

from pathlib import Path

from fewest.kernels.cache import source_digest
from fewest.kernels.numba_internals import F, jit


def kernel(function: F) -> F:
    """Compile the function on its first call, to run without the interpreter lock.

    The machine code is cached beside the source, or else in the user's cache folder. If neither
    can be written, each process compiles for itself.
    """
    return _compile(function, callable_from_python=True)


def inner_kernel(function: F) -> F:
    """Mark a kernel that only other kernels call, which makes it quicker to compile."""
    return _compile(function, callable_from_python=False)


def _compile(function: F, callable_from_python: bool) -> F:
    # Numba notices a change to the kernel's own file, but not to what the kernel calls. It names
    # cache files after the function, so with the digest in that name stale code is never loaded.
    folder = Path(function.__code__.co_filename).parent
    function.__qualname__ += "_" + source_digest(folder)
    return jit(function, folder, callable_from_python)
