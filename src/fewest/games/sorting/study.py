"""A position of the Sorting game, put into numbers, pictures and words."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import Any

from fewest.coach.advice import Advice, OutOfTime, Position
from fewest.coach.currency import Currency
from fewest.coach.losses import points_gambled
from fewest.coach.study import Cost, Group, MoveRemark, Study
from fewest.core.messages import all_of, tr, trn
from fewest.games.sorting.advice import hint
from fewest.games.sorting.answers import known_order, secrets_left
from fewest.games.sorting.coach_wording import OrderWording
from fewest.games.sorting.costs import OrderCosts
from fewest.games.sorting.estimates import evenest_questions, information_bound, mean_margin
from fewest.games.sorting.notation import LETTERS, RIGHT, WRONG, columns_of, is_question
from fewest.games.sorting.order import members, question_text
from fewest.games.sorting.rules import MOST_QUESTIONS, board_for

_MOST_STATEMENTS = 40_320
"""Those of 8 columns. More are not listed with their losses."""


class OrderStudy(Study):
    currency = Currency(
        "questions",
        inaccuracy=0.05,
        mistake=0.3,
        notable_luck=0.3,
        loss_title=tr("Questions wasted"),
    )
    wording = OrderWording()
    moves_word = "questions"

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.board = board = board_for(position.options)
        self._order = known_order(board.columns, position.turns)
        self.left = secrets_left(self._order, position.turns)
        self._advice: Advice | None = None

    def advice(self, seconds: float) -> Advice:
        """Ignores a wrong statement, since the questions needed before it are still needed."""
        asked = tuple(turn for turn in self.position.turns if turn.answer != WRONG)
        self._advice = hint(replace(self.position, turns=asked), "expected", seconds)
        return self._advice

    def cost_with(self, move: str, seconds: float) -> Cost:
        if not is_question(move):
            # A second search could get further than the first, and a statement loses nothing.
            return self.cost(self._advice or self.advice(seconds))
        costs = OrderCosts(self._order.columns, self.position.engine, seconds)
        try:
            total = costs.asking(self._order, columns_of(move), "expected")
            worst = costs.asking(self._order, columns_of(move), "worst")
        except OutOfTime:
            sizes = [size for _, size in self.split(move)]
            bound = sum(information_bound(size, "expected") for size in sizes)
            margin = sum(size * mean_margin(size) for size in sizes)
            return Cost(1 + bound / self.left, None, False, margin / self.left)
        return Cost(total / self.left, worst, True)

    def losses(self, seconds: float | None) -> dict[str, float]:
        order = self._order
        costs = OrderCosts(order.columns, self.position.engine, seconds)
        needed = costs.least(order, "expected")
        statements = self._statement_losses(needed / self.left)
        if len(self.position.turns) >= MOST_QUESTIONS:
            return statements
        asked = combinations(range(order.columns), 2)
        totals = {question_text(one): costs.asking(order, one, "expected") for one in asked}
        return {move: (total - needed) / self.left for move, total in totals.items()} | statements

    def _statement_losses(self, needed: float) -> dict[str, float]:
        if self.board.secret_count > _MOST_STATEMENTS:
            return {self._order.statement(): 0.0} if self.left == 1 else {}
        fitting = list(self._order.secrets())
        possible, impossible = (
            points_gambled(self, fitting[0], chance, needed) for chance in (1 / self.left, 0.0)
        )
        return dict.fromkeys(self.board.secrets(), impossible) | dict.fromkeys(fitting, possible)

    def step(self, move: str) -> int:
        return int(is_question(move))

    def share_kept(self, move: str, best: Cost, played: Cost) -> float:
        if is_question(move):
            return 1.0
        return 0.0 if self._denied(move) else 1 / self.left

    def secrets(self) -> list[str]:
        stated = {turn.move for turn in self.position.turns if turn.answer == WRONG}
        return sorted(set(self._order.secrets()) - stated)

    def split(self, move: str) -> list[Group]:
        if not is_question(move):
            fits = not self._denied(move)
            groups = [Group(RIGHT, int(fits)), Group(WRONG, self.left - fits)]
        else:
            x, y = columns_of(move)
            ways = [(a, b) for a, b in ((y, x), (x, y)) if not self._order.knows(b, a)]
            groups = [Group(LETTERS[b], self._order.learning(a, b).count()) for a, b in ways]
        return [group for group in groups if group.secrets]

    def picture(self) -> dict[str, Any]:
        return {"below": self._order.diagram()}

    def _because(self, smaller: int, bigger: int) -> dict[str, str]:
        """The values of a sentence: the `claim`, and the question's `number` or else a chain."""
        claim = f"{LETTERS[bigger]} > {LETTERS[smaller]}"
        for number, turn in enumerate(self.position.turns, 1):
            if set(turn.move) == {LETTERS[smaller], LETTERS[bigger]}:
                return {"claim": claim, "number": str(number)}
        between = self._order.between(smaller, bigger)
        return {"claim": claim, "columns": all_of(LETTERS[c] for c in between)}

    def certainties(self) -> dict[Hashable, str]:
        order, found = self._order, dict[Hashable, str]()
        if not order.open_questions():
            return found  # the tip gives the whole chain, which says more
        for column, (below, above) in enumerate(zip(order.below, order.above, strict=True)):
            if (below | above).bit_count() == order.columns - 1:
                found[column] = tr(
                    "{column} must be {value}, so leave it out.",
                    column=LETTERS[column],
                    value=below.bit_count(),
                )
        asked = [set(turn.move) for turn in self.position.turns]
        known = [(low, high) for high in range(order.columns) for low in members(order.below[high])]
        for low, high in reversed(known):
            if {LETTERS[low], LETTERS[high]} not in asked:
                # Translators: {claim} is like "A > C", and {columns} lie between those two.
                found[low, high] = tr(
                    "You know {claim}, through {columns}.", **self._because(low, high)
                )
        return found

    def tip(self) -> str:
        order = self._order
        if not order.open_questions():
            chain = sorted(range(order.columns), key=lambda column: order.below[column].bit_count())
            written = " < ".join(LETTERS[column] for column in chain)
            return tr("The answers give the whole chain: {chain}.", chain=written)
        sizes = [size for _, size in self.split(question_text(evenest_questions(order)[0]))]
        return tr(
            "Look for an even question: one splits the orders {one} to {other}.",
            one=sizes[0],
            other=sizes[1],
        )

    def _denied(self, statement: str) -> tuple[int, int] | None:
        """A known (smaller, bigger) pair that the statement has the other way round."""
        ranked = sorted(range(len(statement)), key=lambda column: statement[column])
        pairs = [
            *pairwise(ranked),
            *((a, b) for n, a in enumerate(ranked) for b in ranked[n + 2 :]),
        ]
        return next(((b, a) for a, b in pairs if self._order.knows(b, a)), None)

    def objection(self, move: str) -> MoveRemark | None:
        if is_question(move):
            x, y = columns_of(move)
            known = next((pair for pair in ((x, y), (y, x)) if self._order.knows(*pair)), None)
            return known and MoveRemark(self._needless(*known), "needless-question")
        if denied := self._denied(move):
            return MoveRemark(self._impossible(*denied), "ignored-answer")
        if self.left > 1:
            text = trn(
                "A gamble: {count} order still fitted your answers.",
                "A gamble: {count} orders still fitted your answers.",
                self.left,
            )
            return MoveRemark(text, "gamble")
        return None

    def _needless(self, smaller: int, bigger: int) -> str:
        if "number" in (why := self._because(smaller, bigger)):
            return tr("You knew {claim}, from question {number}.", **why)
        return tr("You knew {claim}, through {columns}.", **why)

    def _impossible(self, smaller: int, bigger: int) -> str:
        if "number" in (why := self._because(smaller, bigger)):
            return tr("This cannot be right: you knew {claim}, from question {number}.", **why)
        return tr("This cannot be right: you knew {claim}, through {columns}.", **why)

    def guarantee_keepers(self, seconds: float) -> Sequence[str]:
        """The questions that keep the best guarantee, or none if there is no time to prove it."""
        advice = hint(self.position, "worst", seconds)
        return advice.best if advice.exact else ()
