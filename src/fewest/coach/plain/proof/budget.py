"""Divides the cap on memory among the processes of a proof."""

from typing import NamedTuple

from fewest.core.cores import usable_cores
from fewest.core.messages import tr
from fewest.core.refusals import Refusal

USUAL_MB = 4096

_MB = 1 << 20
_LEAST_MEMO, _MOST_MEMO = 1 * _MB, 256 * _MB
_INTERPRETER = 32 * _MB


class Budget(NamedTuple):
    processes: int
    memo_bytes: int
    """For each process, besides its table."""


def table_bytes(secrets: int, moves: int, answers: int) -> int:
    """The most that the table of a position takes, even while it is being built."""
    # Each pair of a secret and a move has three bytes, and a bit for each answer in two tables.
    return secrets * moves * (3 * 15 + 4 * (answers + 2)) // 15 + moves * (40 * answers + 1000)


def divide(table: int, table_mb: int | None, threads: int | None) -> Budget:
    """Takes as many processes as have a core and room for the largest table."""
    cap, least = (table_mb or USUAL_MB) * _MB, table + _LEAST_MEMO
    if cap < least:
        raise Refusal(
            tr(
                "This proof needs a table_mb of at least {needed}, not {given}.",
                needed=str(-(-least // _MB)),
                given=str(cap // _MB),
            )
        )
    cores = usable_cores()
    processes = min(threads or cores, cores, cap // (least + _INTERPRETER))
    if processes <= 1:
        return Budget(1, min(cap - table, _MOST_MEMO))
    return Budget(processes, min(cap // processes - table - _INTERPRETER, _MOST_MEMO))
