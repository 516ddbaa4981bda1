"""Bounds the total of every guess on a set at once, 128 guesses an instruction.

A guess that splits n codes into k groups, besides w = 0 or 1 that it wins outright, costs at least
n + Σ (2m − 1) = 3n − (k + 2w), since a group of m has one code at most found by its next guess.
Call k + 2w the guess's gain, and the best gain on a set its reach. No subset has a greater reach,
so a group of m also costs at least 3m − reach: one more for each code beyond reach − 1.
"""

from fewest.games.mastermind.solver.search.workspace import IMPOSSIBLE, SearchWorkspace
from fewest.kernels import helper, simd
from fewest.kernels.bits import lowest_bit
from fewest.kernels.simd import FULL, WIDTH

BARRED = FULL
"""The slack of a guess that is not to be tried, or not again."""

_AHEAD = 512


@helper
def scan_gains(w: SearchWorkspace, slot: int, level: int, enough: int) -> None:
    """Store each guess's gain, the number of bits in the union of its answers, and the reach.

    It breaks off once a gain of `enough` turns up; then only the reach so far is of any use.
    """
    start = w.start[slot]
    end = start + w.size[slot]
    reach = simd.splat(0)
    for block in range(w.stride // WIDTH):
        gain = simd.splat(0)
        for plane in range(block * w.planes, (block + 1) * w.planes):
            seen = simd.splat(0)
            for index in range(start, end):
                at = w.members[index] * w.row_bytes + plane * WIDTH
                seen = simd.union(seen, simd.load(w.bits, at))
                simd.prefetch_byte(w.bits, at + _AHEAD)
                simd.prefetch_byte(w.bits, at + _AHEAD + 64)
            gain = simd.add(gain, simd.bits_set(seen))
        simd.store(w.slack, level * w.stride + block * WIDTH, gain)
        reach = simd.larger(reach, gain)
        if block & 1 and simd.highest(reach) >= enough:
            break
    w.reach[level] = simd.highest(reach)


@helper
def scan_slack(w: SearchWorkspace, slot: int, level: int, room: int, counted: int) -> int:
    """Turn gains into slack: how far each guess's bound is above 3n − reach. Returns the least.

    The groups of the first `counted` answers are counted, four at a time, and a guess with more
    than `room` codes in one is barred. Counts and sums stop at 255, which only weakens a bound.
    """
    start = w.start[slot]
    end = start + w.size[slot]
    roomy = simd.splat(w.reach[level] - 1)
    least = simd.splat(FULL)
    for block in range(w.stride // WIDTH):
        at = level * w.stride + block * WIDTH
        slack = simd.excess(simd.splat(w.reach[level]), simd.load(w.slack, at))
        largest = simd.splat(0)
        for answer in range(0, counted, 4):
            column = (block * w.planes + (answer >> 3)) * WIDTH
            bit = answer & 4
            a = b = c = d = simd.splat(0)
            for index in range(start, end):
                bits = simd.load(w.bits, w.members[index] * w.row_bytes + column)
                a = simd.count_bit(a, bits, bit)
                b = simd.count_bit(b, bits, bit + 1)
                c = simd.count_bit(c, bits, bit + 2)
                d = simd.count_bit(d, bits, bit + 3)
            slack = simd.add_capped(slack, simd.excess(a, roomy))
            slack = simd.add_capped(slack, simd.excess(b, roomy))
            slack = simd.add_capped(slack, simd.excess(c, roomy))
            slack = simd.add_capped(slack, simd.excess(d, roomy))
            largest = simd.larger(largest, simd.larger(simd.larger(a, b), simd.larger(c, d)))
        slack = simd.smaller(slack, simd.splat(BARRED - 1))
        slack = simd.fill_greater(slack, largest, simd.splat(room if room < FULL else FULL))
        simd.store(w.slack, at, slack)
        least = simd.smaller(least, slack)
    result = simd.lowest(least)
    return IMPOSSIBLE if result == BARRED else result


@helper
def gather(w: SearchWorkspace, level: int, most: int) -> int:
    """Queue the guesses with at most this much slack. Returns how many."""
    count = 0
    row = level * w.stride
    for word in range(w.stride // 64):
        found = simd.at_most(w.slack, row + 64 * word, most if most < BARRED else BARRED - 1)
        while found:
            guess = 64 * word + lowest_bit(found)
            found ^= 1 << lowest_bit(found)
            w.queue[row + count] = guess
            count += guess < w.guess_count
    return count
