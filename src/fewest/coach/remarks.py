"""What a review says about one move: a sentence, a label, and the move to show beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fewest.coach.judging import Judgement
from fewest.coach.study import Group, MoveRemark, Study
from fewest.core.board import Turn
from fewest.core.messages import joined, tr

LABELS = ("Best", "Good", "Unclear", "Inaccuracy", "Mistake", "Gamble")
"""From the mildest to the gravest. Only an estimate can leave a move unclear.

These and the tags for luck are ids, for which a page has its own words.
"""

FAULT_NAMES = {
    "ignored-answer": tr("Guesses that ignore earlier answers"),
    "weak-move": tr("Moves that gain too little"),
}
"""A heading for each fault of every guessing game. A game adds those of its `Study.objection`."""


@dataclass(frozen=True)
class MoveCommentary:
    """Its wording suits a game of few guesses. A game overrides the methods that do not suit it."""

    study: Study
    """The position before the move."""
    turn: Turn
    judgement: Judgement
    later_guarantees: Sequence[int | None]
    """The guarantee after this answer and after each later one, counted from before this move."""
    is_game_over: bool
    """Whether the game under review was played to its end."""

    @cached_property
    def objection(self) -> MoveRemark | None:
        return self.study.objection(self.turn.move)

    @cached_property
    def split(self) -> list[Group]:
        return self.study.split(self.turn.move)

    @cached_property
    def advised_split(self) -> list[Group]:
        advised = self.advised_move()
        return self.split if advised == self.turn.move else self.study.split(advised)

    def advised_move(self) -> str:
        """The move to show beside the played one, or the played one if none was better."""
        played, advice = self.turn.move, self.judgement.advice
        if played in advice.best or not (self.objection or self.judgement.loss):
            return played
        return advice.move or played

    def label(self, fault: str | None) -> str:
        """One of `LABELS`, given the fault that the remark found."""
        loss, sure_loss = self.judgement.loss, self.judgement.sure_loss
        currency = self.study.currency
        if sure_loss >= currency.mistake or (fault and not sure_loss):
            return "Mistake"
        if sure_loss >= currency.inaccuracy:
            return "Inaccuracy"
        if loss >= currency.inaccuracy:
            return "Unclear"
        return "Good" if loss or not self.judgement.is_exact else "Best"

    def fortune(self, luck: float, margin: float) -> str | None:
        """A tag for an answer that was notably lucky or unlucky. A devious hider's never is."""
        if self.study.is_devious or abs(luck) - margin < self.study.currency.notable_luck:
            return None
        return "Lucky" if luck > 0 else "Unlucky"

    def remark(self, seconds: float) -> MoveRemark:
        """Chooses the one sentence that says most about the move."""
        loss = self.judgement.loss
        if self.objection:
            return self.on_an_objection(self.objection)
        if self.study.board.solves(self.turn):
            return MoveRemark(self.on_winning())
        if sentence := self._on_the_guarantee(seconds):
            return MoveRemark(sentence, "weak-move" if loss else None)
        if loss:
            if self.judgement.sure_loss >= self.study.currency.inaccuracy:
                return MoveRemark(self.on_a_loss(), "weak-move")
            return self._without_blame(self.on_a_loss())
        return MoveRemark(self.on_a_best_move())

    def on_an_objection(self, objection: MoveRemark) -> MoveRemark:
        """A guess that cannot be right is a fault, unless it is worth making for what it tells."""
        if not self.is_harmless():
            return objection
        if self.study.tells_nothing(self.turn.move):
            text = joined([tr("This guess could tell nothing new."), objection.text])
            return objection._replace(text=text)
        if self.study.is_last_row:
            text = joined([tr("Your last guess could not win."), objection.text])
            return objection._replace(text=text)
        if self.judgement.loss > self.study.currency.inaccuracy / 2:
            return self._without_blame(objection.text)
        return MoveRemark(self.on_a_useful_miss(objection))

    def is_harmless(self) -> bool:
        """Whether the loss may be small enough to excuse a guess that cannot be right."""
        return self.judgement.sure_loss <= self.study.currency.inaccuracy / 2

    def on_a_useful_miss(self, objection: MoveRemark) -> str:
        """The sentence for a guess that cannot be right, and is excused."""
        study = self.study
        if (guaranteed := self.judgement.played.guaranteed) is None or study.is_sampled:
            return tr("This guess cannot win, but by the coach’s estimate it is a good one.")
        if guaranteed > 2:
            return study.wording.tells_apart_within(study.left, guaranteed - 2)
        return study.wording.tells_apart(study.left)

    def on_winning(self) -> str:
        wording, left = self.study.wording, self.study.left
        if left == 1:
            return wording.named_the_only_one()
        if self.judgement.loss and self.judgement.is_exact and not self.study.is_last_row:
            return wording.won_with_a_worse_move(left)
        return wording.named_one_of(left)

    def on_a_loss(self) -> str:
        wording, is_exact = self.study.wording, self.judgement.is_exact
        split, best = self.split, self.advised_split
        if not self.study.is_sampled and _largest(split) > _largest(best):
            return wording.leaves_more(_largest(split), _largest(best), is_exact)
        if not self.study.is_sampled and len(split) < len(best):
            return wording.has_fewer_answers(len(split), len(best), is_exact)
        return wording.leaves_harder_groups() if is_exact else wording.seems_worse()

    def on_a_best_move(self) -> str:
        wording, is_exact = self.study.wording, self.judgement.is_exact
        left, split = self.study.left, self.split
        if self.study.is_sampled:
            return wording.does_well_on_a_sample(is_exact)
        if _largest(split) == 1:
            return wording.separates(left, is_exact)
        if len(split) == 2:
            return wording.splits_in_two(left, split[0].secrets, split[1].secrets, is_exact)
        return wording.splits(left, len(split), _largest(split), is_exact)

    def on_a_raised_guarantee(
        self, total: int, restored: Sequence[bool], seconds: float
    ) -> str | None:
        """The sentence for a move after which `total` moves in all were not sure to be enough.

        `restored` says, for its answer and each later one, whether they were enough again.
        """
        wording = self.study.wording
        if any(restored):
            return None  # The sizes of the move's groups say more.
        if not self.judgement.loss:
            return wording.traded_the_guarantee(total)
        if self.is_game_over:
            return wording.lost_the_guarantee(total)
        return wording.gave_up_the_guarantee(total)

    def _without_blame(self, criticism: str) -> MoveRemark:
        """Says so if an error of the estimates could explain the loss, or most of it."""
        judgement = self.judgement
        if not judgement.margin or judgement.loss <= self.study.currency.inaccuracy / 2:
            return MoveRemark(criticism)
        doubt = tr("The estimate is too rough to call that a fault.")
        return MoveRemark(joined([criticism, doubt]))

    def _on_the_guarantee(self, seconds: float) -> str | None:
        """The sentence for a move that raised the number of moves that are sure to be enough."""
        study, judgement = self.study, self.judgement
        had, kept = judgement.best.guaranteed, judgement.played.guaranteed
        if had is None or kept is None or kept <= had or not judgement.is_exact:
            return None
        restored = [later is not None and later <= had for later in self.later_guarantees]
        used = sum(study.step(earlier.move) for earlier in study.position.turns)
        return self.on_a_raised_guarantee(used + had, restored, seconds)


def _largest(groups: list[Group]) -> int:
    return max(group.secrets for group in groups)
