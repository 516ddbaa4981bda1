"""The coach of the Sorting game, with its words on needless questions and on the statement."""

from fewest.coach.guessing import GuessingCoach
from fewest.coach.remarks import FAULT_NAMES, MoveCommentary
from fewest.coach.study import MoveRemark
from fewest.coach.verdicts import GameCommentary
from fewest.games.sorting.advice import hint
from fewest.games.sorting.book import BOOK_COLUMNS
from fewest.games.sorting.rules import SORTING, OrderBoard
from fewest.games.sorting.strategies.solutions import solve
from fewest.games.sorting.study import OrderStudy

_FAULTS = FAULT_NAMES | {
    "needless-question": "Needless questions",
    "gamble": "Answers given before the order was known",
}


class OrderMoveCommentary(MoveCommentary):
    def label(self, fault: str | None) -> str:
        return "Gamble" if fault == "gamble" else super().label(fault)

    def on_an_objection(self, objection: MoveRemark) -> MoveRemark:
        """Nothing excuses a needless question, or a statement that may be wrong."""
        return objection


class OrderGameCommentary(GameCommentary):
    def outcome(self) -> str:
        """A statement has no loss, so this also says why a risky one lowered the accuracy."""
        outcome = super().outcome()
        if self.share_kept == 1:
            return outcome
        if self.share_kept == 0:
            return f"{outcome} The statement went against an earlier answer, so the accuracy is 0%."
        orders = f"{round(1 / self.share_kept):,} orders"
        return f"{outcome} The statement was a gamble among {orders}, which lowers the accuracy."


def is_quick(board: OrderBoard) -> bool:
    return board.columns <= BOOK_COLUMNS


COACHES = [
    GuessingCoach(
        SORTING,
        OrderStudy,
        hint,
        solve,
        _FAULTS,
        OrderMoveCommentary,
        OrderGameCommentary,
        is_quick_board=is_quick,
    )
]
