"""Merge insertion (Ford and Johnson), which spends moves freely to save comparisons."""

from collections.abc import Iterator

from fewest.sorts.keys import T


def merge_insertion(a: list[T]) -> None:
    items = a.copy()
    for i, item in enumerate(a):
        items[i] = item
    for place, i in enumerate(in_order(items, list(range(len(a))))):
        a[place] = items[i]


def in_order(a: list[T], positions: list[int]) -> list[int]:
    """Pair the items, sort the winners, then insert each loser below its winner."""
    if len(positions) < 2:
        return positions
    loser_to = {}
    for i, j in zip(positions[::2], positions[1::2], strict=False):
        loser, winner = (j, i) if a[j] < a[i] else (i, j)
        loser_to[winner] = loser
    winners = in_order(a, list(loser_to))
    losers = [loser_to[winner] for winner in winners]
    if len(positions) % 2:
        losers.append(positions[-1])
    chain = [losers[0], *winners]
    for k in insertion_order(len(losers)):
        low, high = 0, chain.index(winners[k]) if k < len(winners) else len(chain)
        while low < high:
            middle = (low + high - 1) // 2
            if a[losers[k]] < a[chain[middle]]:
                high = middle
            else:
                low = middle + 1
        chain.insert(low, losers[k])
    return chain


def insertion_order(losers: int) -> Iterator[int]:
    """The order in which to insert the losers: 2 1, then 4 3, then 10 9 … 5, and so on.

    Each binary search then covers at most 2^k − 1 items, and so wastes no comparison.
    """
    done, batch_end = 1, 3
    while done < losers:
        yield from reversed(range(done, min(batch_end, losers)))
        done, batch_end = batch_end, batch_end + 2 * done
