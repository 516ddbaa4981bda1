"""Finds a random code that fits some answers, on any board, without listing every code."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from random import Random

from fewest.core.board import History
from fewest.games.mastermind.notation import read_keys
from fewest.games.mastermind.rules import CodeBoard


def fitting_codes(board: CodeBoard, history: History, random: Random) -> Iterator[str]:
    """Every code that gives these answers, in a random order.

    The number of keys depends on the colours alone and the blacks on their order alone, so the
    two are searched one after the other.
    """
    if not history:
        yield board.random_secret(random)
    clues = [(turn.move, read_keys(turn.answer)) for turn in history]
    choose = combinations_with_replacement if board.repeats else combinations
    bags = ["".join(bag) for bag in choose(board.symbols, board.pegs)]
    for guess, keys in clues:
        wanted = Counter(guess).items()
        bags = [b for b in bags if sum(min(b.count(c), n) for c, n in wanted) == sum(keys)]
    # A bag of many colours has more orders, so it is likelier to be the secret's.
    bags.sort(key=lambda bag: random.random() ** (1 / len(set(bag)) ** 2), reverse=True)
    for bag in bags:
        yield from _orders("", bag, [(guess, keys.black) for guess, keys in clues], random)


def _orders(start: str, bag: str, blacks: list[tuple[str, int]], random: Random) -> Iterator[str]:
    if any(not 0 <= missing <= len(bag) for _, missing in blacks):
        return
    if not bag:
        yield start
    colours = sorted(set(bag))
    for colour in random.sample(colours, len(colours)):
        rest = [(guess, missing - (guess[len(start)] == colour)) for guess, missing in blacks]
        yield from _orders(start + colour, bag.replace(colour, "", 1), rest, random)
