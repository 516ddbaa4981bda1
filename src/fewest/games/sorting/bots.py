"""The computer's three levels at the Sorting game, and the devious hider."""

from itertools import islice
from random import Random

from fewest.coach.advice import OutOfTime
from fewest.core.board import History
from fewest.core.game import Effort
from fewest.core.guessing_bots import guessing_bot, remembered
from fewest.games.sorting import book
from fewest.games.sorting.answers import known_order
from fewest.games.sorting.costs import OrderCosts
from fewest.games.sorting.estimates import evenest_questions
from fewest.games.sorting.notation import VALUES, columns_of, is_question
from fewest.games.sorting.order import PartialOrder, question_text
from fewest.games.sorting.rules import OrderBoard, board_for

THINKING_SECONDS = 2


def ask_carelessly(board: OrderBoard, history: History, random: Random) -> str:
    """Forgets answers, so asks what it could have known, and may gamble on the last pair."""
    order = known_order(board.columns, history)
    unknown = order.open_questions()
    out_of_patience = board.worth(history) <= 1
    if not unknown or out_of_patience or (len(unknown) == 1 and random.random() < 0.3):
        return _gamble(order, random)
    in_mind = known_order(board.columns, remembered(history, 0.75, random))
    return question_text(random.choice(in_mind.open_questions()))


def ask_anything_new(board: OrderBoard, history: History, random: Random) -> str:
    """Never asks what follows from earlier answers, but takes any other question."""
    order = known_order(board.columns, history)
    unknown = order.open_questions()
    return question_text(random.choice(unknown)) if unknown else order.statement()


def ask_the_best(board: OrderBoard, history: History, random: Random) -> str:
    """Asks a question that is best on average. Such play also has the least worst case."""
    order = known_order(board.columns, history)
    if not order.open_questions():
        return order.statement()
    try:
        best = OrderCosts(board.columns, seconds=THINKING_SECONDS).best_questions(order, "expected")
    except OutOfTime:
        best = evenest_questions(order)
    return question_text(random.choice(best))


def _gamble(order: PartialOrder, random: Random) -> str:
    """An order that fits what is known. Whatever is still open is decided by chance."""
    columns = range(order.columns)
    ranked = sorted(columns, key=lambda column: (order.below[column].bit_count(), random.random()))
    return "".join(VALUES[ranked.index(column)] for column in columns)


def evade(board: OrderBoard, history: History, move: str, random: Random) -> str:
    """Picks the order that leaves most to ask. A statement is right only if no other order fits."""
    order = known_order(board.columns, history)
    if not is_question(move):
        return min(islice(order.secrets(), 2), key=lambda secret: secret == move)
    outcomes = order.outcomes(columns_of(move))
    random.shuffle(outcomes)
    return next(max(outcomes, key=_hardness).secrets())


def _hardness(order: PartialOrder) -> tuple[int, int]:
    """Ranks positions by the questions that perfect play may need, then by the orders left."""
    needed = book.costs(order).worst if order.columns <= book.BOOK_COLUMNS else 0
    return needed, order.count()


def _seek_effort(board: OrderBoard) -> Effort:
    return "light" if board.columns <= book.BOOK_COLUMNS else "long"


BOTS = {
    "easy": guessing_bot(board_for, ask_carelessly, evade),
    "medium": guessing_bot(board_for, ask_anything_new, evade),
    "hard": guessing_bot(board_for, ask_the_best, evade, seek_effort=_seek_effort),
}
