"""What the builder's page shows. It says where a guarantee was lost, but never what to ask."""

from typing import Any

from fewest.core.messages import decimal, joined, tr, trn
from fewest.games.sorting.builder.design import FORCED, Branch, Design, fact_text
from fewest.games.sorting.builder.judging import judge, title_limits
from fewest.games.sorting.notation import LETTERS
from fewest.games.sorting.order import PartialOrder, Question, question_text
from fewest.learn.builder import TITLES


def why_needless(order: PartialOrder, question: Question) -> str | None:
    low, high = question if order.knows(*question) else question[::-1]
    if not order.knows(low, high):
        return None
    if not (between := order.between(low, high)):
        return tr(
            "A line already shows {claim}. Asking would cost a question and rule out no order.",
            claim=fact_text(low, high),
        )
    return tr(
        "You already know {claim}, because {chain}. Asking would cost a question and rule out "
        "no order.",
        claim=fact_text(low, high),
        chain=" > ".join(LETTERS[column] for column in (high, *between, low)),
    )


def _why_lost(title: str, limit: int, answer: Branch) -> str:
    spare, needed = limit - answer.asked, answer.needs - answer.asked
    left = tr(
        "This question loses the title {title}: the answer {fact} leaves {orders} orders after "
        "question {number} of {limit}.",
        title=TITLES[title],
        fact=answer.facts[-1],
        orders=answer.orders,
        number=answer.asked,
        limit=limit,
    )
    if answer.orders > 2**spare:
        why = trn(
            "With {count} more question you can tell only {most} orders apart.",
            "With {count} more questions you can tell only {most} orders apart.",
            spare,
            most=2**spare,
        )
    else:
        why = tr(
            "They cannot be split evenly enough, so even perfect play may need {needed} more.",
            needed=needed,
        )
    return joined([left, why])


class DesignView:
    def __init__(self, design: Design, here: Branch) -> None:
        self._design, self._here = design, here
        self._first = design.positions(design.start)
        self._numbers = {key: number for number, key in enumerate(self._first, 1)}
        self._open = [one for one in self._first.values() if design.is_open(one)]
        self._limits = title_limits(design.columns)

    def data(self) -> dict[str, Any]:
        design, here = self._design, self._here
        return {
            "choices": design.choices,
            "here": self._branch(here) | {"facts": here.facts},
            "task": self._task(),
            "remarks": self._remarks(),
            "loss": self._loss(here),
            "answers": [self._branch(one) for one in design.answers(here)],
            "next": self._next_open(),
            "tree": self._tree(design.start),
            "score": self._score(),
        }

    def _branch(self, branch: Branch) -> dict[str, Any]:
        design, question = self._design, self._design.question(branch)
        if branch.orders <= FORCED:
            state = "forced" if question else "sorted"
        elif design.is_open(branch):
            state = "open"
        else:
            state = "chosen"
        return {
            "path": branch.path,
            "fact": branch.facts[-1] if branch.facts else None,
            "below": branch.order.diagram(),
            "orders": branch.orders,
            "number": self._numbers.get(branch.key),
            "question": question_text(question) if question else None,
            "state": state,
            "loses": self._loss(branch) is not None,
        }

    def _tree(self, branch: Branch) -> dict[str, Any]:
        """Each position is followed once. Two answers that lead to one position share a branch."""
        first = self._first.get(branch.key)
        after = self._design.answers(branch) if first == branch else []
        if after and after[0].key == after[1].key:
            after.pop()
        return self._branch(branch) | {
            "repeats": first not in (None, branch),
            "next": [self._tree(one) for one in after],
        }

    def _next_open(self) -> str | None:
        """Prefers a position below this one, so that the player's letters carry on."""
        design, here = self._design, self._here
        if design.is_open(here):
            place = self._open.index(self._first[here.key])
            found = self._open[place + 1 :] + self._open[:place]
        else:
            found = [*filter(design.is_open, design.positions(here).values()), *self._open]
        return found[0].path if found else None

    def _task(self) -> str:
        here = self._here
        if here.orders == 1:
            return tr("One order is left, so there is nothing to ask.")
        if here.orders == FORCED:
            return tr("Only one question is left, so it is asked for you.")
        if question := self._design.question(here):
            x, y = list(question_text(question))
            return tr("You ask: {one} or {other}? To change it, tap two columns.", one=x, other=y)
        return tr("Tap two columns to ask which is bigger.")

    def _remarks(self) -> list[str]:
        design, here, said = self._design, self._here, list[str]()
        if here.key not in design.choices:
            return said
        if others := design.copies()[here.key] - 1:
            said.append(
                trn(
                    "This choice also settles {count} other position, the same but for its "
                    "letters.",
                    "This choice also settles {count} other positions, the same but for their "
                    "letters.",
                    others,
                )
            )
        if len({one.key for one in design.answers(here)}) == 1:
            said.append(tr("Both answers give the same diagram, so one choice serves for both."))
        return said

    def _loss(self, branch: Branch) -> str | None:
        for title, limit in self._limits.items():
            if answer := self._design.losing_answer(branch, limit):
                return _why_lost(title, limit, answer)
        return None

    def _goal(self, title: str, is_complete: bool) -> dict[str, Any]:
        goal = {"title": TITLES[title], "limit": self._limits[title], "path": None}
        if not (at := self._design.first_loss(self._limits[title])):
            return goal | {"news": tr("Earned") if is_complete else tr("Not lost so far")}
        news = tr("Lost at position {number}", number=self._numbers[at.key])
        return goal | {"news": news, "path": at.path}

    def _score(self) -> dict[str, Any]:
        design, result = self._design, judge(self._design)
        outlook, orders = design.outlook(design.start), design.start.orders
        # A bound is rounded down, so that "at least" stays true.
        mean = result.mean or outlook.total * 100 // orders / 100
        return {
            "complete": result.complete,
            "title": TITLES[result.title] if result.title else None,
            "worst": outlook.worst,
            "mean": decimal(mean, 2),
            "goals": [self._goal(title, result.complete) for title in self._limits],
            "chosen": len(self._first) - len(self._open),
            "open": len(self._open),
            "unused": len(design.choices.keys() - self._first.keys()),
        }
