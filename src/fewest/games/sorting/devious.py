"""The devious hider of the Sorting game: it gives the answer that leaves the most to ask."""

from itertools import islice
from random import Random

from fewest.core.board import History
from fewest.games.sorting.answers import known_order
from fewest.games.sorting.notation import LETTERS, is_question
from fewest.games.sorting.rules import OrderBoard
from fewest.games.sorting.solver import values
from fewest.games.sorting.solver.book import BOOK_COLUMNS
from fewest.games.sorting.solver.order import PartialOrder


def evade(board: OrderBoard, history: History, move: str, random: Random) -> str:
    """Picks an order that fits the answers. A statement is right only if no other order fits."""
    order = known_order(board.columns, history)
    if not is_question(move):
        return min(islice(order.secrets(), 2), key=lambda secret: secret == move)
    outcomes = order.outcomes((LETTERS.index(move[0]), LETTERS.index(move[1])))
    random.shuffle(outcomes)
    return next(max(outcomes, key=_hardness).secrets())


def _hardness(order: PartialOrder) -> tuple[int, int]:
    """Ranks positions by the questions that perfect play may need, then by the orders left."""
    needed = values.least_cost(order, "worst") if order.columns <= BOOK_COLUMNS else 0
    return needed, order.count()
