"""Bit operations that compile to one machine instruction. Only kernels can call them."""

from collections.abc import Callable

from llvmlite import ir

from fewest.kernels.numba_internals import intrinsic

count_bits: Callable[[int], int] = intrinsic(ir.IRBuilder.ctpop, int, int)
"""Returns how many bits of a number are set."""

lowest_bit: Callable[[int], int] = intrinsic(
    lambda builder, bits: builder.cttz(bits, ir.IntType(1)(0)), int, int
)
"""Returns the position of the lowest bit that is set."""
