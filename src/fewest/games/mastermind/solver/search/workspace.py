"""Holds everything that the search reads and writes, so that it never has to allocate."""

from dataclasses import dataclass

from fewest.kernels import Bytes, Ints, Struct

LEVELS = 32
"""The search can look this many guesses deep. It stops, and says so, rather than go further."""

SLOTS = 48
"""Each level has this many slots, one for each group of a guess. Eight pegs have 45 answers."""

UNLIMITED = 2 * LEVELS
"""This stands for the number of guesses allowed when there is no limit."""

IMPOSSIBLE = 1 << 24
"""This stands for the total of a set that cannot be solved within the guesses allowed."""

SMALL = 32
"""A set up to this size is searched in full even when the width is limited."""

# A slot's state says whether its bound comes from cheap means, comes from a scan, or is exact.
SIZED, SCANNED, EXACT = 0, 1, 2


@dataclass(frozen=True)
class SearchWorkspace(Struct):
    """One thread's memory for searching one table. Secrets and guesses go by their index in it."""

    pegs: int
    repeats: int
    win: int
    all_colours: int

    # The table, which threads share and never change.
    guesses: Ints
    guess_count: int
    stride: int
    planes: int
    bits: Bytes
    row_bytes: int
    answers: Bytes
    answers_stride: int
    guess_of: Ints
    colours: Ints
    hashes: Ints

    # Bounds and estimates by the size of a set; see bounds.py.
    sizes: int
    floors: Ints
    capacities: Ints
    estimates: Ints
    weights: Ints

    # The kind of search; see SearchMode.
    width: int
    any_plan: int
    salts: Ints

    # Shared by the threads of one job.
    memo: Ints
    memo_mask: int
    stop: Ints

    # One row for each level.
    members: Ints
    slack: Bytes
    queue: Ints
    reach: Ints
    absent: Ints
    chosen: Ints
    symmetries: Ints
    symmetries_stride: int

    # One entry for each group of the guess being tried at each level.
    start: Ints
    size: Ints
    bound: Ints
    state: Ints
    key: Ints
    check: Ints

    # The size of each group of the guess last counted.
    counts: Ints
