"""How this solver's kernels get at memory, and call each other.

A kernel takes one `Struct`, whose arrays it sees as bare pointers. Numba's own arrays would bring
reference counts and index checks into the search, and several times the code to compile.

This file and lanes.py are the only ones that reach into Numba's compiler: look here first if a new
release of Numba breaks the engine.
"""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakSet

import numba.extending
import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from fewest.games.compiled import F, read_source

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]

# Numba's extension interface is untyped.
extending: Any = numba.extending
types: Any = numba.types
_core: Any = numba.core

NUMBA_TYPES: dict[Any, Any] = {
    int: types.int64,
    None: types.none,
    Bytes: types.CPointer(types.uint8),
    Ints: types.CPointer(types.int64),
}
CACHE_LINE = 64

# Numba recompiles a cached kernel when its own file changes, but not when a file that it calls
# into does. With this digest in the name of its argument's type, any change is noticed.
SOURCES = hashlib.sha256(
    b"".join(read_source(path) for path in sorted(Path(__file__).parent.glob("*.py")))
).hexdigest()[:12]


class StructType(types.Type):  # type: ignore[misc]
    def __init__(self, name: str, members: dict[str, Any]) -> None:
        self.members = members
        super().__init__(f"{name}_{SOURCES}")


@dataclass(frozen=True)
class Struct:
    """Subclasses are frozen dataclasses whose fields are `int`, `Bytes` or `Ints`."""

    _numba_type_: ClassVar[StructType]

    def __init_subclass__(cls) -> None:
        members = {name: NUMBA_TYPES[kind] for name, kind in cls.__annotations__.items()}
        cls._numba_type_ = NUMBA_TYPES[cls] = StructType(cls.__name__, members)

    def __post_init__(self) -> None:
        words = np.array([_word(getattr(self, f.name), f.type) for f in fields(self)], np.int64)
        vars(self).update(_words=words, _address=words.ctypes.data)


def _word(value: Any, kind: Any) -> int:
    if kind is int:
        return int(value)
    if value.dtype != (np.uint8 if kind == Bytes else np.int64) or not value.flags.c_contiguous:
        raise TypeError(f"A kernel cannot read a scattered or {value.dtype} array as {kind}.")
    return int(value.ctypes.data)


def aligned(size: int, allocate: Callable[..., Bytes] = np.zeros) -> Bytes:
    """Bytes that start on a cache line, so that no vector load straddles two."""
    room = allocate(size + CACHE_LINE, np.uint8)
    skip = -room.ctypes.data % CACHE_LINE
    return room[skip : skip + size]


def helper(function: F) -> F:
    """Make a function callable from kernels. From Python it is still the plain function.

    It is compiled for the types that it declares, straight into the kernel that needs it. So
    helpers may call each other in a circle, and LLVM optimises each once, not once for each caller.
    """
    name = f"{function.__name__}_{SOURCES}"
    built_into: WeakSet[Any] = WeakSet()

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        shape = (signature.return_type, signature.args)
        kind = context.call_conv.get_function_type(*shape)
        if context.active_code_library not in built_into:
            built_into.add(context.active_code_library)
            entrance = ir.Function(context.create_module(name), kind, name)
            _build(context, function, signature, entrance)
        callee = _core.cgutils.get_or_insert_function(builder.module, kind, name)
        # Helpers never raise, so the status is dropped.
        return context.call_conv.call_function(builder, callee, *shape, arguments)[1]

    return primitive(function, generate)


def _build(context: Any, function: Any, signature: Any, entrance: Any) -> None:
    """Compile the function, and reach it through `entrance`, whose name is known beforehand."""
    flags = _core.compiler.Flags()
    flags.error_model = "numpy"
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.no_rewrites = True
    library = context.active_code_library
    with _typing_remembered():
        built = _core.compiler.compile_internal(
            context.typing_context,
            context,
            library,
            function,
            signature.args,
            signature.return_type,
            flags,
            {},
        )
    # The loops are vectorised by hand. Unrolling them too would only lengthen the first run.
    library.get_function(built.fndesc.mangled_name).add_function_attribute("optsize")
    body = ir.Function(entrance.module, entrance.ftype, built.fndesc.mangled_name)
    entrance.linkage = "weak_odr"
    builder = ir.IRBuilder(entrance.append_basic_block())
    builder.ret(builder.call(body, entrance.args))
    library.add_ir_module(entrance.module)


_typed_calls: dict[Any, Any] = {}


@contextmanager
def _typing_remembered() -> Iterator[None]:
    """Numba tries every overload afresh for each `+`, which is a fifth of the time to compile.

    It compiles under one lock, so nothing else is typed while the method is swapped.
    """
    resolve = types.BaseFunction.get_call_type
    plain = (types.Integer, types.Boolean, types.CPointer)

    def remembering(function: Any, context: Any, arguments: Any, keywords: Any) -> Any:
        if keywords or not all(isinstance(argument, plain) for argument in arguments):
            return resolve(function, context, arguments, keywords)
        call = (function, tuple(map(types.unliteral, arguments)))
        if call not in _typed_calls:
            _typed_calls[call] = resolve(function, context, call[1], keywords)
        return _typed_calls[call]

    types.BaseFunction.get_call_type = remembering
    try:
        yield
    finally:
        types.BaseFunction.get_call_type = resolve


def primitive(function: F, generate: Callable[..., Any]) -> F:
    """Tell Numba that a call of `function` has the types it declares, and `generate` builds it."""
    *parameters, result = (NUMBA_TYPES[kind] for kind in function.__annotations__.values())
    signature = result(*parameters)
    template = type(
        "Call", (_core.typing.templates.ConcreteTemplate,), {"key": function, "cases": [signature]}
    )
    _core.typing.templates.infer_global(function, types.Function(template))
    extending.lower_builtin(function, *signature.args)(generate)
    return function


class _Members(_core.typing.templates.AttributeTemplate):  # type: ignore[misc]
    key = StructType

    def generic_resolve(self, struct: StructType, name: str) -> Any:
        return struct.members.get(name)


def _read_member(context: Any, builder: Any, struct: StructType, words: Any, name: str) -> Any:
    slot = builder.gep(words, [ir.IntType(64)(list(struct.members).index(name))])
    value = builder.load(
        builder.bitcast(slot, context.get_value_type(struct.members[name]).as_pointer())
    )
    value.set_metadata("invariant.load", builder.module.add_metadata([]))
    return value


def _unbox(_struct: StructType, instance: Any, unboxing: Any) -> Any:
    number = unboxing.pyapi.object_getattr_string(instance, "_address")
    address = unboxing.pyapi.long_as_voidptr(number)
    unboxing.pyapi.decref(number)
    return extending.NativeValue(unboxing.builder.bitcast(address, ir.IntType(64).as_pointer()))


class _StructModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, struct: StructType) -> None:
        super().__init__(manager, struct, ir.IntType(64).as_pointer())


extending.register_model(StructType)(_StructModel)
extending.infer_getattr(_Members)
extending.lower_getattr_generic(StructType)(_read_member)
extending.unbox(StructType)(_unbox)
