"""The strategy builder's page, and the requests that it makes. They store nothing.

`choices` is written compactly, to fit an address: each key and its question, with dots between.
"""

from typing import Any

from fewest.coach.strategy_file import file_content
from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.games.manifest import Route
from fewest.games.sorting.builder import BUILDER
from fewest.games.sorting.builder.design import FORCED, Design
from fewest.games.sorting.builder.judging import COLUMNS, MOST_CHOICES, PAGE, judge
from fewest.games.sorting.builder.race import race
from fewest.games.sorting.builder.view import DesignView, why_needless
from fewest.games.sorting.notation import columns_of, read_question
from fewest.games.sorting.rules import SORTING


def _design(columns: int, choices: str) -> Design:
    given = {one[:-2]: one[-2:] for one in choices.split(".", MOST_CHOICES) if one}
    return Design(columns, BUILDER.read_choices(BUILDER.settle({"columns": columns}), given))


def _finished(columns: int, choices: str) -> Design:
    design = _design(columns, choices)
    if not judge(design).complete:
        raise Illegal(tr("This strategy still has open positions. Choose their questions first."))
    return design


def get_position(columns: int, choices: str = "", path: str = "", ask: str = "") -> dict[str, Any]:
    """The strategy, seen from the position at `path`, once `ask` has been chosen there."""
    design = _design(columns, choices)
    here = design.follow(path)
    if ask:
        question = columns_of(read_question(ask, columns))
        if reason := why_needless(here.order, question):
            raise Illegal(reason)
        if here.orders > FORCED:
            design = design.choosing(here, question)
    return DesignView(design, here).data()


def get_race(columns: int, choices: str = "") -> dict[str, Any]:
    return race(_finished(columns, choices))


def get_file(columns: int, choices: str = "") -> dict[str, Any]:
    design = _finished(columns, choices)
    return file_content(SORTING, SORTING.settle({"columns": columns}), design.tree(design.start))


def builder_page(
    columns: int = 5, room: str = "", assignment: str = "", member: str = ""
) -> dict[str, Any]:
    options = BUILDER.settle({"columns": columns})
    shown = {"builder": BUILDER, "options": options, "sizes": COLUMNS}
    return shown | {"room": room, "assignment": assignment, "member": member}


ROUTES = (
    Route("/api/learn/builder/position", get_position),
    Route("/api/learn/builder/race", get_race),
    Route("/api/learn/builder/file", get_file),
    Route(PAGE, builder_page, "builder.html"),
)
