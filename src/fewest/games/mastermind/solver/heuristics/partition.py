"""Measures how each of many guesses splits a set, and builds a greedy strategy from that.

It scores as it goes and needs no table, so it serves boards of any size.
"""

from dataclasses import dataclass

from fewest.games.mastermind.solver.codes.scoring import score, score_one
from fewest.games.mastermind.solver.codes.symmetry import keep_fixing, lower_equivalent
from fewest.games.mastermind.solver.plans import ANSWER, COLUMNS, DEPTH, GUESS, WINS
from fewest.games.mastermind.solver.search.workspace import SLOTS, UNLIMITED
from fewest.games.mastermind.solver.stopping import TOO_DEEP
from fewest.kernels import Bytes, Ints, Struct, helper, kernel, simd
from fewest.kernels.bits import lowest_bit
from fewest.kernels.simd import FULL, WIDTH

NO_COST = 1 << 62

_SKIP_SYMMETRIC_FROM = 40
"""From this size, dropping symmetric guesses costs less than scoring them."""


@dataclass(frozen=True)
class GreedyWorkspace(Struct):
    pegs: int
    colours: int
    repeats: int
    win: int
    stop: Ints

    # The measure.
    costs: Ints
    maximum: int
    win_bonus: int

    # Every guess, and room to line up a choice of codes.
    guesses: Ints
    guess_count: int
    lineup: Bytes
    stride: int
    picked: Ints
    picked_lineup: Bytes
    picked_stride: int

    secrets: Ints
    spare: Ints
    ends: Ints
    symmetries: Ints
    symmetries_stride: int
    answers: Bytes
    tallies: Bytes

    # Results: the least cost so far and its guess; each guess's cost; the plan and its length.
    best: Ints
    cost_of: Ints
    plan: Ints
    rows: Ints


@kernel
def run(g: GreedyWorkspace, size: int, whole_plan: int) -> None:
    """Write the greedy plan for the secrets, or else only the cost of every guess."""
    if whole_plan:
        grow(g, 0, size, 0, 0)
    else:
        for block in range(g.stride // WIDTH):
            if g.stop[0]:
                return
            tally(g, g.lineup, g.stride, block * WIDTH, 0, size)
            for lane in range(WIDTH):
                g.cost_of[block * WIDTH + lane] = cost(g, size, lane)


@helper
def tally(g: GreedyWorkspace, lineup: Bytes, stride: int, at: int, start: int, size: int) -> None:
    """Count the groups of 128 guesses. Counts are bytes, so the set is taken 255 codes at a time.

    Afterwards `answers` holds, for each guess, how many answers no code gives.
    """
    batches = (size + FULL - 1) // FULL
    for batch in range(batches):
        count = size - batch * FULL if batch == batches - 1 else FULL
        for index in range(count):
            secret = g.secrets[start + batch * FULL + index]
            simd.store(g.answers, index * WIDTH, score(lineup, stride, at, g.pegs, secret))
        for answer in range(0, g.win + 1, 4):
            a = b = c = d = simd.splat(0)
            for index in range(count):
                given = simd.load(g.answers, index * WIDTH)
                a = simd.count_equal(a, given, simd.splat(answer))
                b = simd.count_equal(b, given, simd.splat(answer + 1))
                c = simd.count_equal(c, given, simd.splat(answer + 2))
                d = simd.count_equal(d, given, simd.splat(answer + 3))
            to = (batch * SLOTS + answer) * WIDTH
            simd.store(g.tallies, to, a)
            simd.store(g.tallies, to + WIDTH, b)
            simd.store(g.tallies, to + 2 * WIDTH, c)
            simd.store(g.tallies, to + 3 * WIDTH, d)
    empty = simd.splat(0)
    for answer in range(g.win + 1):
        seen = simd.splat(0)
        for batch in range(batches):
            seen = simd.union(seen, simd.load(g.tallies, (batch * SLOTS + answer) * WIDTH))
        empty = simd.count_equal(empty, seen, simd.splat(0))
    simd.store(g.answers, 0, empty)


@helper
def cost(g: GreedyWorkspace, size: int, lane: int) -> int:
    """Return the measure of one of the guesses just tallied."""
    total = count = 0
    for answer in range(g.win + 1):
        count = 0
        for batch in range((size + FULL - 1) // FULL):
            count += g.tallies[(batch * SLOTS + answer) * WIDTH + lane]
        if not g.maximum:
            total += g.costs[count]
        elif g.costs[count] > total:
            total = g.costs[count]
    return total - count * g.win_bonus


@helper
def groups_needed(g: GreedyWorkspace, size: int, bonus: int) -> int:
    """Return the fewest groups whose even split would beat the best so far, or 0 if none would."""
    for groups in range(1, (size if size < g.win else g.win) + 1):
        larger = size % groups
        low = g.costs[size // groups]
        high = g.costs[size // groups + (larger > 0)]
        if (high if g.maximum else larger * high + (groups - larger) * low) - bonus < g.best[0]:
            return groups
    return 0


@helper
def improve(
    g: GreedyWorkspace,
    codes: Ints,
    count: int,
    lineup: Bytes,
    stride: int,
    start: int,
    size: int,
    bonus: int,
) -> None:
    """Make the first cheapest of these guesses the best, if it beats the best so far."""
    needed = groups_needed(g, size, bonus)
    for at in range(0, count, WIDTH):
        if needed == 0 or g.stop[0]:
            return
        tally(g, lineup, stride, at, start, size)
        for half in range(0, WIDTH, 64):
            hopeful = simd.at_most(g.answers, half, g.win + 1 - needed)
            while hopeful and needed:
                lane = half + lowest_bit(hopeful)
                hopeful ^= 1 << lane - half
                own = cost(g, size, lane)
                if own < g.best[0] and at + lane < count:
                    g.best[0] = own
                    g.best[1] = codes[at + lane]
                    needed = groups_needed(g, size, bonus)


@helper
def pick(g: GreedyWorkspace, codes: Ints, start: int, count: int, depth: int, absent: int) -> int:
    """Line up those of the codes that have no lower equivalent. Returns how many."""
    picked = 0
    for index in range(start, start + count):
        code = codes[index]
        at = depth * g.symmetries_stride
        if lower_equivalent(g.symmetries, at, code, absent, g.pegs, g.repeats) < code:
            continue
        g.picked[picked] = code
        for colour in range(g.colours):
            g.picked_lineup[(g.pegs + colour) * g.picked_stride + picked] = 0
        for place in range(g.pegs):
            colour = code >> 4 * place & 15
            g.picked_lineup[place * g.picked_stride + picked] = colour
            g.picked_lineup[(g.pegs + colour) * g.picked_stride + picked] += 1
        picked += 1
    return picked


@helper
def choose(g: GreedyWorkspace, start: int, size: int, depth: int, absent: int) -> int:
    """Return the cheapest guess. The set's own codes go first, so that they win ties."""
    g.best[0] = NO_COST
    g.best[1] = g.secrets[start]
    if size > 2:
        count = pick(g, g.secrets, start, size, depth, absent)
        improve(g, g.picked, count, g.picked_lineup, g.picked_stride, start, size, g.win_bonus)
        if size < _SKIP_SYMMETRIC_FROM:
            improve(g, g.guesses, g.guess_count, g.lineup, g.stride, start, size, 0)
        elif groups_needed(g, size, 0):
            count = pick(g, g.guesses, 0, g.guess_count, depth, absent)
            improve(g, g.picked, count, g.picked_lineup, g.picked_stride, start, size, 0)
    guess: int = g.best[1]
    return guess


@helper
def grow(g: GreedyWorkspace, start: int, size: int, depth: int, answer: int) -> None:
    """Append the plan for these secrets, which are in rising order and stay so within a group."""
    if depth == UNLIMITED:
        g.stop[0] = TOO_DEEP
        return
    absent = (1 << g.colours) - 1
    for index in range(start, start + size):
        for place in range(g.pegs):
            absent &= ~(1 << (g.secrets[index] >> 4 * place & 15))
    guess = choose(g, start, size, depth, absent)
    row = g.rows[0] * COLUMNS
    g.rows[0] += 1
    g.plan[row + DEPTH] = depth
    g.plan[row + ANSWER] = answer
    g.plan[row + GUESS] = guess
    at = depth * g.symmetries_stride
    keep_fixing(g.symmetries, at, at + g.symmetries_stride, guess, absent, g.pegs)
    g.plan[row + WINS] = sort_by_answer(g, start, size, guess)
    end = start + size - g.plan[row + WINS]
    while start < end and not g.stop[0]:
        count = g.spare[start] >> 8
        grow(g, start, count, depth + 1, g.spare[start] & 255)
        start += count


@helper
def sort_by_answer(g: GreedyWorkspace, start: int, size: int, guess: int) -> int:
    """Sort the secrets into groups, and put each group's size and answer in `spare` at its start.

    Returns 1 if the guess is one of them, and so comes last.
    """
    for answer in range(g.win + 1):
        g.ends[answer] = 0
    for index in range(start, start + size):
        answer = score_one(g.pegs, guess, g.secrets[index])
        g.spare[index] = g.secrets[index] << 8 | answer
        g.ends[answer] += 1
    wins: int = g.ends[g.win]
    at = start
    for answer in range(g.win + 1):
        at += g.ends[answer]
        g.ends[answer] = at - g.ends[answer]
    for index in range(start, start + size):
        answer = g.spare[index] & 255
        g.secrets[g.ends[answer]] = g.spare[index] >> 8
        g.ends[answer] += 1
    for answer in range(g.win):
        if g.ends[answer] > start:
            g.spare[start] = g.ends[answer] - start << 8 | answer
            start = g.ends[answer]
    return wins
