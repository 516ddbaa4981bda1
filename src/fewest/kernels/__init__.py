"""The tools with which the solvers compile their inner loops, which are called kernels.

Importing this package loads Numba, which is slow, so only a game's solver does it.
"""

from fewest.kernels.arrays import Bytes, Ints, aligned
from fewest.kernels.numba_internals import helper, inner_kernel, kernel
from fewest.kernels.structs import Struct

__all__ = ["Bytes", "Ints", "Struct", "aligned", "helper", "inner_kernel", "kernel"]
