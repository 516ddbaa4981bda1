"""The sorts that never compare two keys, but read each key's value or its digits."""

from math import isqrt

from fewest.sorts.keys import N


def counting_sort(a: list[N]) -> None:
    counts = [0] * (max(map(int, a), default=0) + 1)
    for item in a:
        counts[item] += 1
    places = starts(counts)
    output = a.copy()
    for item in a:
        key = int(item)
        output[places[key]] = item
        places[key] += 1
    for i, item in enumerate(output):
        a[i] = item


def lsd_radix_sort(a: list[N]) -> None:
    # Always two digits: decimal ones, unless the keys need a larger base.
    base = max(10, isqrt(max(map(int, a), default=0)) + 1)
    output = a.copy()
    for unit in (1, base):
        counts = [0] * base
        for item in a:
            counts[item // unit % base] += 1
        places = starts(counts)
        for item in a:
            digit = item // unit % base
            output[places[digit]] = item
            places[digit] += 1
        for i, item in enumerate(output):
            a[i] = item


def starts(counts: list[int]) -> list[int]:
    places = [0]  # where the items with each value begin
    for count in counts:
        places.append(places[-1] + count)
    return places


def radix_exchange_sort(a: list[N]) -> None:
    bits = max(map(int, a), default=0).bit_length()
    split_by_bit(a, 0, len(a), bits - 1)


def split_by_bit(a: list[N], low: int, high: int, bit: int) -> None:
    if high - low < 2 or bit < 0:
        return
    i, j = low, high - 1
    while i <= j:
        if not a[i] >> bit & 1:
            i += 1
        elif a[j] >> bit & 1:
            j -= 1
        else:
            a[i], a[j] = a[j], a[i]
            i, j = i + 1, j - 1
    split_by_bit(a, low, i, bit - 1)
    split_by_bit(a, i, high, bit - 1)
