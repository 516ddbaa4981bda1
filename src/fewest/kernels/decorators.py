"""The decorators that mark a function for compilation."""

from pathlib import Path

from fewest.kernels.cache import source_digest
from fewest.kernels.numba_internals import F, declare_helper, jit


def kernel(function: F) -> F:
    """Compile the function on its first call, to run without the interpreter lock.

    The machine code is cached beside the source, or else in the user's cache folder. If neither
    can be written, each process compiles for itself.
    """
    return _compile(function, callable_from_python=True)


def inner_kernel(function: F) -> F:
    """Mark a kernel that only other kernels call, which makes it quicker to compile."""
    return _compile(function, callable_from_python=False)


def helper(function: F) -> F:
    """Make a function callable from kernels. From Python it is still the plain function.

    It is compiled for the types that it declares, straight into the kernel that needs it. So
    helpers may call each other in a circle, and LLVM optimises each once, not once for each caller.
    A helper must not raise.
    """
    declare_helper(function)
    return function


def _compile(function: F, callable_from_python: bool) -> F:
    # Numba notices a change to the kernel's own file, but not to what the kernel calls. It names
    # cache files after the function, so with the digest in that name stale code is never loaded.
    folder = Path(function.__code__.co_filename).parent
    function.__qualname__ += "_" + source_digest(folder)
    return jit(function, folder, callable_from_python)
