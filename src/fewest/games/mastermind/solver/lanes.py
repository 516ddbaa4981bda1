"""Arithmetic on 128 bytes at once, for kernels: one lane for each of 128 guesses.

LLVM turns each operation into the widest instructions that the processor has: two with AVX-512,
four with AVX2, eight with NEON. Nothing is left to its loop vectoriser.
"""

from collections.abc import Callable
from typing import Any, NewType

from llvmlite import ir

from fewest.games.mastermind.solver.native import (
    NUMBA_TYPES,
    Bytes,
    Ints,
    extending,
    primitive,
    types,
)

WIDTH = 128
FULL = 255
Lanes = NewType("Lanes", object)

_BYTE, _INDEX, _WORD = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_BYTE, WIDTH)


class LanesType(types.Type):  # type: ignore[misc]
    pass


class _LanesModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: LanesType) -> None:
        super().__init__(manager, lanes, _VECTOR)


extending.register_model(LanesType)(_LanesModel)
NUMBA_TYPES[Lanes] = LanesType("Lanes")


def padded(count: int) -> int:
    return -(-count // WIDTH) * WIDTH


def _operation(build: Callable[..., Any], result: Any, *parameters: Any) -> Callable[..., Any]:
    """A function for kernels alone; `build` takes LLVM's instruction builder and the arguments."""

    def only_in_kernels(*_arguments: Any) -> Any:
        raise TypeError("Lanes exist only inside compiled kernels.")

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        value = build(builder, *arguments)
        return context.get_dummy_value() if result is None else value

    only_in_kernels.__annotations__ = {str(i): k for i, k in enumerate([*parameters, result])}
    return primitive(only_in_kernels, generate)


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    known = builder.module.globals.get(name)
    return builder.call(known or ir.Function(builder.module, kind, name), arguments)


def _lanewise(name: str) -> Callable[..., Any]:
    return lambda builder, *lanes: _call(builder, f"llvm.{name}.v{WIDTH}i8", _VECTOR, *lanes)


def _across(name: str) -> Callable[..., Any]:
    full_name = f"llvm.vector.reduce.{name}.v{WIDTH}i8"
    return lambda builder, lanes: builder.zext(_call(builder, full_name, _BYTE, lanes), _WORD)


def _address(builder: Any, memory: Any, at: Any, kind: Any = _VECTOR) -> Any:
    return builder.bitcast(builder.gep(memory, [at]), kind.as_pointer())


def _splat(builder: Any, number: Any, kind: Any = _VECTOR) -> Any:
    one = builder.insert_element(kind(None), builder.trunc(number, _BYTE), _INDEX(0))
    return builder.shuffle_vector(one, one, ir.VectorType(_INDEX, kind.count)(None))


def _count_if(test: str) -> Callable[..., Any]:
    def build(builder: Any, counts: Any, left: Any, right: Any) -> Any:
        holds = builder.icmp_unsigned(test, left, right)
        return builder.sub(counts, builder.sext(holds, _VECTOR))

    return build


def _one_hot(builder: Any, bit: Any) -> Any:
    fits = builder.icmp_unsigned("<", bit, _splat(builder, _WORD(8)))
    return builder.select(fits, builder.shl(_splat(builder, _WORD(1)), bit), _VECTOR(None))


def _count_bit(builder: Any, counts: Any, lanes: Any, bit: Any) -> Any:
    masked = builder.and_(lanes, _splat(builder, builder.shl(_WORD(1), bit)))
    is_set = builder.icmp_unsigned("!=", masked, _VECTOR(None))
    more = _lanewise("uadd.sat")(builder, counts, _splat(builder, _WORD(1)))
    return builder.select(is_set, more, counts)


def _at_most(builder: Any, memory: Any, at: Any, bound: Any) -> Any:
    half = ir.VectorType(_BYTE, 64)
    values = builder.load(_address(builder, memory, at, half), align=1)
    return builder.bitcast(builder.icmp_unsigned("<=", values, _splat(builder, bound, half)), _WORD)


def _prefetch(builder: Any, memory: Any, at: Any) -> Any:
    address = _address(builder, memory, at, _BYTE)
    return _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, *map(_INDEX, (0, 3, 1)))


load = _operation(lambda b, memory, at: b.load(_address(b, memory, at), align=1), Lanes, Bytes, int)
store = _operation(
    lambda b, memory, at, lanes: b.store(lanes, _address(b, memory, at), align=1),
    None, Bytes, int, Lanes,
)  # fmt: skip
splat = _operation(_splat, Lanes, int)
union = _operation(ir.IRBuilder.or_, Lanes, Lanes, Lanes)
add = _operation(ir.IRBuilder.add, Lanes, Lanes, Lanes)
times = _operation(ir.IRBuilder.mul, Lanes, Lanes, Lanes)
halve = _operation(lambda b, lanes: b.lshr(lanes, _splat(b, _WORD(1))), Lanes, Lanes)
larger = _operation(_lanewise("umax"), Lanes, Lanes, Lanes)
smaller = _operation(_lanewise("umin"), Lanes, Lanes, Lanes)
bits_set = _operation(_lanewise("ctpop"), Lanes, Lanes)
highest = _operation(_across("umax"), int, Lanes)
lowest = _operation(_across("umin"), int, Lanes)

# These two stop at 255 and at 0, where `add` wraps round.
add_capped = _operation(_lanewise("uadd.sat"), Lanes, Lanes, Lanes)
excess = _operation(_lanewise("usub.sat"), Lanes, Lanes, Lanes)

# (counts, a, b): one more in each lane where a == b, or where a > b.
count_equal = _operation(_count_if("=="), Lanes, Lanes, Lanes, Lanes)
count_greater = _operation(_count_if(">"), Lanes, Lanes, Lanes, Lanes)

# (counts, lanes, bit): one more, up to 255, in each lane that has the bit set.
count_bit = _operation(_count_bit, Lanes, Lanes, Lanes, int)

# (lanes, a, b): 255 in each lane where a > b; the others stay.
fill_greater = _operation(
    lambda b, lanes, *pair: b.or_(lanes, b.sext(b.icmp_unsigned(">", *pair), _VECTOR)),
    Lanes, Lanes, Lanes, Lanes,
)  # fmt: skip

# 1 << bit in each lane, or 0 where the bit is 8 or more.
one_hot = _operation(_one_hot, Lanes, Lanes)
# (memory, at, bound): a bit for each of the next 64 bytes, set where it is at most the bound.
at_most = _operation(_at_most, int, Bytes, int, int)

# (memory, at): start to fetch that cache line. An address out of range is harmless.
prefetch_word = _operation(_prefetch, None, Ints, int)
prefetch_byte = _operation(_prefetch, None, Bytes, int)
