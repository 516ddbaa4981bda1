"""Chooses the one sentence that says most about a move."""

from collections.abc import Sequence
from dataclasses import dataclass

from fewest.core.board import Turn
from fewest.core.coach import Advice
from fewest.core.options import either
from fewest.core.study import Cost, Group, Remark, Study
from fewest.core.text import counted

NO_LOSS = 1e-12
"""Differences below this are rounding."""

# A move that loses less than this is no mistake worth practising.
_WORTH_PRACTISING = {"guesses": 0.1, "questions": 0.05, "chance": 0.01}
_KEEPERS_NAMED = 3


@dataclass(frozen=True)
class Judged:
    turn: Turn
    solves: bool
    used: int
    """Counted moves before this one."""
    advice: Advice
    best: Cost
    played: Cost
    later_guarantees: Sequence[int | None]
    """The guarantee after this answer and after each later one, counted from before this move."""

    @property
    def loss(self) -> float:
        difference = self.played.mean - self.best.mean
        return difference if difference > NO_LOSS else 0.0


def remark_on(
    study: Study, judged: Judged, split: list[Group], best_split: list[Group], seconds: float
) -> Remark:
    objection = study.objection(judged.turn.move)
    is_gamble = study.step(judged.turn.move) == 0 and study.currency != "chance"
    is_probe = study.currency == "guesses" and judged.loss < _WORTH_PRACTISING["guesses"] / 2
    if objection and (judged.loss or is_gamble or judged.best.mean == 0) and not is_probe:
        return objection
    if judged.solves:
        return Remark(_on_winning(study, judged))
    if objection:
        return Remark(_on_a_useful_miss(study, judged))
    if story := _on_the_guarantee(study, judged, seconds):
        return Remark(story, "weak-move" if judged.loss else None)
    if judged.loss:
        fault = "weak-move" if judged.loss >= _WORTH_PRACTISING[study.currency] else None
        return Remark(_on_a_loss(study, judged, split, best_split), fault)
    return Remark(_on_a_best_move(study, judged, split))


def _secrets(study: Study, number: int) -> str:
    return f"{number:,} {study.secret_word}{'s' * (number != 1)}"


def _largest(groups: list[Group]) -> int:
    return max(group.secrets for group in groups)


def _on_winning(study: Study, judged: Judged) -> str:
    if study.currency == "chance":
        return "This guess fitted every earlier answer, and all twelve tiles were right."
    if study.left == 1:
        return f"Only one {study.secret_word} was left, and you named it."
    opening = f"This was one of {_secrets(study, study.left)} that fitted, and it was the right one"
    return opening + (", though another guess would have told more." if judged.loss else ".")


def _on_a_useful_miss(study: Study, judged: Judged) -> str:
    opening = f"This {study.move_word} cannot win, but it"
    if (guaranteed := judged.played.guaranteed) is None:
        return f"{opening} tells about as much as any other."
    within = (
        ""
        if guaranteed <= 2
        else f" within {counted(guaranteed - 2, 'more guess', 'more guesses')}"
    )
    return f"{opening} tells all {_secrets(study, study.left)} apart{within}."


def _on_the_guarantee(study: Study, judged: Judged, seconds: float) -> str | None:
    had, kept = judged.best.guaranteed, judged.played.guaranteed
    if (
        had is None
        or kept is None
        or kept <= had
        or not (judged.best.exact and judged.played.exact)
    ):
        return None
    restored = [later is not None and later <= had for later in judged.later_guarantees]
    keepers = study.guarantee_keepers(seconds)
    which = f", which only {either(keepers)} kept" if 0 < len(keepers) <= _KEEPERS_NAMED else ""
    pause = "," if which else ""
    opening, guarantee = f"This {study.move_word}", f"the guarantee of {judged.used + had}"
    if any(restored) and not which:
        return None  # the size of its groups says more
    if not judged.loss:
        return f"{opening} is best on average, though it gives up {guarantee}{which}."
    if any(restored):
        luck = "a lucky answer" if restored[0] else "later luck"
        return f"{opening} gave up {guarantee}{which}, but {luck} restored it."
    return f"{opening} lost {guarantee}{which}{pause} for good."


def _on_a_loss(study: Study, judged: Judged, split: list[Group], best: list[Group]) -> str:
    rival = f"the best {study.move_word}"
    if study.currency == "chance":
        gain = f"{judged.loss:.1%}" if judged.loss >= 0.001 else "a trace"
        return f"Everything here could be right, but {rival} spreads the tiles better, by {gain}."
    if _largest(split) > _largest(best):
        return (
            f"This {study.move_word} could leave {_secrets(study, _largest(split))}, "
            f"where {rival} leaves at most {_largest(best):,}."
        )
    if len(split) < len(best):
        answers = counted(len(split), "possible answer")
        return f"This {study.move_word} has {answers}, where {rival} has {len(best)}."
    return f"It splits the {study.secret_word}s well, but {rival} leaves easier groups."


def _on_a_best_move(study: Study, judged: Judged, split: list[Group]) -> str:
    praise = f"A best {study.move_word}" if judged.best.exact else f"A good {study.move_word}"
    if study.currency == "chance":
        if not study.position.turns:
            return "Every first guess is as good as any other."
        if judged.best.mean == 0:
            return "No guess could win from here."
        return f"{praise}: it kept the whole {-judged.best.mean:.0%} chance to win."
    everything = _secrets(study, study.left)
    if _largest(split) == 1:
        return f"{praise}: each of the {everything} left would answer it differently."
    if len(split) == 2:
        return f"{praise}: it splits the {everything} {split[0].secrets:,} to {split[1].secrets:,}."
    return (
        f"{praise}: it splits {everything} into {len(split)} groups of at most {_largest(split):,}."
    )
