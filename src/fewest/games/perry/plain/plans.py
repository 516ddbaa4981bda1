"""Lists the guesses of a position as plans, which say only what a guess tests.

A guess *tests* a cell when it gives the cell one of its options. Which tile a retry holds does not
matter, and neither does the order of cells with equal options. So a *plan* counts the cells in each
*slot*, which is a set of options and the kind that is tested, if any. It has four bits for a slot.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from fewest.games.perry.kinds import ANY_KIND, Guess, Kinds, members, without
from fewest.games.perry.plain.positions import CELL, FITS, LABELS, RENAMED, TILE

UNTESTED = -1


def _rank(slot: tuple[int, int]) -> tuple[bool, bool]:
    options, kind = slot
    return options.bit_count() != 2 or kind != UNTESTED, options.bit_count() < 3


SLOTS = sorted(
    ((options, kind) for options in range(1, 16) for kind in (UNTESTED, *members(options))),
    key=_rank,
)
"""The order is the one that `ceilings` needs: untested cells with two options come first, then
cells with more options, and last the cells whose kind is certain after the guess."""

ONE_IN = {slot: 16**place for place, slot in enumerate(SLOTS)}
"""What a cell in each slot adds to a plan."""


def slots_of(plan: int) -> Iterator[tuple[int, int, int]]:
    """Yield the options, the tested kind and the number of cells of each slot that is in use."""
    while plan:
        place = plan.bit_length() - 1 >> 2
        count, plan = divmod(plan, 1 << 4 * place)
        yield *SLOTS[place], count


def plan_of(kinds: Kinds, guess: Guess) -> int:
    return sum(
        ONE_IN[options, kind if options >> kind & 1 else UNTESTED]
        for options, kind in zip(kinds.options, guess, strict=True)
    )


def renamed_plan(plan: int, label: int) -> int:
    return sum(
        count * ONE_IN[RENAMED[label][options], kind if kind == UNTESTED else LABELS[label][kind]]
        for options, kind, count in slots_of(plan)
    )


def full_plans(cells: Sequence[int], tiles: Sequence[int], *, retries: bool) -> tuple[int, ...]:
    """List the plans to which no test can be added: no tile left over suits an untested cell.

    `cells` counts the cells with each set of options. Without retries, every cell is tested.
    """
    listed = tuple(options for options, count in enumerate(cells) for _ in range(count))
    return _full_plans(listed, tuple(tiles), 0 if retries else ANY_KIND)


@lru_cache(maxsize=1 << 12)
def _full_plans(cells: tuple[int, ...], tiles: tuple[int, ...], to_use_up: int) -> tuple[int, ...]:
    """`to_use_up` holds the kinds of which no tile may be left over."""
    if sum(tiles[kind] for kind in members(to_use_up)) > len(cells):
        return ()
    if not cells:
        return (0,)
    options, others = cells[0], cells[1:]
    ways = [(UNTESTED, _full_plans(others, tiles, to_use_up | options))]
    for kind in members(options):
        if tiles[kind]:
            ways.append((kind, _full_plans(others, without(tiles, kind), to_use_up)))
    return tuple({ONE_IN[options, kind] + plan for kind, plans in ways for plan in plans})


def with_one_test_fewer(plan: int) -> list[int]:
    return [
        plan - ONE_IN[options, kind] + ONE_IN[options, UNTESTED]
        for options, kind, _ in slots_of(plan)
        if kind != UNTESTED
    ]


def is_playable(plan: int, tiles: Sequence[int]) -> bool:
    """Tell whether the tiles left over can all go to untested cells that cannot hold them."""
    parking = FITS + sum(count * TILE[kind] for kind, count in enumerate(tiles))
    for options, kind, count in slots_of(plan):
        parking += count * (CELL[ANY_KIND ^ options] if kind == UNTESTED else -TILE[kind])
    return parking & FITS == FITS


def guesses_of(plan: int, kinds: Kinds) -> list[Guess]:
    """List the guesses that carry out a plan, giving cells with equal options rising kinds."""
    laid: list[tuple[int, int]] = []
    untested, left_over = [], list(kinds.tiles)
    for options, kind, count in slots_of(plan):
        if kind == UNTESTED:
            untested += [options] * count
        else:
            laid += [(options, kind)] * count
            left_over[kind] -= count
    ways = {(tuple(sorted(laid)), tuple(left_over))}
    for options in untested:
        ways = {
            (tuple(sorted((*pairs, (options, kind)))), without(tiles, kind))
            for pairs, tiles in ways
            for kind in members(ANY_KIND ^ options)
            if tiles[kind]
        }
    cells = sorted(range(len(kinds.options)), key=kinds.options.__getitem__)
    places = [cells.index(cell) for cell in range(len(cells))]
    return [tuple(pairs[place][1] for place in places) for pairs, _ in ways]
