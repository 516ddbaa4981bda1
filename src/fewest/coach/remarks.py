"""Chooses the one sentence that says most about a move."""

from collections.abc import Sequence
from dataclasses import dataclass

from fewest.coach.advice import Advice
from fewest.coach.study import Cost, Group, Remark, Study
from fewest.core.board import Turn
from fewest.core.options import either
from fewest.core.text import counted

NO_LOSS = 1e-12
"""Differences below this are rounding."""

WORTH_PRACTISING = {"guesses": 0.1, "questions": 0.05, "chance": 0.01}
"""By currency: a move that loses less than this is no mistake worth practising."""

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
    is_last_row: bool
    """Whether the board has no room for a move after this one."""
    is_game_over: bool
    """Whether the game under review was played to its end."""

    @property
    def is_exact(self) -> bool:
        return self.best.exact and self.played.exact

    @property
    def loss(self) -> float:
        difference = self.played.mean - self.best.mean
        return difference if difference > NO_LOSS else 0.0


def percent(chance: float) -> str:
    """A chance in words that never round it to impossible or to certain."""
    if 0 < chance < 0.001:
        return "less than 0.1%"
    return "more than 99.9%" if 0.999 < chance < 1 else f"{chance:.1%}".replace(".0%", "%")


def remark_on(
    study: Study, judged: Judged, split: list[Group], best_split: list[Group], seconds: float
) -> Remark:
    if objection := study.objection(judged.turn.move):
        return _on_an_objection(study, judged, objection)
    if judged.solves:
        return Remark(_on_winning(study, judged))
    if judged.is_last_row and study.currency == "guesses":
        fitted = _secrets(study, study.left)
        return Remark(f"This was one of {fitted} that fitted, and no last guess can do better.")
    if story := _on_the_guarantee(study, judged, seconds):
        return Remark(story, "weak-move" if judged.loss else None)
    if judged.loss:
        fault = "weak-move" if judged.loss >= WORTH_PRACTISING[study.currency] else None
        return Remark(_on_a_loss(study, judged, split, best_split), fault)
    return Remark(_on_a_best_move(study, judged, split))


def _is_devious(study: Study) -> bool:
    return bool(study.position.options["devious"])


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
    if judged.loss and judged.is_exact and not judged.is_last_row:
        return f"{opening}, though another guess was better on average."
    return f"{opening}."


def _on_an_objection(study: Study, judged: Judged, objection: Remark) -> Remark:
    """A move that cannot be right is a mistake, unless it is worth making for what it tells."""
    harmless = WORTH_PRACTISING["guesses"] / 2 if study.currency == "guesses" else 0
    if study.currency == "questions" or judged.loss > harmless:
        return objection
    if study.tells_nothing(judged.turn.move):
        return objection._replace(text=f"This guess could tell nothing new. {objection.text}")
    if judged.is_last_row:
        return objection._replace(text=f"Your last guess could not win. {objection.text}")
    if study.currency == "chance":
        return Remark(f"{objection.text} That did not lower your chance to win.")
    if (guaranteed := judged.played.guaranteed) is None or study.is_sampled:
        return Remark("This guess cannot win, but by the coach’s estimate it is a good one.")
    more = counted(guaranteed - 2, "more guess", "more guesses")
    within = f" within {more}" if guaranteed > 2 else ""
    return Remark(
        f"This guess cannot win, but it tells all {_secrets(study, study.left)} apart{within}."
    )


def _on_the_guarantee(study: Study, judged: Judged, seconds: float) -> str | None:
    had, kept = judged.best.guaranteed, judged.played.guaranteed
    if had is None or kept is None or kept <= had or not judged.is_exact:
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
        if _is_devious(study):
            cause = "the hider’s answer" if restored[0] else "a later answer"
        else:
            cause = "a lucky answer" if restored[0] else "later luck"
        return f"{opening} gave up {guarantee}{which}, but {cause} restored it."
    if not judged.is_game_over:
        return f"{opening} gave up {guarantee}{which}."
    return f"{opening} lost {guarantee}{which}{pause} for good."


def _on_a_loss(study: Study, judged: Judged, split: list[Group], best: list[Group]) -> str:
    if study.currency == "chance":
        return (
            "This guess fitted every earlier answer, but the best guess places the tiles better: "
            f"it adds {percent(judged.loss)} to the chance to win."
        )
    rival = f"the {'best' if judged.is_exact else 'suggested'} {study.move_word}"
    if not study.is_sampled and _largest(split) > _largest(best):
        return (
            f"This {study.move_word} could leave {_secrets(study, _largest(split))}, "
            f"where {rival} leaves at most {_largest(best):,}."
        )
    if not study.is_sampled and len(split) < len(best):
        answers = counted(len(split), "possible answer")
        return f"This {study.move_word} has {answers}, where {rival} has {len(best)}."
    if not judged.is_exact:
        return f"By the coach’s estimate, {rival} is better."
    return f"It splits the {study.secret_word}s well, but {rival} leaves easier groups."


def _on_a_best_move(study: Study, judged: Judged, split: list[Group]) -> str:
    praise = f"A best {study.move_word}" if judged.is_exact else f"A good {study.move_word}"
    if study.currency == "chance":
        if not study.position.turns:
            return "Every first guess is as good as any other."
        chance = percent(-judged.best.mean)
        if _is_devious(study):
            return f"{praise}: against tiles hidden at random, its chance to win is {chance}."
        return f"{praise}: it kept the whole chance to win, which was {chance}."
    if study.is_sampled:
        return f"{praise}, by the coach’s estimate."
    everything = _secrets(study, study.left)
    if _largest(split) == 1:
        return f"{praise}: each of the {everything} left would answer it differently."
    if len(split) == 2:
        return f"{praise}: it splits the {everything} {split[0].secrets:,} to {split[1].secrets:,}."
    return (
        f"{praise}: it splits {everything} into {len(split)} groups of at most {_largest(split):,}."
    )
