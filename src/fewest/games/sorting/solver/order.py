"""What is known of the columns: a partial order, in plain Python."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from math import factorial

from fewest.games.sorting.notation import LETTERS, VALUES

Question = tuple[int, int]
"""Two columns, counted from 0, the earlier one first."""


def members(columns: int) -> list[int]:
    """The columns in a set that is held as bits."""
    return [column for column in range(columns.bit_length()) if columns >> column & 1]


def question_text(question: Question) -> str:
    return "".join(LETTERS[column] for column in sorted(question))


@dataclass(frozen=True, slots=True)
class PartialOrder:
    """For each column, the set of those known to be smaller, as bits. Always transitive."""

    below: tuple[int, ...]

    @classmethod
    def of(cls, columns: int, facts: Iterable[tuple[int, int]] = ()) -> "PartialOrder":
        """What follows from (smaller, bigger) pairs that do not contradict each other."""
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
        """Where a question can lead. One whose answer is known leads back here."""
        x, y = question
        return [self.learning(a, b) for a, b in ((x, y), (y, x)) if not self.knows(b, a)]

    def count(self) -> int:
        """How many secrets fit: the ways to take the columns one by one, smallest first."""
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
        """Every way to list the columns, smallest first, that fits and has this start."""
        if len(start) == self.columns:
            yield start
        taken = sum(1 << column for column in start)
        for column, below in enumerate(self.below):
            if taken & (below | 1 << column) == below:
                yield from self.rankings((*start, column))

    def secrets(self) -> Iterator[str]:
        """The secrets that fit, in the game's notation."""
        for ranking in self.rankings():
            yield "".join(VALUES[ranking.index(column)] for column in range(self.columns))

    def statement(self) -> str:
        """The secret, once no question is open."""
        return "".join(VALUES[below.bit_count()] for below in self.below)
