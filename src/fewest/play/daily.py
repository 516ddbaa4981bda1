"""The daily game: its board, and a player's record at it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from fewest.core.guessing import GuessingGame
from fewest.core.messages import tr
from fewest.core.options import Given, Options
from fewest.core.refusals import Unreadable, quoted
from fewest.learn.streaks import streak_ending
from fewest.play.runs import Run


def daily_options(game: GuessingGame, looks: Given) -> Options:
    """The usual board in the player's own looks, but for any look that would change the board."""
    usual, allowed = game.settle({}), {one.name for one in game.options if one.only_looks}
    kept = {}
    for name, value in looks.items():
        if name not in allowed:
            raise Unreadable(
                tr(
                    "The daily game is the same for everyone, so {option} cannot be set.",
                    option=quoted(name),
                )
            )
        if {**game.settle({name: value}), name: usual[name]} == usual:
            kept[name] = value
    return game.settle(kept)


@dataclass(frozen=True)
class Distribution:
    """How some finished runs went."""

    found: dict[int, int]
    """How many found the secret with each number of moves."""
    not_found: int

    @classmethod
    def of(cls, counted: Iterable[tuple[str, int, int]]) -> "Distribution":
        """Each item is an outcome, a number of moves, and how many runs had both."""
        found, not_found = Counter[int](), 0
        for outcome, moves, runs in counted:
            if outcome == "found":
                found[moves] += runs
            elif outcome != "playing":
                not_found += runs
        return cls(dict(sorted((+found).items())), not_found)


@dataclass(frozen=True)
class DailyRecord:
    streak: int
    longest_streak: int
    distribution: Distribution


def record_of(runs: Sequence[Run], today: date, needs_luck: bool) -> DailyRecord:
    """A run counts for the day on which it began. Today breaks no streak until it is lost."""
    good = ("found", "missed") if needs_luck else ("found",)
    days = {day for run in runs if run.outcome in good and (day := run.occasion.day)}
    is_played = any(run.is_over and run.occasion.day == today for run in runs)
    ends = (day for day in days if day + timedelta(days=1) not in days)
    return DailyRecord(
        streak_ending(today - timedelta(days=not is_played), days),
        max((streak_ending(end, days) for end in ends), default=0),
        Distribution.of((run.outcome, run.moves, 1) for run in runs),
    )
