"""Holds what is known of the columns as a partial order, in plain Python."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from math import factorial

from fewest.games.sorting.notation import LETTERS, VALUES

Question = tuple[int, int]
"""A question is two columns, counted from 0, the earlier one first."""


def members(columns: int) -> list[int]:
    """List the columns in a set that is held as bits."""
    return [column for column in range(columns.bit_length()) if columns >> column & 1]


def question_text(question: Question) -> str:
    return "".join(LETTERS[column] for column in sorted(question))


@dataclass(frozen=True, slots=True)
class PartialOrder:
    """`below` holds, for each column, a bit for each one known to be smaller. It is transitive."""

    below: tuple[int, ...]

    @classmethod
    def of(cls, columns: int, facts: Iterable[tuple[int, int]] = ()) -> "PartialOrder":
        """Build the order that follows from (smaller, bigger) pairs, which must not clash."""
        order = cls((0,) * columns)
        for smaller, bigger in facts:
            order = order.learning(smaller, bigger)
        return order

    @property
    def columns(self) -> int:
        return len(self.below)

    @property
    def above(self) -> tuple[int, ...]:
        return tuple(
            sum((below >> column & 1) << other for other, below in enumerate(self.below))
            for column in range(self.columns)
        )

    def knows(self, smaller: int, bigger: int) -> bool:
        return bool(self.below[bigger] >> smaller & 1)

    def just_below(self, column: int) -> list[int]:
        below = members(self.below[column])
        return [low for low in below if not any(self.knows(low, mid) for mid in below)]

    def between(self, smaller: int, bigger: int) -> list[int]:
        """The columns strictly between them on one chain of answers, biggest first."""
        lower = self.just_below(bigger)
        if smaller in lower:
            return []
        step = next(column for column in lower if self.knows(smaller, column))
        return [step, *self.between(smaller, step)]

    def diagram(self) -> dict[str, list[str]]:
        """For each column's letter, those directly below it: the order's Hasse diagram."""
        return {LETTERS[c]: [LETTERS[b] for b in self.just_below(c)] for c in range(self.columns)}

    def learning(self, smaller: int, bigger: int) -> "PartialOrder":
        lower = self.below[smaller] | 1 << smaller
        return PartialOrder(
            tuple(
                below | lower if column == bigger or below >> bigger & 1 else below
                for column, below in enumerate(self.below)
            )
        )

    def open_questions(self) -> list[Question]:
        pairs = combinations(range(self.columns), 2)
        return [(x, y) for x, y in pairs if not self.knows(x, y) and not self.knows(y, x)]

    def outcomes(self, question: Question) -> list["PartialOrder"]:
        """List the orders that a question can lead to. If its answer is known, that is this one."""
        x, y = question
        return [self.learning(a, b) for a, b in ((x, y), (y, x)) if not self.knows(b, a)]

    def count(self) -> int:
        """Count the secrets that fit, as the ways to take the columns from the smallest up."""
        related = 0
        for column, below in enumerate(self.below):
            related |= below and below | 1 << column
        # A column of which nothing is known can go anywhere, so it only multiplies the count.
        steps = [(1 << c, self.below[c] | 1 << c, self.below[c]) for c in members(related)]
        ways = Counter({0: factorial(self.columns) // factorial(len(steps))})
        for _ in steps:
            earlier, ways = ways, Counter()
            for taken, paths in earlier.items():
                for bit, asked_about, below in steps:
                    if taken & asked_about == below:
                        ways[taken | bit] += paths
        return ways.total()

    def rankings(self, start: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
        """Yield every list of the columns, smallest first, that fits and has this start."""
        if len(start) == self.columns:
            yield start
        taken = sum(1 << column for column in start)
        for column, below in enumerate(self.below):
            if taken & (below | 1 << column) == below:
                yield from self.rankings((*start, column))

    def secrets(self) -> Iterator[str]:
        """Yield the secrets that fit, in the game's notation."""
        for ranking in self.rankings():
            yield "".join(VALUES[ranking.index(column)] for column in range(self.columns))

    def statement(self) -> str:
        """Return the secret. No question may still be open."""
        return "".join(VALUES[below.bit_count()] for below in self.below)
