"""Brute force on any board, and a check of each sentence that only the coach of any board says."""

import re
from collections import defaultdict
from functools import cache

from fewest.core.board import Turn
from tests.coach import claims
from tests.coach.brute_force import Knowledge
from tests.coach.claims import NTH

NEVER = 10**6


def groups_left(board, secrets, move):
    groups = defaultdict(list)
    for secret in secrets:
        if not board.solves(Turn(move, answer := board.answer(secret, move))):
            groups[answer].append(secret)
    return [tuple(group) for group in groups.values()]


@cache
def least_total(board, secrets, most=None):
    """Tries every move that tells anything. It is at least `NEVER` if `most` moves are too few."""
    if most == 0:
        return NEVER
    splits = (groups_left(board, secrets, move) for move in board.moves())
    return len(secrets) + min(
        sum(least_total(board, group, most and most - 1) for group in groups)
        for groups in splits
        if groups != [secrets]
    )


def guarantee(board, secrets):
    return next(most for most in range(1, NEVER) if least_total(board, secrets, most) < NEVER)


class Secrets(Knowledge):
    @property
    def cost(self):
        is_solved = self.board.is_solved(self.turns)
        return 0 if is_solved else least_total(self.board, self.left) / self.count

    def cost_with(self, move):
        groups = groups_left(self.board, self.left, move)
        return 1 + sum(least_total(self.board, group) for group in groups) / self.count

    @property
    def guarantee(self):
        return 0 if self.board.is_solved(self.turns) else guarantee(self.board, self.left)

    def guarantee_with(self, move):
        groups = groups_left(self.board, self.left, move)
        return 1 + max((guarantee(self.board, group) for group in groups), default=0)

    def fits(self, secret):
        """A move that is not a secret does not fit."""
        return secret in self.board.secrets() and super().fits(secret)

    def turn(self, nth):
        return self.turns[int(nth) - 1]


def _most_left(known, move):
    return max(map(len, groups_left(known.board, known.left, move)), default=0)


CHECKS = {
    r"The lowest secret left is (\d+), and the highest is (\d+)": lambda m, *ends: (
        ends == (min(m.known.left, key=int), max(m.known.left, key=int))
    ),
    "Your answers leave only one secret, so name it": lambda m: m.known.count == 1,
    r"Look for an even split: one guess leaves at most (\d+) secrets?, whatever the answer": (
        lambda m, most: int(most) == min(_most_left(m.known, move) for move in m.board.moves())
    ),
    r"(\S+) cannot win, but it tells all (\d+) secrets apart": lambda m, move, count: (
        move == m.advice and not m.known.fits(move) and m.known.groups(move) == [1] * int(count)
    ),
    r"(\S+) cannot win, but it splits the (\d+) secrets into (\d+) groups of at most (\d+)": (
        lambda m, move, *figures: (
            move == m.advice
            and not m.known.fits(move)
            and list(map(int, figures))
            == [m.known.count, len(m.known.groups(move)), m.known.groups(move)[0]]
        )
    ),
    r"(\S+) could win, and this is your last guess": lambda m, move: (
        move == m.advice and m.known.fits(move) and m.is_last_row
    ),
    "This guess names no secret": lambda m: m.move not in m.board.secrets(),
    rf"You had already tried (\S+), as guess {NTH}": lambda m, move, nth: (
        m.known.turn(nth).move == move == m.move
    ),
    rf"If the secret were (\S+), guess {NTH} would have been answered “(.+)”, not “(.+)”": (
        lambda m, secret, nth, would, did: (
            secret == m.move
            and m.board.answer(secret, m.known.turn(nth).move) == would != did
            and did == m.known.turn(nth).answer
        )
    ),
    "After your earlier answers, this guess could only be answered “(.+)”": lambda m, answer: (
        {m.board.answer(secret, m.move) for secret in m.known.left} == {answer}
    ),
}


def check(text, moment):
    """Returns the kinds of sentence met. Those that all games share are left to `claims`."""
    kinds = set()
    for sentence in re.split(r"(?<=\.) ", text):
        found = [
            (kind, match) for kind in CHECKS if (match := re.fullmatch(rf"{kind}\.", sentence))
        ]
        if not found:
            claims.check(sentence.replace("secret", "code"), moment)
        for kind, match in found:
            assert CHECKS[kind](moment, *match.groups()), (sentence, moment.known.turns)
            kinds.add(kind)
    return kinds
