"""What a review of the Sorting game says about needless questions and about the statement."""

from typing import ClassVar

from fewest.coach.remarks import MoveCommentary
from fewest.coach.study import MoveRemark
from fewest.coach.verdicts import GameCommentary


class OrderMoveCommentary(MoveCommentary):
    fault_names: ClassVar[dict[str, str]] = {
        **MoveCommentary.fault_names,
        "needless-question": "Needless questions",
        "gamble": "Answers given before the order was known",
    }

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
