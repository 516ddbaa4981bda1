"""Splits a set by one guess, and bounds the groups by cheap means."""

from fewest.games.mastermind.solver.search.memo import recall
from fewest.games.mastermind.solver.search.workspace import (
    EXACT,
    IMPOSSIBLE,
    SIZED,
    SLOTS,
    SMALL,
    UNLIMITED,
    SearchWorkspace,
)
from fewest.kernels import helper
from fewest.kernels.bits import count_bits
from fewest.kernels.simd import prefetch_word

_TINY = 4
"""Up to this size, trying a group's own codes is quicker than a look in the memo."""


@helper
def count_groups(w: SearchWorkspace, start: int, size: int, guess: int) -> None:
    for answer in range(w.win + 1):
        w.counts[answer] = 0
    row = guess * w.answers_stride
    for index in range(start, start + size):
        w.counts[w.answers[row + w.members[index]]] += 1


@helper
def floor_of_groups(w: SearchWorkspace, size: int, level: int, left: int) -> int:
    """Bound the total of the guess just counted, from the sizes of its groups alone.

    A guess that leaves the set whole is never part of a best strategy, so it counts as impossible.
    """
    reach = w.reach[level]
    room = w.capacities[reach * UNLIMITED + left - 1]
    room = room if room < size else size - 1
    total = size
    for answer in range(w.win):
        count = w.counts[answer]
        total += w.floors[reach * w.sizes + count] if count <= room else IMPOSSIBLE
    return total


@helper
def open_groups(w: SearchWorkspace, start: int, size: int, level: int, guess: int) -> int:
    """Give a slot to each group of three or more, smallest first. Returns the end of the slots."""
    first = end = (level + 1) * SLOTS
    at = start + w.sizes
    for answer in range(w.win + 1):
        count = w.counts[answer]
        w.counts[answer] = at
        if count > 2:
            slot = end
            while slot > first and w.size[slot - 1] > count:
                w.size[slot] = w.size[slot - 1]
                w.start[slot] = w.start[slot - 1]
                slot -= 1
            w.size[slot] = count
            w.start[slot] = at
            end += 1
        at += count
    row = guess * w.answers_stride
    for index in range(start, start + size):
        answer = w.answers[row + w.members[index]]
        w.members[w.counts[answer]] = w.members[index]
        w.counts[answer] += 1
    return end


@helper
def hash_group(w: SearchWorkspace, slot: int, left: int) -> None:
    """Hash the group for the memo. The salt keeps different kinds of search apart."""
    size = w.size[slot]
    key = check = w.salts[2 * left + (size > SMALL)]
    for index in range(w.start[slot], w.start[slot] + size):
        key ^= w.hashes[2 * w.members[index]]
        check ^= w.hashes[2 * w.members[index] + 1]
    w.key[slot] = key
    w.check[slot] = check
    w.state[slot] = SIZED
    prefetch_word(w.memo, check & w.memo_mask)


@helper
def try_members(w: SearchWorkspace, slot: int, left: int) -> None:
    """Settle a small group by guessing its own codes, where that is provably best.

    Only a member that tells all the others apart reaches 2m − 1. Failing that the total is at least
    2m, which a member reaches if it leaves just one pair.
    """
    start = w.start[slot]
    size = w.size[slot]
    most = 0
    for index in range(start, start + size):
        row = w.guess_of[w.members[index]] * w.answers_stride
        seen = 0
        for other in range(start, start + size):
            seen |= 1 << w.answers[row + w.members[other]]
        if count_bits(seen) == size:
            w.state[slot] = EXACT
            return
        most |= count_bits(seen) == size - 1
    if w.bound[slot] < 2 * size:
        w.bound[slot] = 2 * size
    if most and left > 2:
        w.state[slot] = EXACT


@helper
def bound_cheaply(
    w: SearchWorkspace, level: int, left: int, end: int, total: int, limit: int
) -> int:
    """Raise a guess's total by what its groups are known to cost, until it reaches the limit."""
    first = (level + 1) * SLOTS
    for slot in range(first, end):
        hash_group(w, slot, left - 1)
    for slot in range(first, end):
        floor = w.bound[slot] = w.floors[w.reach[level] * w.sizes + w.size[slot]]
        if w.size[slot] > _TINY:
            recall(w, slot)
        # In a larger group, one of its codes so seldom tells the rest apart that it does not pay.
        if w.state[slot] == SIZED and w.size[slot] <= w.win - w.pegs:
            try_members(w, slot, left - 1)
        total += w.bound[slot] - floor
        if total >= limit:
            break
    return total
