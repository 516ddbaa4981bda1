"""What a guesser knows, worked out from lists of every secret and with none of the coach's code.

A cost is a mean number of moves, or in Master Perry the chance to win with its sign turned.
"""

from collections import Counter
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import combinations, product
from math import prod

import numpy as np

from fewest.games.perry.notation import Tile, marks, tiles
from fewest.games.perry.rules import mark
from tests.games.mastermind import naive as naive_codes
from tests.games.perry import naive as naive_kinds
from tests.games.sorting.naive import Naive as NaiveOrders

# The plain search for Master Perry's chance takes too long with more cells than this to find.
MOST_OPEN_CELLS = 5


class Knowledge:
    def __init__(self, board, turns=()):
        self.board, self.turns = board, tuple(turns)

    def after(self, turn):
        return type(self)(self.board, (*self.turns, turn))

    def only(self, numbers):
        """What the turns with these numbers, counted from 0, say without the others."""
        return type(self)(self.board, [self.turns[number] for number in numbers])

    def fits(self, secret):
        return all(self.board.answer(secret, move) == answer for move, answer in self.turns)

    @cached_property
    def left(self):
        return tuple(filter(self.fits, self.board.secrets()))

    @property
    def count(self):
        return len(self.left)

    def groups(self, move):
        """For each answer that the move can get, how many secrets give it, the most first."""
        return sorted(Counter(self.board.answer(s, move) for s in self.left).values(), reverse=True)

    def tells_nothing(self, move):
        return len(self.groups(move)) == 1

    def loss(self, move):
        return None if self.cost is None else self.cost_with(move) - self.cost


class Codes(Knowledge):
    def fits(self, secret):
        return "_" not in secret and super().fits(secret)

    @property
    def _endless(self):
        """Costs are counted as if rows never ran out, so boards of any height share a search."""
        return replace(self.board, rows=10)

    @cached_property
    def cost(self):
        if self.board.is_solved(self.turns):
            return 0
        return naive_codes.least_total(self._endless, self.left) / self.count

    def cost_with(self, move):
        return naive_codes.total_after(self._endless, self.left, move) / self.count

    @cached_property
    def guarantee(self):
        if self.board.is_solved(self.turns):
            return 0
        return naive_codes.guaranteed(self._endless, self.left)

    def guarantee_with(self, move):
        rest = naive_codes.groups(self.left, move).values()
        return 1 + max((naive_codes.guaranteed(self._endless, group) for group in rest), default=0)


@cache
def _best_play(board, left, allowed, measure):
    """The least total, or with `max` the least longest game, among the guesses that are allowed."""
    if len(left) == 1:
        return 1
    informative = (
        guess
        for guess in allowed
        if guess in left or len({_answer(board, code, guess) for code in left}) > 1
    )
    return min(_play_on(board, left, allowed, measure, guess) for guess in informative)


def _play_on(board, left, allowed, measure, guess):
    def giving(keys, codes):
        return tuple(code for code in codes if _answer(board, code, guess) == keys)

    rest = [
        _best_play(
            board,
            giving(keys, left),
            giving(keys, allowed) if board.hard_mode else allowed,
            measure,
        )
        for keys in {_answer(board, code, guess) for code in left if code != guess}
    ]
    return len(left) + sum(rest) if measure is sum else 1 + max(rest, default=0)


@cache
def _answer(board, secret, guess):
    return board.answer(secret, guess)


class VariantCodes(Codes):
    """Slower than `Codes`, but it serves any kind of keys, empty holes and hard mode."""

    def _search(self, measure, *move):
        moves = tuple(self.board.moves())
        if self.board.hard_mode:
            moves = tuple(one for one in moves if self.board.fits(one, self.turns))
        if self.board.is_solved(self.turns):
            return 0
        return (_play_on if move else _best_play)(self._endless, self.left, moves, measure, *move)

    @cached_property
    def cost(self):
        return self._search(sum) / self.count

    def cost_with(self, move):
        return self._search(sum, move) / self.count

    @cached_property
    def guarantee(self):
        return self._search(max)

    def guarantee_with(self, move):
        return self._search(max, move)


@cache
def _orders(board):
    return NaiveOrders(board.secrets())


class Orders(Knowledge):
    @cached_property
    def _bits(self):
        """A wrong statement is left out: the questions that were needed before it still are."""
        asked = self.only(n for n, turn in enumerate(self.turns) if turn.answer != "wrong")
        return sum(asked.fits(secret) << n for n, secret in enumerate(self.board.secrets()))

    @property
    def cost(self):
        return _orders(self.board).costs(self._bits)[0] / self._bits.bit_count()

    @property
    def guarantee(self):
        return _orders(self.board).costs(self._bits)[1]

    def _costs_with(self, move):
        if move.isdecimal():
            return _orders(self.board).costs(self._bits)
        return _orders(self.board).costs_asking(self._bits, "".join(sorted(move)))

    def cost_with(self, move):
        return self._costs_with(move)[0] / self.count

    def guarantee_with(self, move):
        return self._costs_with(move)[1]

    @property
    def questions(self):
        letters = "ABCDEFGH"[: self.board.columns]
        return ["".join(pair) for pair in combinations(letters, 2)]

    def shows(self, *chain):
        """Whether each of these columns is bigger than the next in every order left."""
        values = ([secret[ord(letter) - 65] for letter in chain] for secret in self.left)
        return all(own == sorted(own, reverse=True) for own in values)


@cache
def _every_layout():
    return np.array(naive_kinds.arrangements((1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4)), dtype=np.int8)


@lru_cache(16)
def _layouts(kinds_by_cell):
    layouts = _every_layout()
    for place, kinds in enumerate(kinds_by_cell):
        layouts = layouts[np.array([kind in kinds for kind in range(5)])[layouts[:, place]]]
    return layouts


_searcher = cache(naive_kinds.NaiveKinds)


class Layouts(Knowledge):
    """`left` holds layouts of kinds, since the cells are turned independently of each other."""

    @cached_property
    def _giving_the_marks(self):
        cells = [{Tile(*tile) for tile in product((1, 2, 3, 4), self.board.turns)}] * 12
        for move, answer in self.turns:
            cells = [
                {hidden for hidden in cell if mark(hidden, tried) == given}
                for cell, tried, given in zip(cells, tiles(move), marks(answer), strict=True)
            ]
        return cells

    @cached_property
    def left(self):
        return _layouts(tuple(frozenset(t.kind for t in cell) for cell in self._giving_the_marks))

    @cached_property
    def cells(self):
        """For each cell, the tiles that it holds in some secret."""
        kinds = [np.flatnonzero(np.bincount(column)) for column in self.left.T]
        pairs = zip(self._giving_the_marks, kinds, strict=True)
        return [{tile for tile in cell if tile.kind in own} for cell, own in pairs]

    @property
    def turnings(self):
        return prod(len({tile.orientation for tile in cell}) for cell in self.cells)

    def tells_nothing(self, move):
        pairs = zip(self.cells, tiles(move), strict=True)
        return all(len({mark(hidden, tried) for hidden in cell}) == 1 for cell, tried in pairs)

    @cached_property
    def _found(self):
        return {n for _, answer in self.turns for n, got in enumerate(marks(answer)) if got != "-"}

    @cached_property
    def cost(self):
        if self.board.is_over(self.turns):
            return -float(self.board.is_solved(self.turns))
        return self.cost_with(None)

    def cost_with(self, move):
        """With the best guess, if none is given. It is None if too many cells are open."""
        unknown = [place for place in range(12) if place not in self._found]
        if len(unknown) > MOST_OPEN_CELLS:
            return None
        guesses, chance = self.board.guesses - len(self.turns), 1.0
        for place in self._found:
            ways = self.cells[place]
            tries = guesses - (move is not None and tiles(move)[place] not in ways)
            chance *= min(tries, len(ways)) / len(ways)
        searcher = _searcher(self.board.orientations)
        layouts = frozenset(map(tuple, self.left[:, unknown].tolist()))
        if move is None or not unknown:
            wins = searcher.wins(layouts, guesses)
        else:
            kinds = tuple(tiles(move)[place].kind for place in unknown)
            wins = searcher.wins_after(layouts, kinds, guesses)
        return -chance * wins / (len(layouts) * self.board.orientations ** len(unknown))


KNOWLEDGE = {"mastermind": Codes, "bulls-and-cows": Codes, "sorting": Orders, "perry": Layouts}
