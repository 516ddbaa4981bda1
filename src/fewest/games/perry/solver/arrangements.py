"""These kernels list the layouts, the guesses and the answers of a packed position.

A *position* is one 64-bit word. A cell's *options* are the kinds it may still hold, as a 4-bit
set. Nibble `options − 1` counts the open cells with those options, and the top byte holds the
tiles left of each kind, two bits each. Cells with all four options are the remainder.

An *arrangement* (a layout or a guess) has a nibble for each open cell, in the order of `cells_of`,
with the bit of its kind set. So `layout & guess` marks the hits. A *retry* gives a cell a kind
that it cannot hold; as that finds nothing, it may also be written as an empty nibble.
"""

from itertools import permutations

import numpy as np

from fewest.games.perry.kinds import ANY_KIND
from fewest.kernels import Ints, inner_kernel, kernel
from fewest.kernels.bits import count_bits, lowest_bit

TILES_AT = 56
EACH_CELL = 0x111111111111
# Fewest options first, so that a partial arrangement meets its dead ends early.
CELL_ORDER = np.array(sorted(range(1, 16), key=int.bit_count))

# What `arrange` can list. These are NumPy integers because Numba compiles a kernel afresh for
# each plain integer constant that another kernel passes to it.
# Fresh guesses have no retry. Eager ones retry only in cells that no retried tile could suit.
LAYOUTS, FRESH_GUESSES, EAGER_GUESSES, ALL_GUESSES = np.arange(4, dtype=np.int64)


def _relabelled_nibbles() -> Ints:
    """Tabulate what each nibble adds to a relabelled position, by nibble, value and relabelling."""
    table = np.zeros((16, 16, 24), np.uint64)
    values = np.arange(16, dtype=np.uint64)
    for column, label in enumerate(permutations(range(4))):
        for options in range(1, ANY_KIND):
            renamed = sum(1 << label[kind] for kind in range(4) if options >> kind & 1)
            table[options - 1, :, column] = values << 4 * (renamed - 1)
        for kind in range(4):
            tiles = values >> 2 * (kind % 2) & 3
            table[14 + kind // 2, :, column] += tiles << TILES_AT + 2 * label[kind]
    return table.view(np.int64).ravel()


RELABELLED = _relabelled_nibbles()


@inner_kernel
def canonical(position: int) -> int:
    """Return the least of the 24 positions that differ from this one in the names of the kinds."""
    least = position
    for relabelling in range(24):
        word = 0
        for nibble in range(16):
            word += RELABELLED[(nibble * 16 + (position >> 4 * nibble & 15)) * 24 + relabelling]
        least = min(least, word)
    return least


@inner_kernel
def any_bit(cells: int) -> int:
    """Return a 1 in each nibble that is not empty."""
    return (cells | cells >> 1 | cells >> 2 | cells >> 3) & EACH_CELL


@inner_kernel
def one_cell(options: int) -> int:
    """Return what a cell with these options adds to a position."""
    return 0 if options == ANY_KIND else 1 << 4 * (options - 1)


@inner_kernel
def cells_of(position: int) -> tuple[int, int]:
    """Return the open cells' options, a nibble each, and the number of those cells."""
    count = 0
    for kind in range(4):
        count += position >> TILES_AT + 2 * kind & 3
    cells = listed = 0
    for i in range(15):
        options = CELL_ORDER[i]
        alike = count - listed if options == ANY_KIND else position >> 4 * (options - 1) & 15
        for _ in range(alike):
            cells |= options << 4 * listed
            listed += 1
    return cells, count


@kernel
def arrange(position: int, which: np.int64) -> Ints:
    """List the layouts, or one of the three sets of guesses, building them a cell at a time.

    In a guess, neighbours with the same options get their kinds in rising order only.
    """
    cells, count = cells_of(position)
    # While building, bits 48 to 59 hold a bit for each unused tile (of kind `bit % 4`), and the
    # top nibble holds the kinds that would suit a cell left empty, which must all be used up.
    partial = np.empty(1, np.int64)
    partial[0] = 0
    for kind in range(4):
        partial[0] |= (0x111 & (1 << 4 * (position >> TILES_AT + 2 * kind & 3)) - 1) << 48 + kind
    size = 1
    for cell in range(count):
        options = cells >> 4 * cell & 15
        follows_alike = which != LAYOUTS and cell > 0 and cells >> 4 * (cell - 1) & 15 == options
        longer = np.empty(size * 5, np.int64)
        made = 0
        for i in range(size):
            word = partial[i]
            choices = ANY_KIND if which == ALL_GUESSES else options
            if follows_alike:
                # Negating a single bit gives it and all above; an empty nibble gives nothing.
                choices &= -(word >> 4 * (cell - 1) & 15)
            owed = (word >> 60 & 15) * 0x111 << 48
            while choices:
                kind = lowest_bit(choices)
                choices &= choices - 1
                tiles = word & 0x111 << 48 + kind
                placed = word ^ tiles & -tiles | 1 << 4 * cell + kind
                longer[made] = placed
                made += (tiles != 0) & (count_bits(placed & owed) < count - cell)
            owed |= options * 0x111 << 48
            if which == EAGER_GUESSES and count_bits(word & owed) < count - cell:
                longer[made] = word | options << 60
                made += 1
        partial, size = longer, made
    arrangements = np.empty(size, np.int64)
    for i in range(size):
        arrangements[i] = partial[i] & 15 * EACH_CELL
    return arrangements


@inner_kernel
def is_idle(cells: int, guess: int) -> bool:
    """Tell whether one retry of the guess holds a tile that another retry's cell could hold."""
    retried = 15 * any_bit(guess & ~cells)
    spare, wanted = guess & retried, cells & retried
    idle = False
    for kind in range(4):
        idle |= (spare & EACH_CELL << kind != 0) & (wanted & EACH_CELL << kind != 0)
    return idle


@inner_kernel
def tests_of(cells: int, guess: int) -> int:
    """Return the (cell, kind) pairs that a guess tests, as bits. Its retries must be empty.

    Among cells with the same options, a kind's first copy is noted at the first cell, and so on.
    """
    tests = first_alike = 0
    for at in range(0, 48, 4):
        if cells >> at & 15 != cells >> first_alike & 15:
            first_alike = at
        test = (guess >> at & 15) << first_alike
        while tests & test:
            test <<= 4
        tests |= test
    return tests


@inner_kernel
def tightened(position: int) -> int:
    """Remove the options that no layout uses. Returns 0 if the position has no layout.

    By Hall's theorem a layout exists unless some kinds have fewer tiles than the cells confined
    to them. Where they have exactly as many, no other cell can hold those kinds.
    """
    cells, _ = cells_of(position)
    occupied, tight = any_bit(cells), cells
    for kinds in range(1, ANY_KIND):
        unconfined = any_bit(cells & (ANY_KIND - kinds) * EACH_CELL)
        spare = -count_bits(occupied ^ unconfined)
        for kind in range(4):
            spare += (kinds >> kind & 1) * (position >> TILES_AT + 2 * kind & 3)
        if spare < 0:
            return 0
        if spare == 0:
            tight &= ~(unconfined * kinds)
    position = position >> TILES_AT << TILES_AT
    while tight:
        position += one_cell(tight & 15)
        tight >>= 4
    return position


@inner_kernel
def answers(position: int, guess: int, hit_weight: int) -> tuple[Ints, Ints, int]:
    """Return the positions that a guess can lead to, their weights, and how many there are.

    The guess's retries must be empty. For cells with the same options and kind, only the number of
    hits matters, so a weight is the number of answers that lead to the position, times `hit_weight`
    for each hit. Some of the positions may have no layout.
    """
    cells, count = cells_of(position)
    after, weights = np.empty(1 << count, np.int64), np.empty(1 << count, np.int64)
    after[0], weights[0], size = position, 1, 1
    while cells:
        options, tile, alike = cells & 15, guess & 15, 0
        while cells & 15 == options and guess & 15 == tile:
            cells, guess, alike = cells >> 4, guess >> 4, alike + 1
        if tile == 0:
            continue
        on_hit = -(1 << TILES_AT + 2 * lowest_bit(tile))
        on_miss = one_cell(options ^ tile) if options != tile else 0
        made = size
        for i in range(size):
            word, weight = after[i] - alike * one_cell(options), weights[i]
            for hits in range(alike):
                if options != tile:
                    after[made] = word + hits * on_hit + (alike - hits) * on_miss
                    weights[made] = weight
                    made += 1
                weight = weight * hit_weight * (alike - hits) // (hits + 1)
            after[i], weights[i] = word + alike * on_hit, weight
        size = made
    return after, weights, size
