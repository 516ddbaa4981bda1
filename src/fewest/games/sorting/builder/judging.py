"""Checks a player's choices, and gives them a title and a mark."""

from collections.abc import Sequence
from math import comb

from fewest.core.messages import tr, trn
from fewest.core.options import Given, Option, Options, settle
from fewest.core.refusals import Unreadable, quoted
from fewest.games.sorting import book
from fewest.games.sorting.builder.design import FORCED, Design
from fewest.games.sorting.builder.positions import position_of, standard_form
from fewest.games.sorting.order import PartialOrder, question_text
from fewest.games.sorting.rules import SORTING
from fewest.learn.builder import Choices, StrategyResult

PAGE = "/builder"
COLUMNS = range(3, 7)
MOST_CHOICES = 318
"""Six columns have this many positions, if their letters are ignored."""

_MARKS = {"master": 100, "good": 80, None: 60}
_MARK_WHILE_UNFINISHED = 40
"""An unfinished strategy gets this times the share of the orders that it finds."""


def title_limits(columns: int) -> dict[str, int]:
    """A master needs the fewest questions that always suffice, and a good player one more.

    Three columns have no title Good, since they have only three questions.
    """
    fewest = book.costs(PartialOrder.of(columns)).worst
    limits = {"master": fewest, "good": fewest + 1}
    return {title: limit for title, limit in limits.items() if limit <= comb(columns, 2)}


def judge(design: Design) -> StrategyResult:
    (worst, total, finished), orders = design.outlook(design.start), design.start.orders
    if finished < orders:
        return StrategyResult(False, None, None, None, _MARK_WHILE_UNFINISHED * finished // orders)
    title = next((one for one, most in title_limits(design.columns).items() if worst <= most), None)
    return StrategyResult(True, worst, total / orders, title, _MARKS[title])


def _is_choice(key: str, question: object, columns: int) -> bool:
    order = position_of(key, columns)
    if order is None or standard_form(order).orders <= FORCED:
        return False
    return question in [*map(question_text, order.open_questions())]


class SortingBuilder:
    game = SORTING.id
    title: str = tr("Design a strategy")
    summary: str = tr("Choose the question for every position, and see what your method achieves.")
    options: Sequence[Option] = (Option("columns", tr("Columns"), 5, COLUMNS),)

    def settle(self, given: Given) -> Options:
        return settle(self.options, given, tr("The strategy builder"))

    def describe(self, options: Options) -> str:
        columns = int(options["columns"])
        return trn("A strategy for {count} column", "A strategy for {count} columns", columns)

    def address(self, options: Options) -> str:
        return f"{PAGE}?columns={options['columns']}"

    def read_choices(self, options: Options, given: object) -> Choices:
        if not isinstance(given, dict) or len(given) > MOST_CHOICES:
            raise Unreadable(
                tr(
                    "A strategy’s choices must give a question for each of up to {most} positions.",
                    most=MOST_CHOICES,
                )
            )
        for key, question in given.items():
            if not _is_choice(key, question, int(options["columns"])):
                raise Unreadable(
                    tr(
                        "With {columns} columns, {question} is not a choice for the position "
                        "{key}.",
                        columns=options["columns"],
                        question=quoted(question),
                        key=quoted(key),
                    )
                )
        return dict(given)

    def result(self, options: Options, choices: Choices) -> StrategyResult:
        return judge(Design(int(options["columns"]), choices))
