"""A brute force for any variant. It uses the rules alone, and no bound or symmetry."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import inf

from fewest.core.board import Turn
from fewest.games.mastermind.notation import COLOUR_SYMBOLS
from fewest.games.mastermind.rules import CodeBoard

VARIANTS = [
    {"keys": keys, "blanks": blanks, "hard_mode": hard_mode}
    for keys, blanks, hard_mode in product(("counted", "placed", "black"), *[(False, True)] * 2)
][1:]


def name_of(variant):
    return "-".join(value if name == "keys" else name for name, value in variant.items() if value)


def board_of(pegs, colours, variant, repeats=True):
    return CodeBoard(pegs, COLOUR_SYMBOLS[:colours], repeats, 30, **variant)


class BruteForce:
    """A position is its secrets and its allowed guesses."""

    def __init__(self, board):
        self.board, self.answer = board, cache(board.answer)
        self.total, self.choices = cache(self._total), cache(self._choices)

    def position(self, history):
        board = self.board
        allowed = (g for g in board.moves() if not board.hard_mode or board.fits(g, history))
        return tuple(board.fitting(history)), tuple(allowed)

    def after(self, position, guess):
        (secrets, allowed), groups = position, defaultdict(list)
        for secret in secrets:
            if secret != guess:
                groups[self.answer(secret, guess)].append(secret)
        if not self.board.hard_mode:
            return [(tuple(group), allowed) for group in groups.values()]
        return [
            (tuple(group), tuple(g for g in allowed if self.answer(g, guess) == keys))
            for keys, group in groups.items()
        ]

    def total_with(self, position, guess, most=inf):
        return len(position[0]) + sum(self.total(p, most - 1) for p in self.after(position, guess))

    def guaranteed(self, position):
        return next(most for most in range(1, 99) if self.total(position, most) < inf)

    def _choices(self, position):
        every = {frozenset(self.after(position, guess)) for guess in position[1]}
        return [one for one in every if all(secrets != position[0] for secrets, _ in one)]

    def _total(self, position, most=inf):
        if most < 1 or len(position[0]) == 1:
            return inf if most < 1 else 1
        totals = (sum(self.total(p, most - 1) for p in one) for one in self.choices(position))
        return len(position[0]) + min(totals)

    def random_history(self, random, most):
        """Allowed guesses at random, with true answers, until at most so many codes are left."""
        secret, history = self.board.random_secret(random), []
        while len((position := self.position(history))[0]) > most:
            guess = random.choice([guess for guess in position[1] if guess != secret])
            history.append(Turn(guess, self.answer(secret, guess)))
        return history
