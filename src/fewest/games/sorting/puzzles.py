"""Find the only question that keeps the master's guarantee.

Five columns have just a few such positions, so the hard grade has six, and a guarantee of ten.
"""

from collections import defaultdict
from random import Random

from fewest.core.game import View
from fewest.core.options import either
from fewest.core.refusals import Illegal
from fewest.games.sorting import book
from fewest.games.sorting.notation import columns_of, read_question
from fewest.games.sorting.order import PartialOrder, question_text
from fewest.games.sorting.rules import SORTING, OrderBoard
from fewest.games.sorting.tutors import COLUMNS, chain, diagram, order_after, risk
from fewest.learn.exercises import Setup
from fewest.learn.puzzle_kind import PuzzleData, PuzzleKind, Walkthrough, turns_of
from fewest.learn.scene import Figure

_FEWEST_OPEN = 3
_EASY_ORDERS = 4
_HARD_ORDERS = 9


class KeepTheGuarantee(PuzzleKind):
    id = "question"
    game = "sorting"
    title = "The only question"
    text = (
        "A master sorts five columns in 7 questions, and six in 10, whatever the answers. "
        "Only one next question keeps that certain."
    )
    tries = 2

    def task(self, position: PuzzleData) -> str:
        return f"Which question keeps you within {_most(position)} in all?"

    def draft(self, grade: str, random: Random) -> PuzzleData:
        board = OrderBoard(COLUMNS + (grade == "hard"))
        secret, turns = board.random_secret(random), list[list[str]]()
        position = {"columns": board.columns, "turns": turns}
        for _ in range(_most(position) - random.randint(2, 5)):
            if unknown := _order(position).open_questions():
                question = question_text(random.choice(unknown))
                turns.append([question, board.answer(secret, question)])
        return position

    def answers(self, position: PuzzleData) -> list[str]:
        questions = map(question_text, PartialOrder.of(position["columns"]).open_questions())
        return [question for question in questions if not _risk(position, question)]

    def grade(self, position: PuzzleData) -> str | None:
        order = _order(position)
        if len(order.open_questions()) < _FEWEST_OPEN:
            return None
        if order.columns > COLUMNS:
            return "hard" if order.count() >= _HARD_ORDERS else None
        return "easy" if order.count() <= _EASY_ORDERS else "medium"

    def read(self, position: PuzzleData, text: str) -> str:
        question = "".join(sorted(read_question(text, position["columns"])))
        if known := chain(turns_of(position), question):
            raise Illegal(f"The answers so far show that {known}. That did not cost you a try.")
        return question

    def objection(self, position: PuzzleData, move: str) -> str:
        return str(_risk(position, move))

    def view(self, position: PuzzleData, answer: str | None) -> View:
        asked = " ".join(question for question, _ in position["turns"])
        options = {"columns": position["columns"]}
        setup = Setup(SORTING, next(_order(position).secrets()), asked, options)
        return setup.scene(setup.start(Random(0))).view | {"pending": answer}

    def figure(self, position: PuzzleData, is_over: bool) -> Figure | None:
        shown = is_over or self.grade(position) == "easy"
        return diagram(turns_of(position), position["columns"]) if shown else None

    def walkthrough(self, position: PuzzleData, answer: str) -> Walkthrough:
        order, spare = _order(position), _most(position) - len(position["turns"]) - 1

        def split(question: str) -> str:
            few, many = sorted(outcome.count() for outcome in order.outcomes(columns_of(question)))
            is_awkward = question != answer and many <= 2**spare
            return f"{many} to {few}" + ", but then no question is even enough" * is_awkward

        others = defaultdict(list)
        for question in map(question_text, order.open_questions()):
            if question != answer:
                others[split(question)].append(question)
        return Walkthrough(
            [
                f"{order.count()} orders are left. After the next question there is room for "
                f"{spare} more, which can tell at most {2**spare} orders apart.",
                *(f"{either(some)} splits them {sizes}." for sizes, some in others.items()),
                f"Only {answer}, which splits them {split(answer)}, always leaves a way.",
            ]
        )


def _order(position: PuzzleData) -> PartialOrder:
    return order_after(turns_of(position), position["columns"])


def _most(position: PuzzleData) -> int:
    return book.costs(PartialOrder.of(position["columns"])).worst


def _risk(position: PuzzleData, question: str) -> str | None:
    return risk(turns_of(position), question, _most(position), position["columns"])


PUZZLES = (KeepTheGuarantee(),)
