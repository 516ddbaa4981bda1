"""Arithmetic on 128 bytes at once, for kernels. Each byte of a vector is called a lane.

LLVM turns each operation into the widest instructions that the processor has: two with AVX-512,
four with AVX2, eight with NEON. Nothing is left to its loop vectoriser.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir

from fewest.kernels.arrays import Bytes, Ints
from fewest.kernels.numba_internals import LLVM_VECTOR, intrinsic
from fewest.kernels.numba_internals import Vector as Vector

WIDTH: int = LLVM_VECTOR.count
FULL = 255

_BYTE, _INDEX, _WORD = ir.IntType(8), ir.IntType(32), ir.IntType(64)


def padded(count: int) -> int:
    """Round a count up to a whole number of vectors."""
    return -(-count // WIDTH) * WIDTH


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    known = builder.module.globals.get(name)
    return builder.call(known or ir.Function(builder.module, kind, name), arguments)


def _lanewise(name: str) -> Callable[..., Any]:
    return lambda builder, *lanes: _call(builder, f"llvm.{name}.v{WIDTH}i8", LLVM_VECTOR, *lanes)


def _across(name: str) -> Callable[..., Any]:
    full_name = f"llvm.vector.reduce.{name}.v{WIDTH}i8"
    return lambda builder, lanes: builder.zext(_call(builder, full_name, _BYTE, lanes), _WORD)


def _address(builder: Any, memory: Any, at: Any, kind: Any = LLVM_VECTOR) -> Any:
    return builder.bitcast(builder.gep(memory, [at]), kind.as_pointer())


def _splat(builder: Any, number: Any, kind: Any = LLVM_VECTOR) -> Any:
    one = builder.insert_element(kind(None), builder.trunc(number, _BYTE), _INDEX(0))
    return builder.shuffle_vector(one, one, ir.VectorType(_INDEX, kind.count)(None))


def _count_if(test: str) -> Callable[..., Any]:
    def build(builder: Any, counts: Any, left: Any, right: Any) -> Any:
        holds = builder.icmp_unsigned(test, left, right)
        return builder.sub(counts, builder.sext(holds, LLVM_VECTOR))

    return build


def _one_hot(builder: Any, bit: Any) -> Any:
    fits = builder.icmp_unsigned("<", bit, _splat(builder, _WORD(8)))
    return builder.select(fits, builder.shl(_splat(builder, _WORD(1)), bit), LLVM_VECTOR(None))


def _count_bit(builder: Any, counts: Any, lanes: Any, bit: Any) -> Any:
    masked = builder.and_(lanes, _splat(builder, builder.shl(_WORD(1), bit)))
    is_set = builder.icmp_unsigned("!=", masked, LLVM_VECTOR(None))
    more = _lanewise("uadd.sat")(builder, counts, _splat(builder, _WORD(1)))
    return builder.select(is_set, more, counts)


def _at_most(builder: Any, memory: Any, at: Any, bound: Any) -> Any:
    half = ir.VectorType(_BYTE, 64)
    values = builder.load(_address(builder, memory, at, half), align=1)
    return builder.bitcast(builder.icmp_unsigned("<=", values, _splat(builder, bound, half)), _WORD)


def _prefetch(builder: Any, memory: Any, at: Any) -> Any:
    address = _address(builder, memory, at, _BYTE)
    return _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, *map(_INDEX, (0, 3, 1)))


load = intrinsic(lambda b, memory, at: b.load(_address(b, memory, at), align=1), Vector, Bytes, int)
store = intrinsic(
    lambda b, memory, at, lanes: b.store(lanes, _address(b, memory, at), align=1),
    None, Bytes, int, Vector,
)  # fmt: skip
splat = intrinsic(_splat, Vector, int)
union = intrinsic(ir.IRBuilder.or_, Vector, Vector, Vector)
add = intrinsic(ir.IRBuilder.add, Vector, Vector, Vector)
times = intrinsic(ir.IRBuilder.mul, Vector, Vector, Vector)
halve = intrinsic(lambda b, lanes: b.lshr(lanes, _splat(b, _WORD(1))), Vector, Vector)
larger = intrinsic(_lanewise("umax"), Vector, Vector, Vector)
smaller = intrinsic(_lanewise("umin"), Vector, Vector, Vector)
bits_set = intrinsic(_lanewise("ctpop"), Vector, Vector)
highest = intrinsic(_across("umax"), int, Vector)
lowest = intrinsic(_across("umin"), int, Vector)

# `add` wraps round, but this sum stops at 255, and this difference at 0.
add_capped = intrinsic(_lanewise("uadd.sat"), Vector, Vector, Vector)
excess = intrinsic(_lanewise("usub.sat"), Vector, Vector, Vector)

# Given (counts, a, b), these add one to each lane where a == b, or where a > b.
count_equal = intrinsic(_count_if("=="), Vector, Vector, Vector, Vector)
count_greater = intrinsic(_count_if(">"), Vector, Vector, Vector, Vector)

# Given (counts, lanes, bit), this adds one, up to 255, to each lane that has the bit set.
count_bit = intrinsic(_count_bit, Vector, Vector, Vector, int)

# Given (lanes, a, b), this puts 255 in each lane where a > b, and keeps the others.
fill_greater = intrinsic(
    lambda b, lanes, *pair: b.or_(lanes, b.sext(b.icmp_unsigned(">", *pair), LLVM_VECTOR)),
    Vector, Vector, Vector, Vector,
)  # fmt: skip

# This turns each lane's value into 1 << value, or into 0 if the value is 8 or more.
one_hot = intrinsic(_one_hot, Vector, Vector)

# Given (memory, at, bound), this sets a bit for each of the next 64 bytes that is within the bound.
at_most = intrinsic(_at_most, int, Bytes, int, int)

# Given (memory, at), these start to fetch that cache line. An address out of range is harmless.
prefetch_word = intrinsic(_prefetch, None, Ints, int)
prefetch_byte = intrinsic(_prefetch, None, Bytes, int)
