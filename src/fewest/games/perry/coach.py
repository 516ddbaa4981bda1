"""The coach of Master Perry. Its reviews speak of chances to win, not of numbers of guesses."""

from fewest.coach.currency import percent
from fewest.coach.guessing import GuessingCoach
from fewest.coach.remarks import FAULT_NAMES, MoveCommentary
from fewest.coach.study import MoveRemark
from fewest.coach.verdicts import NEARLY_ALL, GameCommentary
from fewest.games.perry.advice import hint, solve
from fewest.games.perry.rules import PERRY_GAME, TileBoard
from fewest.games.perry.study import TileStudy

_FAULTS = FAULT_NAMES | {
    "retried-tile": "Tiles laid where they cannot be",
    "retried-turn": "Turns tried a second time",
}


class TileMoveCommentary(MoveCommentary):
    def label(self, fault: str | None) -> str:
        """A needless retry is never called best, even if it loses nothing."""
        label = super().label(fault)
        return "Good" if label == "Best" and self.advised_move() != self.turn.move else label

    def is_harmless(self) -> bool:
        return not self.judgement.loss

    def on_a_useful_miss(self, objection: MoveRemark) -> str:
        return f"{objection.text} That did not lower your chance to win."

    def on_winning(self) -> str:
        return "This guess fitted every earlier answer, and all twelve tiles were right."

    def on_a_loss(self) -> str:
        return (
            "This guess fitted every earlier answer, but the best guess places the tiles better: "
            f"it adds {percent(self.judgement.loss)} to the chance to win."
        )

    def on_a_best_move(self) -> str:
        if not self.study.position.turns:
            return "Every first guess is as good as any other."
        chance = percent(-self.judgement.best.mean)
        if self.study.is_devious:
            return f"{self.praise}: against tiles hidden at random, its chance to win is {chance}."
        return f"{self.praise}: it kept the whole chance to win, which was {chance}."


class TileGameCommentary(GameCommentary):
    def at_par(self) -> str:
        return f"wins {percent(self.par)} of games"

    def cause(self) -> str | None:
        """Even perfect play can lose, so a lost game is explained too."""
        if self.ending != "lost":
            return super().cause()
        if sure := [number for number, cost in enumerate(self.best_costs, 1) if cost == -1]:
            return f"Before guess {sure[-1]}, best play was still sure to win."
        if not self.loss:
            return "This loss was bad luck, not your play."
        return "This loss was mostly bad luck." if self.share_kept > NEARLY_ALL else None


def is_quick(board: TileBoard) -> bool:
    """The plain engine and its book serve every board."""
    return True


COACHES = [
    GuessingCoach(
        PERRY_GAME,
        TileStudy,
        hint,
        solve,
        _FAULTS,
        TileMoveCommentary,
        TileGameCommentary,
        is_quick_board=is_quick,
    )
]
