"""What a review says of the last move that a board has room for."""

from abc import ABC, abstractmethod

from fewest.coach.remarks import MoveCommentary
from fewest.coach.study import MoveRemark


class LastRowCommentary(MoveCommentary, ABC):
    """Losses are counted as if more rows followed, so they cannot grade a guess in the last row.

    The game's study must object to any guess in that row which cannot win.
    """

    @abstractmethod
    def last_guess(self) -> str:
        """A guess that could win."""

    def advised_move(self) -> str:
        if not self.study.is_last_row:
            return super().advised_move()
        return self.last_guess() if self.objection else self.turn.move

    def label(self, fault: str | None) -> str:
        if not self.study.is_last_row:
            return super().label(fault)
        if fault:
            return "Mistake"
        return "Good" if self.judgement.loss or not self.judgement.is_exact else "Best"

    def remark(self, seconds: float) -> MoveRemark:
        if not self.study.is_last_row or self.objection or self.study.board.solves(self.turn):
            return super().remark(seconds)
        return MoveRemark(self.study.wording.missed_in_the_last_row(self.study.left))
