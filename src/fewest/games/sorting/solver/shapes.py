"""These kernels find the shape of a partial order, and count the total orders that fit it.

An order is held as `links`: `links[i]` is the set of items known to be below item i, and
`links[ABOVE + i]` the set known to be above it. Its *shape* is what remains when the items' names,
the direction of "bigger" and the items already in place are forgotten; none of those changes what
it costs to sort. A shape is packed in two words: items are numbered so that each follows all
those below it, and row i of the triangle that results takes i bits.
"""

from fewest.kernels import Ints, inner_kernel, kernel
from fewest.kernels.bits import count_bits, lowest_bit

MOST_ITEMS = 13
ABOVE = 16
LOW_ROWS = 11  # rows 0 to 10 take 55 bits of the low word; rows 11 and 12 take 23 of the high one
SIZE_AT = 55
HIGH_BITS = 23

# `scratch` is working space. After `shape_of`, `scratch[k]` is the item that was numbered k, and
# `scratch[REVERSED]` is 1 if the shape is the order upside down.
REVERSED = 15
_LINKS = 16
_COLOURS = 48
_REFINED = 64
_ROWS = 80
SCRATCH_WORDS = 96

_SETS = 1 << MOST_ITEMS
WAYS_WORDS = 4 * _SETS + 1


@inner_kernel
def _scramble(word: int) -> int:
    word = (word ^ word >> 23) * 0x2127599BF4325C37
    return word ^ word >> 31


@kernel
def unpack(low: int, high: int, links: Ints) -> int:
    """Write a shape's links, and return how many items it has."""
    size = low >> SIZE_AT & 15
    for i in range(size):
        links[ABOVE + i] = 0
    for i in range(size):
        if i == LOW_ROWS:
            low = high
        below = links[i] = low & (1 << i) - 1
        low >>= i
        for j in range(i):
            links[ABOVE + j] |= (below >> j & 1) << i
    return size


@kernel
def shape_of(links: Ints, size: int, smaller: int, bigger: int, scratch: Ints) -> tuple[int, int]:
    """Return the order's shape once `smaller` < `bigger` is added, unless they are equal.

    Items are coloured by what surrounds them and numbered by colour, and each one numbered
    recolours the rest, which breaks ties alike in like orders. The result always describes this
    very order, so a rare failure to give two like orders one name costs time but never truth.
    """
    lower = upper = 0
    if smaller != bigger:
        lower, upper = links[smaller] | 1 << smaller, links[ABOVE + bigger] | 1 << bigger
    unplaced = lean = 0
    for i in range(size):
        below = scratch[_LINKS + i] = links[i] | lower & -(upper >> i & 1)
        above = scratch[_LINKS + ABOVE + i] = links[ABOVE + i] | upper & -(lower >> i & 1)
        unplaced |= (count_bits(below | above) < size - 1) << i
    for i in range(size):
        keep = unplaced & -(unplaced >> i & 1)
        scratch[_LINKS + i] &= keep
        scratch[_LINKS + ABOVE + i] &= keep
        under, over = count_bits(scratch[_LINKS + i]), count_bits(scratch[_LINKS + ABOVE + i])
        lean += (_scramble(under * 16 + over) >> 8) - (_scramble(over * 16 + under) >> 8)
    down, up = (_LINKS + ABOVE, _LINKS) if lean < 0 else (_LINKS, _LINKS + ABOVE)
    scratch[REVERSED] = lean < 0

    for i in range(size):
        scratch[_COLOURS + i] = _scramble(
            count_bits(scratch[down + i]) * 16 + count_bits(scratch[up + i])
        )
        scratch[_ROWS + i] = 0
    for i in range(size):
        related, colour = scratch[down + i] | scratch[up + i], scratch[_COLOURS + i] * 3
        while related:
            colour += scratch[_COLOURS + lowest_bit(related)]
            related &= related - 1
        # The count below leads, so that numbering by colour puts each item after those below it.
        rank = count_bits(scratch[down + i]) << 56
        scratch[_REFINED + i] = rank | _scramble(colour) & 0xFFFFFFFFFFF0 | i

    count = count_bits(unplaced)
    low, high, shift = count << SIZE_AT, 0, 0
    for number in range(count):
        first = 1 << 62
        for i in range(size):
            first = min(first, scratch[_REFINED + i] | (~unplaced >> i & 1) << 62)
        item = scratch[number] = first & 15
        unplaced ^= 1 << item
        if number < LOW_ROWS:
            low |= scratch[_ROWS + item] << shift
        else:
            high |= scratch[_ROWS + item] << shift - SIZE_AT
        shift += number
        above, mark = scratch[up + item], _scramble(number + 1) & 0xFFFFFFF0
        for i in range(size):
            over = above >> i & 1
            scratch[_ROWS + i] |= over << number
            scratch[_REFINED + i] += mark * (count_bits(scratch[up + i] & above) + 16 * over)
    return low, high


@kernel
def count_orders(links: Ints, size: int, ways: Ints, ahead: Ints) -> int:
    """Count the total orders that fit a shape, and in `ahead[16 * i + j]` those with i before j.

    A total order is a path from the empty set to the full one through down-sets, adding an item
    at each step. Paths into a down-set times paths out of the next count the orders that take
    that step, and in all of them the added item comes before every item still missing.

    `ahead` is valid for i < j only. `ways` is working space, which must be zero when first used.
    """
    into, out_of, steps, queue = 0, _SETS, 2 * _SETS, 3 * _SETS
    everything = (1 << size) - 1
    ways[into], ways[queue] = 1, 0
    found, at = 1, 0
    while at < found:
        done = ways[queue + at]
        ready = 0
        for i in range(size):
            ready |= (links[i] & ~done == 0) << i
        ready = ways[steps + at] = ready & ~done
        paths = ways[into + done]
        while ready:
            grown = done | ready & -ready
            ready &= ready - 1
            ways[queue + found] = grown  # kept only if it is new, without a branch to mispredict
            found += ways[into + grown] == 0
            ways[into + grown] += paths
        at += 1
    for i in range(16 * size):
        ahead[i] = 0
    ways[out_of + everything] = 1
    for at in range(found - 2, -1, -1):
        done, ready = ways[queue + at], ways[steps + at]
        paths = 0
        while ready:
            i = lowest_bit(ready)
            ready &= ready - 1
            onward = ways[out_of + (done | 1 << i)]
            paths += onward
            orders = ways[into + done] * onward
            for j in range(16):
                ahead[16 * i + j] += orders & (done >> j & 1) - 1
        ways[out_of + done] = paths
    total: int = ways[into + everything]
    for at in range(found):
        ways[into + ways[queue + at]] = 0
    return total
