"""Find the only question that keeps the master's guarantee.

Five columns have just a few such positions, so the hard grade has six, and a guarantee of ten.
"""

from collections import defaultdict
from itertools import starmap
from random import Random

from fewest.core.game import View
from fewest.core.messages import any_of, joined, tr, trn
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
    title = tr("The only question")
    text = tr(
        "A master sorts five columns in 7 questions, and six in 10, whatever the answers. "
        "Only one next question keeps that certain."
    )
    tries = 2

    def task(self, position: PuzzleData) -> str:
        return tr("Which question keeps you within {most} in all?", most=_most(position))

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
        if len(position["turns"]) + book.costs(_order(position)).worst > _most(position):
            return []  # Most drafts have lost the guarantee already.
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
            raise Illegal(
                tr(
                    "The answers so far show that {chain}. That did not cost you a try.",
                    chain=known,
                )
            )
        return question

    def objection(self, position: PuzzleData, move: str) -> str:
        return _risk(position, move) or ""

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

        def split(question: str) -> tuple[int, int]:
            few, many = sorted(outcome.count() for outcome in order.outcomes(columns_of(question)))
            return many, few

        def rejected(sizes: tuple[int, int], questions: list[str]) -> str:
            named = {"questions": any_of(questions), "many": sizes[0], "few": sizes[1]}
            if sizes[0] > 2**spare:
                # Translators: "Them" are the orders left. {questions} is as "AB" or "AB or CD".
                return tr("{questions} splits them {many} to {few}.", **named)
            # Translators: "Them" are the orders left. {questions} is as "AB" or "AB or CD".
            return tr(
                "{questions} splits them {many} to {few}, but then no question is even enough.",
                **named,
            )

        others = defaultdict(list)
        for question in map(question_text, order.open_questions()):
            if question != answer:
                others[split(question)].append(question)
        left = trn("{count} order is left.", "{count} orders are left.", order.count())
        room = trn(
            "After the next question there is room for {count} more, which can tell at most "
            "{orders} orders apart.",
            "After the next question there is room for {count} more, which can tell at most "
            "{orders} orders apart.",
            spare,
            orders=2**spare,
        )
        many, few = split(answer)
        only = tr(
            "Only {question}, which splits them {many} to {few}, always leaves a way.",
            question=answer,
            many=many,
            few=few,
        )
        return Walkthrough([joined([left, room]), *starmap(rejected, others.items()), only])


def _order(position: PuzzleData) -> PartialOrder:
    return order_after(turns_of(position), position["columns"])


def _most(position: PuzzleData) -> int:
    return book.costs(PartialOrder.of(position["columns"])).worst


def _risk(position: PuzzleData, question: str) -> str | None:
    return risk(turns_of(position), question, _most(position), position["columns"])


PUZZLES = (KeepTheGuarantee(),)
