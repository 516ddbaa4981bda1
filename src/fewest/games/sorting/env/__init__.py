"""The Sorting game as an environment."""

from pathlib import Path
from random import Random

from fewest.agents.parts import EnvParts
from fewest.agents.picture import Picture
from fewest.core.board import History
from fewest.core.game import View
from fewest.games.sorting import prompts
from fewest.games.sorting.answers import known_order
from fewest.games.sorting.env.batch import SortingBatch
from fewest.games.sorting.env.encoding import SortingEncoding
from fewest.games.sorting.manifest import MANIFESTS
from fewest.games.sorting.notation import describe_turn, is_question
from fewest.games.sorting.rules import OrderBoard


def _answers(view: View) -> list[str]:
    return [describe_turn(**turn) for turn in view["history"] if is_question(turn["move"])]


def _fitting_secret(board: OrderBoard, history: History, random: Random) -> str:
    """Settles the open questions one by one, each way as often as it has orders."""
    order = known_order(board.columns, history)
    while questions := order.open_questions():
        outcomes = order.outcomes(questions[0])
        (order,) = random.choices(outcomes, [outcome.count() for outcome in outcomes])
    return order.statement()


_PICTURE = Picture(Path(__file__).parents[1], accent=MANIFESTS[0].colours.accent, answers=_answers)
ENV = EnvParts(SortingEncoding, prompts, _PICTURE, SortingBatch, fitting_secret=_fitting_secret)
