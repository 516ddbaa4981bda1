"""The choice between the compiled solvers and those in plain Python."""

from functools import cache
from importlib import import_module
from typing import Literal

from fewest.core.messages import tr
from fewest.core.refusals import Refusal

Engine = Literal["auto", "plain", "compiled"]
"""With `auto` a game takes whichever is quicker for the board, among those that can run here."""

ENGINES: dict[str, Engine] = {"auto": "auto", "plain": "plain", "compiled": "compiled"}


@cache
def can_compile() -> bool:
    """Whether NumPy and Numba can be imported. The first call imports them, which is slow."""
    try:
        import_module("numba")
    except (ImportError, OSError):  # llvmlite raises OSError if its library does not load.
        return False
    return True


def uses_compiled(engine: Engine, *, is_plain_quicker: bool = False) -> bool:
    """Whether a compiled solver is to do the work. Asking for one that cannot run is refused."""
    if engine == "plain" or (engine == "auto" and is_plain_quicker):
        return False
    if engine == "compiled" and not can_compile():
        raise Refusal(
            tr(
                "The compiled engine needs NumPy and Numba, which cannot be imported here. "
                "Install fewest[compiled], or use the plain engine."
            )
        )
    return can_compile()
