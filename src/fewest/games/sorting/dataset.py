"""The positions and prompts of the Sorting game's datasets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fewest.agents.dataset_parts import DatasetParts, Stage
from fewest.agents.dice import Dice
from fewest.core.board import Turn
from fewest.core.game import View
from fewest.core.messages import tr
from fewest.core.options import Options
from fewest.core.refusals import Unreadable
from fewest.games.sorting.book import BOOK_COLUMNS
from fewest.games.sorting.notation import LETTERS, VALUES, is_question
from fewest.games.sorting.order import PartialOrder, question_text
from fewest.games.sorting.prompts import mentions
from fewest.games.sorting.rules import OrderBoard, board_for


class _Story(NamedTuple):
    setting: str
    more: str
    less: str


_STORIES = (
    _Story(
        "You are playing the Sorting game. {count} different numbers are hidden in the columns "
        "A to {last}. You may ask which of any two columns is bigger.",
        "bigger",
        "smaller",
    ),
    _Story(
        "{count} parcels, marked A to {last}, all differ in weight. Your balance shows which of "
        "any two is heavier.",
        "heavier",
        "lighter",
    ),
    _Story(
        "{count} people, known as A to {last}, all differ in age. You may ask which of any two "
        "is older.",
        "older",
        "younger",
    ),
)
_HEADINGS = ("The answers so far:", "You have learned this:", "Earlier comparisons showed:")
_LINES = ("{high} > {low}", "{high} is {more} than {low}.", "{low} is {less} than {high}.")
_AIMS = (
    "Every order that fits is equally likely. Which two should you compare next, so that the whole "
    "order is known after the fewest comparisons on average?",
    "The order was drawn at random. Choose the next pair so as to minimise the expected number of "
    "comparisons until you know all of it.",
    "You must find the complete order, which is random. Find the next comparison that finishes "
    "the job soonest on average.",
)


def _check_board(board: OrderBoard) -> None:
    if board.columns > BOOK_COLUMNS:
        raise Unreadable(
            tr("A dataset’s board may have at most {most} columns.", most=BOOK_COLUMNS)
        )


def _play(board: OrderBoard, dice: Dice) -> Iterator[Stage]:
    values = dice.shuffled(VALUES[: board.columns])
    order, history = PartialOrder.of(board.columns), tuple[Turn, ...]()
    while questions := order.open_questions():
        smaller, bigger = sorted(question := dice.pick(questions), key=values.__getitem__)
        order = order.learning(smaller, bigger)
        history = (*history, Turn(question_text(question), LETTERS[bigger]))
        yield Stage("".join(values), history, order.count(), order)


def _likeness(board: OrderBoard, order: PartialOrder) -> object:
    """How each open question splits the orders.

    It stays the same if the columns are renamed, the order is turned over, or a column whose place
    is known is added.
    """
    splits = (order.outcomes(question) for question in order.open_questions())
    return sorted(sorted(outcome.count() for outcome in outcomes) for outcomes in splits)


def _prompt(options: Options, history: Sequence[Turn], dice: Dice) -> str:
    columns, story, line = board_for(options).columns, dice.pick(_STORIES), dice.pick(_LINES)
    facts = (
        line.format(high=answer, low=move.replace(answer, ""), more=story.more, less=story.less)
        for move, answer in history
    )
    paragraphs = (
        story.setting.format(count=columns, last=LETTERS[columns - 1]),
        "\n".join([dice.pick(_HEADINGS), *facts]),
        f"{dice.pick(_AIMS)}\n"
        'You may reason first. End your reply with a line that starts with "Move:", followed by '
        "the two letters.",
    )
    return "\n\n".join(paragraphs)


def _read(text: str, view: View) -> str:
    """BA is the same question as AB."""
    move = board_for(view["options"]).read_move(text)
    return min(move) + max(move) if is_question(move) else move


DATASET = DatasetParts(
    {"sorting": [{"columns": columns} for columns in (5, 6, 6, 7, 7)]},
    _check_board,
    _play,
    _likeness,
    _prompt,
    mentions,
    _read,
)
