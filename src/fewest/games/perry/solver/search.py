"""Finds the best way to lay the kinds by branch and bound, over every legal guess.

A cell found with `g` guesses in hand (that one included) gets `min(g, orientations)` different
tries at its orientation, whatever else happens. A layout's *worth* is the product of those tries
over its cells, which is the number of ways to turn its tiles that would be won. A position's worth
is the sum over its layouts, with best play. Its *loss* is how far that falls short of finding
every cell with the next guess.

The first bound is *hope*: a guess's worth if every cell that it misses were found by the guess
after. No cell can be found sooner, so hope is never too low. It is exact when each missed cell
has one option left, which is why most positions need no search below them.

The second is *promise*: the highest hope of each position that the guess can lead to, summed.
Testing one more cell never lowers it. The same next guess can still be played, except that if the
cell hits, the tile that it takes may have been meant for another cell; that cell then falls one
guess behind, while this one has gained two. So an *idle* guess, which could test one more cell by
a swap, promises no more than a guess that *covers* it by making all its tests.
"""

import numpy as np

from fewest.games.perry.solver.arrangements import (
    ALL_GUESSES,
    EAGER_GUESSES,
    FRESH_GUESSES,
    LAYOUTS,
    answers,
    any_bit,
    arrange,
    canonical,
    cells_of,
    is_idle,
    tests_of,
    tightened,
)
from fewest.kernels import Ints, inner_kernel, kernel
from fewest.kernels.bits import count_bits

# The memo is pairs of words: a position, then `result << 8 | rules`, where a result is
# `loss << 1 | exact`. A new entry replaces whatever shared its slot, so it never fills up.
MEMO_WORDS = 1 << 21
_NO_LOSS = 1
_UNKNOWN = -1

# The rules are one integer: the guesses in hand, and above them the orientations and this flag.
GUESSES = 7
ORIENTATIONS_AT = 3
RETRIES = 64
_SEARCHED = 128  # in the memo, marks a loss found by search in place of a result


@inner_kernel
def _slot(position: int, rules: int) -> int:
    mixed = (position ^ position >> 29 ^ rules << 20) * 0x2545F4914F6CDD1D
    return mixed >> 40 & MEMO_WORDS - 2


@inner_kernel
def _tries(rules: int) -> int:
    return min(rules & GUESSES, rules >> ORIENTATIONS_AT & 7)


@inner_kernel
def _worth_by_hits(count: int, rules: int) -> Ints:
    """Return a layout's worth for each number of hits now, if the next guess finds the rest."""
    worth = np.empty(count + 1, np.int64)
    for hits in range(count + 1):
        worth[hits] = 1
        for cell in range(count):
            worth[hits] *= _tries(rules - (cell >= hits))
    return worth


@inner_kernel
def _hope(layouts: Ints, guess: int, worth_by_hits: Ints) -> int:
    hope: int = worth_by_hits[0]
    if hope == worth_by_hits[-1]:
        return hope * len(layouts)  # a cell found by the next guess still gets every try
    hope = 0
    for i in range(len(layouts)):
        hope += worth_by_hits[count_bits(layouts[i] & guess)]
    return hope


@inner_kernel
def _settles(cells: int, guess: int) -> bool:
    """Tell whether every cell that the guess misses is left with one option."""
    rest = cells & ~guess
    return count_bits(rest) == count_bits(any_bit(rest))


@inner_kernel
def _covering_promise(tests: int, promising: Ints, end: np.int64) -> int:
    """Return the highest promise among the (tests, promise) pairs that include these tests."""
    highest = 0
    for i in range(0, end, 2):
        if tests & ~promising[i] == 0:
            highest = max(highest, promising[i + 1])
    return highest


@inner_kernel
def _recall(position: int, rules: int, memo: Ints) -> int:
    slot = _slot(position, rules)
    result: int = memo[slot + 1] >> 8
    return result if memo[slot] == position and memo[slot + 1] & 255 == rules else _UNKNOWN


@inner_kernel
def _remember(position: int, rules: int, result: int, memo: Ints) -> int:
    slot = _slot(position, rules)
    memo[slot], memo[slot + 1] = position, result << 8 | rules
    return result


@inner_kernel
def _least_loss(position: int, rules: int, memo: Ints) -> int:
    """Return the loss if the highest hope came true, and whether it does, without searching.

    Hope only grows when a cell gets a useful tile, so the highest is among the eager guesses.
    """
    position = canonical(tightened(position))
    if position == 0:
        return _NO_LOSS
    result = _recall(position, rules, memo)
    if result != _UNKNOWN:
        return result
    cells, count = cells_of(position)
    most_options = count_bits(cells >> 4 * (count - 1))
    if (rules & GUESSES) - most_options + 1 >= rules >> ORIENTATIONS_AT & 7:
        return _NO_LOSS  # even a cell that is found at its last option gets every try
    layouts, worth_by_hits = arrange(position, LAYOUTS), _worth_by_hits(count, rules)
    best = worth_by_hits[count] * 2 + 1  # a last guess wins with one layout
    if rules & GUESSES > 1 and most_options > 1:
        guesses = arrange(position, EAGER_GUESSES if rules & RETRIES else FRESH_GUESSES)
        for i in range(len(guesses)):
            hope = _hope(layouts, guesses[i], worth_by_hits)
            best = max(best, hope * 2 + _settles(cells, guesses[i]))
    loss = len(layouts) * worth_by_hits[count] - (best >> 1)
    return _remember(position, rules, loss * 2 + (best & 1), memo)


@kernel
def rate(position: int, guesses: Ints, rules: int, memo: Ints) -> int:
    """Return the least loss among the guesses, and overwrite the worse guesses with −1.

    Each guess starts from its hope. The loss of every position that it can lead to is taken off:
    first the part that needs no search, which leaves its promise, then the rest. It is dropped
    once it falls behind. Of two guesses or more, an idle one counts only if those that cover it
    are among them too.
    """
    layouts = arrange(position, LAYOUTS)
    cells, count = cells_of(position)
    worth_by_hits = _worth_by_hits(count, rules)
    worths, promising = np.empty(len(guesses), np.int64), np.empty(2 * len(guesses), np.int64)
    results = np.empty(1 << count, np.int64)
    best, later = 0, rules - 1
    end = np.int64(0)  # as a plain 0, it would have `_covering_promise` compiled twice
    # Few retries first: such guesses are the likeliest to be best, and they cover the others.
    for retries in range(count + 1):
        for g in range(len(guesses)):
            guess = guesses[g] & cells
            if count_bits(guess) != count - retries:
                continue
            worths[g] = -1
            tests = tests_of(cells, guess)
            if is_idle(cells, guesses[g]) and _covering_promise(tests, promising, end) < best:
                continue
            worth = _hope(layouts, guess, worth_by_hits)
            if worth < best:
                continue
            after, weights, size = answers(position, guess, _tries(rules))
            if later & GUESSES == 0 or _settles(cells, guess):
                size = 0
            for i in range(size - 1, -1, -1):  # misses first, since they lose most
                after[i] = canonical(after[i])
                # Kept as it came too, which saves tightening it the next time.
                results[i] = _recall(after[i], later, memo)
                if results[i] == _UNKNOWN:
                    results[i] = _least_loss(after[i], later, memo)
                    _remember(after[i], later, results[i], memo)
                worth -= weights[i] * (results[i] >> 1)
                if worth < best:
                    break
            if worth < best:
                continue
            promising[end], promising[end + 1] = tests, worth
            end += 2
            for i in range(size - 1, -1, -1):
                if results[i] & 1 or worth < best:
                    continue
                loss = _recall(after[i], later | _SEARCHED, memo)
                if loss == _UNKNOWN:
                    replies = arrange(after[i], ALL_GUESSES if rules & RETRIES else FRESH_GUESSES)
                    loss = rate(after[i], replies, later, memo)
                    _remember(after[i], later | _SEARCHED, loss, memo)
                worth -= weights[i] * (loss - (results[i] >> 1))
            worths[g] = worth
            best = max(best, worth)
    for g in range(len(guesses)):
        if worths[g] < best:
            guesses[g] = -1
    ideal: int = len(layouts) * worth_by_hits[count]
    return ideal - best
