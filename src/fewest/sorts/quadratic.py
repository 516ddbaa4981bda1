"""The sorts that need only a few variables, and pay for it with about n² steps."""

from fewest.sorts.keys import T


def bubble_sort(a: list[T]) -> None:
    for end in range(len(a) - 1, 0, -1):
        swapped = False
        for i in range(end):
            if a[i + 1] < a[i]:
                a[i], a[i + 1] = a[i + 1], a[i]
                swapped = True
        if not swapped:
            return


def cocktail_sort(a: list[T]) -> None:
    pairs = range(len(a) - 1)
    while pairs:
        swapped = False
        for i in pairs:
            if a[i + 1] < a[i]:
                a[i], a[i + 1] = a[i + 1], a[i]
                swapped = True
        if not swapped:
            return
        pairs = pairs[:-1][::-1]  # that end is done; turn round


def insertion_sort(a: list[T]) -> None:
    for i in range(1, len(a)):
        item, place = a[i], i
        while place > 0 and item < a[place - 1]:
            a[place] = a[place - 1]
            place -= 1
        a[place] = item


def gnome_sort(a: list[T]) -> None:
    i = 1
    while i < len(a):
        if i > 0 and a[i] < a[i - 1]:
            a[i - 1], a[i] = a[i], a[i - 1]
            i -= 1
        else:
            i += 1


def binary_insertion_sort(a: list[T]) -> None:
    for i in range(1, len(a)):
        item, low, high = a[i], 0, i
        while low < high:
            middle = (low + high) // 2
            if item < a[middle]:
                high = middle
            else:
                low = middle + 1
        for j in range(i, low, -1):
            a[j] = a[j - 1]
        a[low] = item


def selection_sort(a: list[T]) -> None:
    for i in range(len(a) - 1):
        least = i
        for j in range(i + 1, len(a)):
            if a[j] < a[least]:
                least = j
        a[i], a[least] = a[least], a[i]


def cycle_sort(a: list[T]) -> None:
    for start in range(len(a) - 1):
        item = a[start]
        while True:
            place = start
            for i in range(start + 1, len(a)):
                if a[i] < item:
                    place += 1
            if place == start:
                break
            while not (a[place] < item or item < a[place]):
                place += 1  # an equal key is there already
            a[place], item = item, a[place]
        a[start] = item
