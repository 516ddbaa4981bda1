"""What a review says about one move: a sentence, a label, and the move to show beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fewest.coach.judging import Judgement
from fewest.coach.study import Group, MoveRemark, Study
from fewest.core.board import Turn
from fewest.core.options import either
from fewest.core.text import counted

LABELS = ("Best", "Good", "Unclear", "Inaccuracy", "Mistake", "Gamble")
"""From the mildest to the gravest. Only an estimate can leave a move unclear."""

FAULT_NAMES = {
    "ignored-answer": "Guesses that ignore earlier answers",
    "weak-move": "Moves that gain too little",
}
"""A heading for each fault of every guessing game. A game adds those of its `Study.objection`."""

_KEEPERS_NAMED = 3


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
            return objection._replace(text=f"This guess could tell nothing new. {objection.text}")
        if self.study.is_last_row:
            return objection._replace(text=f"Your last guess could not win. {objection.text}")
        if self.judgement.loss > self.study.currency.inaccuracy / 2:
            return self._without_blame(objection.text)
        return MoveRemark(self.on_a_useful_miss(objection))

    def is_harmless(self) -> bool:
        """Whether the loss may be small enough to excuse a guess that cannot be right."""
        return self.judgement.sure_loss <= self.study.currency.inaccuracy / 2

    def on_a_useful_miss(self, objection: MoveRemark) -> str:
        """The sentence for a guess that cannot be right, and is excused."""
        if (guaranteed := self.judgement.played.guaranteed) is None or self.study.is_sampled:
            return "This guess cannot win, but by the coach’s estimate it is a good one."
        more = counted(guaranteed - 2, "more guess", "more guesses")
        within = f" within {more}" if guaranteed > 2 else ""
        return f"This guess cannot win, but it tells all {self.secrets_left} apart{within}."

    def on_winning(self) -> str:
        if self.study.left == 1:
            return f"Only one {self.study.secret_word} was left, and you named it."
        opening = f"This was one of {self.secrets_left} that fitted, and it was the right one"
        if self.judgement.loss and self.judgement.is_exact and not self.study.is_last_row:
            return f"{opening}, though another guess was better on average."
        return f"{opening}."

    def on_a_loss(self) -> str:
        study, split, best = self.study, self.split, self.advised_split
        rival = f"the {'best' if self.judgement.is_exact else 'suggested'} {study.move_word}"
        if not study.is_sampled and _largest(split) > _largest(best):
            return (
                f"This {study.move_word} could leave {counted(_largest(split), study.secret_word)}"
                f", where {rival} leaves at most {_largest(best):,}."
            )
        if not study.is_sampled and len(split) < len(best):
            answers = counted(len(split), "possible answer")
            return f"This {study.move_word} has {answers}, where {rival} has {len(best)}."
        if not self.judgement.is_exact:
            return f"By the coach’s estimate, {rival} is better."
        return f"It splits the {study.secret_word}s well, but {rival} leaves easier groups."

    def on_a_best_move(self) -> str:
        praise, left, split = self.praise, self.secrets_left, self.split
        if self.study.is_sampled:
            return f"{praise}, by the coach’s estimate."
        if _largest(split) == 1:
            return f"{praise}: each of the {left} left would answer it differently."
        if len(split) == 2:
            return f"{praise}: it splits the {left} {split[0].secrets:,} to {split[1].secrets:,}."
        return (
            f"{praise}: it splits {left} into {len(split)} groups of at most {_largest(split):,}."
        )

    @property
    def praise(self) -> str:
        return f"A {'best' if self.judgement.is_exact else 'good'} {self.study.move_word}"

    @property
    def secrets_left(self) -> str:
        return counted(self.study.left, self.study.secret_word)

    def _without_blame(self, criticism: str) -> MoveRemark:
        """Says so if an error of the estimates could explain the loss, or most of it."""
        judgement = self.judgement
        if not judgement.margin or judgement.loss <= self.study.currency.inaccuracy / 2:
            return MoveRemark(criticism)
        return MoveRemark(f"{criticism} The estimate is too rough to call that a fault.")

    def _on_the_guarantee(self, seconds: float) -> str | None:
        """The sentence for a move that raised the number of moves that are sure to be enough."""
        study, judgement = self.study, self.judgement
        had, kept = judgement.best.guaranteed, judgement.played.guaranteed
        if had is None or kept is None or kept <= had or not judgement.is_exact:
            return None
        restored = [later is not None and later <= had for later in self.later_guarantees]
        keepers = study.guarantee_keepers(seconds)
        which = f", which only {either(keepers)} kept" if 0 < len(keepers) <= _KEEPERS_NAMED else ""
        if any(restored) and not which:
            return None  # The sizes of the move's groups say more.
        used = sum(study.step(earlier.move) for earlier in study.position.turns)
        opening, guarantee = f"This {study.move_word}", f"the guarantee of {used + had}{which}"
        if not judgement.loss:
            return f"{opening} is best on average, though it gives up {guarantee}."
        if any(restored):
            if study.is_devious:
                cause = "the hider’s answer" if restored[0] else "a later answer"
            else:
                cause = "a lucky answer" if restored[0] else "later luck"
            return f"{opening} gave up {guarantee}, but {cause} restored it."
        if not self.is_game_over:
            return f"{opening} gave up {guarantee}."
        return f"{opening} lost {guarantee}{',' if which else ''} for good."


def _largest(groups: list[Group]) -> int:
    return max(group.secrets for group in groups)
