"""Has a finished strategy and the classic sorts play every order."""

from functools import cache
from itertools import permutations
from typing import Any

from fewest.core.messages import tr
from fewest.games.sorting.builder.design import Branch, Design
from fewest.games.sorting.explorer import STRATEGIES
from fewest.games.sorting.strategies.classics import questions_asked

RIVALS = (
    *("merge-insertion", "binary-insertion-sort", "merge-sort", "quick-sort"),
    *("insertion-sort", "bubble-sort", "selection-sort"),
)


@cache
def _questions(sort: str, columns: int) -> list[int]:
    return [len(questions_asked(sort, values)) for values in permutations(range(columns))]


def _endings(design: Design, branch: Branch) -> list[Branch]:
    return [end for one in design.answers(branch) for end in _endings(design, one)] or [branch]


def race(design: Design) -> dict[str, Any]:
    """Each order with the strategy's answers, and each runner's questions for each order."""
    games = sorted((end.order.statement(), end.facts) for end in _endings(design, design.start))
    own = {"name": tr("Your strategy"), "questions": [len(facts) for _, facts in games]}
    rivals = [
        {"name": STRATEGIES[sort], "questions": _questions(sort, design.columns)} for sort in RIVALS
    ]
    return {"games": games, "runners": [own, *rivals]}
