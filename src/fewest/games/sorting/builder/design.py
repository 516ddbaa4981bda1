"""A strategy as far as a player has designed it, and what it achieves."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from fewest.coach.advice import Node
from fewest.games.sorting import book
from fewest.games.sorting.builder.positions import standard_form
from fewest.games.sorting.notation import LETTERS, columns_of
from fewest.games.sorting.order import PartialOrder, Question, question_text
from fewest.learn.builder import Choices

FORCED = 2
"""With so many orders left there is only one question to ask, so the player need not choose."""


class Branch(NamedTuple):
    """A position, and the answers that led to it, each written as in "A > B"."""

    order: PartialOrder
    facts: tuple[str, ...] = ()

    @property
    def path(self) -> str:
        """The bigger column of each answer, which is enough to find the branch again."""
        return "".join(fact[0] for fact in self.facts)

    @property
    def asked(self) -> int:
        return len(self.facts)

    @property
    def key(self) -> str:
        return standard_form(self.order).key

    @property
    def orders(self) -> int:
        return standard_form(self.order).orders

    @property
    def needs(self) -> int:
        """The questions asked so far, and those that perfect play may still need."""
        return self.asked + book.costs(self.order).worst


class Outlook(NamedTuple):
    """The questions still to come. An open position counts as if it were played perfectly."""

    worst: int
    total: int
    finished: int
    """How many orders are found without meeting an open position."""


class Design:
    """A choice that no branch reaches is kept, and applies again once one does."""

    def __init__(self, columns: int, choices: Choices) -> None:
        self.columns, self.choices = columns, choices
        self.start = Branch(PartialOrder.of(columns))
        self._outlooks: dict[str, Outlook] = {}

    def choosing(self, branch: Branch, question: Question) -> "Design":
        form = standard_form(branch.order)
        x, y = map(form.columns.index, question)
        return Design(self.columns, {**self.choices, form.key: question_text((x, y))})

    def question(self, branch: Branch) -> Question | None:
        """What is asked here, in the branch's own letters."""
        form = standard_form(branch.order)
        if form.orders == FORCED:
            return branch.order.open_questions()[0]
        if form.key not in self.choices:
            return None
        x, y = sorted(form.columns[column] for column in columns_of(self.choices[form.key]))
        return x, y

    def is_open(self, branch: Branch) -> bool:
        return branch.orders > FORCED and branch.key not in self.choices

    def answers(self, branch: Branch) -> list[Branch]:
        if (question := self.question(branch)) is None:
            return []
        return [
            Branch(branch.order.learning(low, high), (*branch.facts, fact_text(low, high)))
            for high, low in (question, question[::-1])
        ]

    def follow(self, path: str) -> Branch:
        """Goes down the path for as long as it answers the questions that are now chosen."""
        branch = self.start
        for bigger in path:
            following = [one for one in self.answers(branch) if one.path[-1] == bigger]
            if not following:
                break
            branch = following[0]
        return branch

    def positions(self, start: Branch) -> dict[str, Branch]:
        """The first branch to reach each position that takes a choice, depth first, by key."""
        found: dict[str, Branch] = {}
        waiting = [start]
        while waiting:
            branch = waiting.pop()
            if branch.orders > FORCED and branch.key not in found:
                found[branch.key] = branch
                waiting += reversed(self.answers(branch))
        return found

    def copies(self) -> Counter[str]:
        """How many branches of the whole tree reach each position."""
        found = Counter([self.start.key])
        # An answer always leaves fewer orders, so this takes a position after all that lead to it.
        for branch in sorted(self.positions(self.start).values(), key=lambda one: -one.orders):
            for following in self.answers(branch):
                found[following.key] += found[branch.key]
        return found

    def outlook(self, branch: Branch) -> Outlook:
        if branch.key not in self._outlooks:
            if after := [self.outlook(one) for one in self.answers(branch)]:
                worst, total, finished = zip(*after, strict=True)
                found = Outlook(1 + max(worst), branch.orders + sum(total), sum(finished))
            else:
                best = book.costs(branch.order)
                found = Outlook(best.worst, best.total, int(branch.orders == 1))
            self._outlooks[branch.key] = found
        return self._outlooks[branch.key]

    def losing_answer(self, branch: Branch, limit: int) -> Branch | None:
        """If this choice gives up a guarantee of `limit` questions, an answer that shows it."""
        if branch.needs > limit:
            return None
        return next((one for one in self.answers(branch) if one.needs > limit), None)

    def first_loss(self, limit: int) -> Branch | None:
        """The earliest choice that gives up a guarantee of `limit` questions."""
        level = [self.start]
        while level:
            if lost := next((one for one in level if self.losing_answer(one, limit)), None):
                return lost
            # A position may be safe when it is reached early, and not when it is reached late.
            deeper: dict[str, Branch] = {}
            for one in chain.from_iterable(map(self.answers, level)):
                deeper.setdefault(one.key, one)
            level = list(deeper.values())
        return None

    def tree(self, branch: Branch) -> Node:
        """The strategy from this branch on, as a strategy file holds it. It must be complete."""
        if (question := self.question(branch)) is None:
            return {"move": branch.order.statement(), "next": {}}
        after = {one.path[-1]: self.tree(one) for one in self.answers(branch)}
        return {"move": question_text(question), "next": after}


def fact_text(smaller: int, bigger: int) -> str:
    return f"{LETTERS[bigger]} > {LETTERS[smaller]}"
