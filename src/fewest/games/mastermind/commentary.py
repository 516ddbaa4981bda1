"""What a review of Mastermind says about the last row, where only a chance to win matters."""

from fewest.coach.remarks import MoveCommentary
from fewest.coach.study import MoveRemark
from fewest.games.mastermind.study import last_guess


class CodeMoveCommentary(MoveCommentary):
    """Losses are counted as if more rows followed, so they cannot grade a guess in the last row."""

    def advised_move(self) -> str:
        if not self.study.is_last_row:
            return super().advised_move()
        return last_guess(self.study, self.judgement.advice) if self.objection else self.turn.move

    def label(self, fault: str | None) -> str:
        if not self.study.is_last_row:
            return super().label(fault)
        if fault:
            return "Mistake"
        return "Good" if self.judgement.loss or not self.judgement.is_exact else "Best"

    def remark(self, seconds: float) -> MoveRemark:
        if not self.study.is_last_row or self.objection or self.study.board.solves(self.turn):
            return super().remark(seconds)
        return MoveRemark(
            f"This was one of {self.secrets_left} that fitted, and no last guess can do better."
        )
