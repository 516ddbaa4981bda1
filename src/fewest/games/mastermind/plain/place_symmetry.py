"""The symmetries of black keys only, where each place may rename its colours in its own way."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from operator import getitem

from fewest.games.mastermind.notation import EMPTY


def kinds_by_place(symbols: str, codes: Sequence[str]) -> Callable[[str], Hashable]:
    """A function that is equal only for guesses which a symmetry of the codes exchanges.

    The board must allow repeats, or else a renamed guess might not be one.
    """
    names = [_names_in(place, symbols, codes) for place in range(len(codes[0]))]
    renamed = [list(map(getitem, names, code)) for code in codes]
    same, families = set(map(tuple, renamed)), list[list[int]]()
    for place in range(len(names)):
        for family in families:
            order = list(range(len(names)))
            order[place], order[family[0]] = family[0], place
            if all(tuple(map(code.__getitem__, order)) in same for code in renamed):
                family.append(place)
                break
        else:
            families.append([place])

    def kind(guess: str) -> Hashable:
        return tuple(tuple(sorted([names[p][guess[p]] for p in family])) for family in families)

    return kind


def _names_in(place: int, symbols: str, codes: Sequence[str]) -> dict[str, tuple[int, int]]:
    """Colours that can be swapped in this place share a name: a rank, and how many they are."""
    rests: dict[str, list[str]] = {symbol: [] for symbol in symbols + EMPTY}
    for code in codes:
        rests[code[place]].append(code[:place] + code[place + 1 :])
    twins = defaultdict(list)
    for symbol in symbols:
        twins[frozenset(rests[symbol])].append(symbol)
    ranked = sorted(twins.values(), key=lambda family: (len(rests[family[0]]), len(family)))
    names = {symbol: (rank, len(family)) for rank, family in enumerate(ranked) for symbol in family}
    return names | {EMPTY: (-1, 1)}
