"""Finds the least total of a set of codes by branch and bound.

Every function here is asked whether a total is below a limit. A result below the limit is the exact
value, and any other result is a lower bound. `left` is the number of guesses still allowed.
"""

from fewest.games.mastermind.solver.codes.symmetry import keep_fixing, lower_equivalent
from fewest.games.mastermind.solver.search.groups import (
    bound_cheaply,
    count_groups,
    floor_of_groups,
    hash_group,
    open_groups,
)
from fewest.games.mastermind.solver.search.memo import recall, remember
from fewest.games.mastermind.solver.search.scan import BARRED, gather, scan_gains, scan_slack
from fewest.games.mastermind.solver.search.workspace import (
    EXACT,
    IMPOSSIBLE,
    LEVELS,
    SCANNED,
    SIZED,
    SLOTS,
    SMALL,
    UNLIMITED,
    SearchWorkspace,
)
from fewest.games.mastermind.solver.stopping import TOO_DEEP
from fewest.kernels import helper, kernel

ANY_GUESS = -1

_CROWDED = 60
"""Above this size, counting groups is likely to raise a set's first bound."""

_TRIED_FIRST = 8
_GUESS_BITS = 24
_GUESS = (1 << _GUESS_BITS) - 1


@kernel
def search(w: SearchWorkspace, left: int, limit: int, guess: int, known: int) -> int:
    """Return the total of the set in slot 0, starting with the given guess or the best one.

    If the total is `known`, the search ends at the first guess that reaches it, and leaves that
    guess's groups in the slots of level 1.
    """
    if guess != ANY_GUESS:
        if w.reach[0] == 0:
            scan_gains(w, 0, 0, IMPOSSIBLE)
        return try_guess(w, 0, 0, left, limit, guess)
    w.bound[0] = known
    hash_group(w, 0, left)
    if not known:
        recall(w, 0)
    if w.state[0] != EXACT and w.bound[0] < limit:
        solve_set(w, 0, 0, left, limit)
    total: int = w.bound[0]
    return total


@helper
def solve_set(w: SearchWorkspace, slot: int, level: int, left: int, limit: int) -> None:
    """Raise the slot's bound to the limit, or else find its exact total."""
    if level == LEVELS - 1:
        w.stop[0] = TOO_DEEP
        return
    size = w.size[slot]
    scan_gains(w, slot, level, IMPOSSIBLE)
    least = first_slack(w, slot, level, left, SMALL)
    bound = 3 * size - w.reach[level] + least
    if bound < w.bound[slot]:
        bound = w.bound[slot]
    # A strategy that keeps within the guesses left cannot cost more than all of them for each code.
    if limit > size * left:
        limit = size * left + 1
    w.state[slot] = SCANNED
    if bound < limit:
        bound = best_guess(w, slot, level, left, limit, bound, least)
        if bound < limit:
            w.state[slot] = EXACT
    w.bound[slot] = IMPOSSIBLE if bound > size * left else bound
    if not w.stop[0]:
        remember(w, slot)


@helper
def scan_group(w: SearchWorkspace, slot: int, level: int, left: int) -> None:
    """Raise the slot's bound to what its own reach gives.

    The scan of a small set ends as soon as some guess shows that the bound will not rise. If that
    bound is 2m, the guess may win and leaves one pair, or leaves none; either way it costs 2m.
    """
    size = w.size[slot]
    enough = 3 * size - w.bound[slot] if size <= SMALL else IMPOSSIBLE
    scan_gains(w, slot, level, enough)
    w.state[slot] = SCANNED
    if w.reach[level] < enough:
        bound = 3 * size - w.reach[level]
        if size > SMALL or left == 3:
            bound += first_slack(w, slot, level, left, _CROWDED)
        if bound > w.bound[slot]:
            w.bound[slot] = IMPOSSIBLE if bound > size * left else bound
    elif enough == size and left > 2:
        w.state[slot] = EXACT
    remember(w, slot)


@helper
def first_slack(w: SearchWorkspace, slot: int, level: int, left: int, crowded: int) -> int:
    """Return the least slack. Groups are counted if the set is crowded or one may be too large."""
    size = w.size[slot]
    room = w.capacities[w.reach[level] * UNLIMITED + left - 1]
    counted = w.win if size > crowded or (size > room and left > 2) else 0
    return scan_slack(w, slot, level, room, counted)


@helper
def best_guess(
    w: SearchWorkspace, slot: int, level: int, left: int, limit: int, bound: int, least: int
) -> int:
    """Try the promising guesses, so that the limit falls early; then all that could still beat it.

    The order depends on the set and the limit alone, never on the memo, so the guess that is
    chosen does not depend on how the work was shared between threads.
    """
    row = level * w.stride
    small = w.size[slot] <= SMALL
    base = 3 * w.size[slot] - w.reach[level]
    absent = w.all_colours
    for index in range(w.start[slot], w.start[slot] + w.size[slot]):
        absent &= ~w.colours[w.members[index]]
    w.absent[level] = absent
    for stage in range(1 if w.width and not small else 2):
        count = gather(w, level, least if small and stage == 0 else limit - 1 - base)
        if stage == 0 and not small:
            count = shortlist(w, slot, level, count)
        for index in range(row, row + count):
            guess = w.queue[index] & _GUESS
            if base + w.slack[row + guess] < limit and is_lowest(w, level, guess):
                w.slack[row + guess] = BARRED
                total = try_guess(w, slot, level, left, limit, guess)
                if total < limit:
                    limit = total
                    w.chosen[level] = guess
                    if total <= bound or w.any_plan:
                        return total
                if w.stop[0]:
                    return limit
    return limit


@helper
def is_lowest(w: SearchWorkspace, level: int, guess: int) -> int:
    code: int = w.guesses[guess]
    at = level * w.symmetries_stride
    return lower_equivalent(w.symmetries, at, code, w.absent[level], w.pegs, w.repeats) == code


@helper
def shortlist(w: SearchWorkspace, slot: int, level: int, count: int) -> int:
    """Cut the queue down to the guesses whose groups look cheapest, best first."""
    row = level * w.stride
    most = w.width or _TRIED_FIRST
    kept = 0
    for index in range(row, row + count):
        guess = w.queue[index]
        if not is_lowest(w, level, guess):
            w.slack[row + guess] = BARRED
            continue
        count_groups(w, w.start[slot], w.size[slot], guess)
        estimate = 0
        for answer in range(w.win):
            estimate += w.estimates[w.counts[answer]]
        entry = estimate << _GUESS_BITS | guess
        at = row + kept
        while at > row and w.queue[at - 1] > entry:
            w.queue[at] = w.queue[at - 1]
            at -= 1
        w.queue[at] = entry
        kept += kept < most
    return kept


@helper
def try_guess(w: SearchWorkspace, slot: int, level: int, left: int, limit: int, guess: int) -> int:
    """Return the set's total after this guess, trying dearer bounds until one reaches the limit."""
    count_groups(w, w.start[slot], w.size[slot], guess)
    total = floor_of_groups(w, w.size[slot], level, left)
    if total >= limit:
        return total
    end = open_groups(w, w.start[slot], w.size[slot], level, guess)
    total = bound_cheaply(w, level, left, end, total, limit)
    for group in range((level + 1) * SLOTS, end):
        if total < limit and w.state[group] == SIZED:
            total -= w.bound[group]
            scan_group(w, group, level + 1, left - 1)
            total += w.bound[group]
    if total >= limit:
        return total
    at = level * w.symmetries_stride
    keep_fixing(
        w.symmetries, at, at + w.symmetries_stride, w.guesses[guess], w.absent[level], w.pegs
    )
    return search_groups(w, level + 1, left - 1, end, total, limit, limit > w.size[slot] * left)


@helper
def search_groups(
    w: SearchWorkspace, level: int, left: int, end: int, total: int, limit: int, any_total: int
) -> int:
    """Search the groups until their bounds reach the limit, or all are exact.

    Proving a bound gets steeply dearer as it nears the true total. So no group is solved outright:
    each is asked for its share of what is missing, and the last for all the rest. When `any_total`
    would do, only a group that cannot be solved in time sinks the guess, so the largest go first.
    """
    while True:
        weight = 0
        for group in range(level * SLOTS, end):
            if w.state[group] != EXACT:
                weight += w.weights[w.size[group]]
        if weight == 0:
            return total
        for step in range(end - level * SLOTS):
            group = end - 1 - step if any_total else level * SLOTS + step
            if w.state[group] == EXACT:
                continue
            own = w.weights[w.size[group]]
            share = IMPOSSIBLE if any_total else ((limit - total) * own + weight // 2) // weight
            weight -= own
            if share:
                total -= w.bound[group]
                solve_set(w, group, level, left, w.bound[group] + share)
                total += w.bound[group]
                if total >= limit or w.stop[0]:
                    return total if total > limit else limit
