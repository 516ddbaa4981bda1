"""Finds the least cost of a partial order's shape by branch and bound, for either goal.

The *cost* of a shape is, for `TOTAL`, the questions summed over all the orders that fit it, and
for `WORST` the questions that its unluckiest order takes. A strategy is a binary tree with a leaf
for each order, so it never costs less than the most even tree with that many leaves.
"""

from fewest.games.sorting.solver.shapes import (
    ABOVE,
    HIGH_BITS,
    MOST_ITEMS,
    SCRATCH_WORDS,
    SIZE_AT,
    count_orders,
    shape_of,
    unpack,
)
from fewest.kernels import Ints, inner_kernel, kernel
from fewest.kernels.bits import count_bits

TOTAL, WORST = 0, 1

# A result is `cost << COST_AT | question << 1 | exact`, and a question is `i << 4 | j`. Where it
# is not exact, the cost is a lower bound and there is no question.
COST_AT = 9
OUT_OF_STEPS = -1

# A table entry is a shape's two words, with the goal above the first and a result above the
# second. The information bound is taken off the result, so that it fits.
BUCKET_WORDS = 8
_GOAL_AT = 59

# Each level of the search has a frame of the stack, laid out so.
_PAIRS = MOST_ITEMS * (MOST_ITEMS - 1) // 2
_SCRATCH = 2 * ABOVE
_AHEAD = _SCRATCH + SCRATCH_WORDS
_QUESTIONS = _AHEAD + 256
_SIDES = _QUESTIONS + _PAIRS
_FRAME = _SIDES + 8
STACK_WORDS = _FRAME * (_PAIRS + 2)


@inner_kernel
def _even_tree(orders: int, goal: int) -> int:
    depth = 0
    while 1 << depth < orders:
        depth += 1
    return depth if goal == WORST else orders * (depth + 1) - (1 << depth)


@inner_kernel
def _find(key: int, high: int, table: Ints) -> int:
    """Return the index of the shape's entry, or else the complement of the index to put it at.

    A full bucket gives up the shape of which most is known, as that is the cheapest to redo.
    """
    mixed = (key ^ key >> 27 ^ high << 30) * 0x2545F4914F6CDD1D
    bucket = (mixed ^ mixed >> 32) >> 4 & len(table) - BUCKET_WORDS
    spare = most_known = 0
    for at in range(bucket, bucket + BUCKET_WORDS, 2):
        if table[at] == key and table[at + 1] & (1 << HIGH_BITS) - 1 == high:
            return at
        known = count_bits(table[at]) + 8 * (16 - (table[at] >> SIZE_AT & 15))
        if known > most_known:
            spare, most_known = at, known
    return ~spare


@inner_kernel
def _list_questions(frame: Ints, size: int, orders: int) -> int:
    """Write the open questions into the frame, most even first, and return how many there are.

    Each is `orders << 8 | i << 4 | j`, where i < j is the likelier answer and leaves those orders.
    """
    count = 0
    for j in range(size):
        for i in range(j):
            if frame[j] >> i & 1:
                continue
            ahead = frame[_AHEAD + 16 * i + j]
            question = max(ahead << 8 | i << 4 | j, orders - ahead << 8 | j << 4 | i)
            at = _QUESTIONS + count
            while at > _QUESTIONS and frame[at - 1] > question:
                frame[at] = frame[at - 1]
                at -= 1
            frame[at] = question
            count += 1
    return count


@kernel
def search(
    low: int, high: int, orders: int, goal: int, cap: int, table: Ints, ways: Ints, stack: Ints
) -> int:
    """Return the shape's result, which is exact if its cost is at most `cap`, or else a bound.

    Of equally good questions the most even is chosen, whatever the table holds. The stack's last
    word counts down the shapes that may still be opened.
    """
    floor, key = _even_tree(orders, goal), low | goal << _GOAL_AT
    if orders == 1:
        return 1
    at = _find(key, high, table)
    known: int = (floor << COST_AT) + (table[at + 1] >> HIGH_BITS if at >= 0 else 0)
    if known & 1 or known >> COST_AT > cap:
        return known
    stack[-1] -= 1
    if stack[-1] < 0:
        return OUT_OF_STEPS

    size = unpack(low, high, stack)
    count_orders(stack, size, ways, stack[_AHEAD:])
    best, chosen = 1 << 50, 0
    for q in range(_list_questions(stack, size, orders)):
        question = stack[_QUESTIONS + q]
        # For each answer: its orders, its cost as far as known, and the two words of its shape.
        counts, costs, lows, highs = _SIDES, _SIDES + 2, _SIDES + 4, _SIDES + 6
        stack[counts], stack[counts + 1] = question >> 8, orders - (question >> 8)
        for side in range(2):
            stack[costs + side] = _even_tree(stack[counts + side], goal)
        # Both answers are looked up before either is searched, and the likelier goes first.
        for stage in range(5):
            if goal == WORST:
                cost = 1 + max(stack[costs], stack[costs + 1])
            else:
                cost = orders + stack[costs] + stack[costs + 1]
            if cost > cap or stage == 4:
                break
            side = stage & 1
            allowed = cap - 1 if goal == WORST else cap - orders - stack[costs + 1 - side]
            if stage < 2:
                smaller, bigger = question >> 4 - 4 * side & 15, question >> 4 * side & 15
                shape = shape_of(stack, size, smaller, bigger, stack[_SCRATCH:])
                stack[lows + side], stack[highs + side] = shape
                allowed = 0
            result = search(
                stack[lows + side],
                stack[highs + side],
                stack[counts + side],
                goal,
                allowed,
                table,
                ways,
                stack[_FRAME:],
            )
            if result == OUT_OF_STEPS:
                return OUT_OF_STEPS
            stack[costs + side] = result >> COST_AT
        best = min(best, cost)
        if cost <= cap:
            chosen, cap = (question & 255) << 1 | 1, cost - 1
        # The information bound only rises as the questions grow less even.
        if stage == 0 or cap < known >> COST_AT:
            break

    at = _find(key, high, table)
    at = max(at, ~at)
    table[at], table[at + 1] = key, (best - floor << COST_AT | chosen) << HIGH_BITS | high
    return best << COST_AT | chosen
