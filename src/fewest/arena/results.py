"""What a tournament and a grading return. The field names are also the keys of their JSON."""

from collections.abc import Mapping
from dataclasses import dataclass

from fewest.arena.decisions import CostlyDecision
from fewest.arena.forfeits import Forfeit
from fewest.arena.intervals import Interval
from fewest.arena.matches import PlayedMatch
from fewest.core.options import Options


@dataclass(frozen=True)
class BotStanding:
    name: str
    place: int | None
    points: float
    tie_breaks: tuple[float, float, int]
    """The Buchholz score, the Sonneborn-Berger score and the margin, in order of priority."""
    won: int
    drawn: int
    lost: int
    byes: int
    forfeits: int


@dataclass(frozen=True)
class TournamentResult:
    game: str
    options: Options
    format: str
    seed: int
    sample: int
    rounds: tuple[tuple[tuple[str | None, ...], ...], ...]
    """The names at each table of each round. None is the rival of a bot that has a bye."""
    standings: tuple[BotStanding, ...]
    matches: tuple[PlayedMatch, ...]


@dataclass(frozen=True)
class BotGrade:
    """One bot's grade. `optimum`, `gap`, `loss` and `losses` are measured in the `currency`."""

    name: str
    game: str
    options: Options
    seed: int
    secrets: int
    sampled: bool
    solved: int
    total: int
    mean: float
    worst: int
    histogram: tuple[int, ...]
    """Entry k counts the secrets that were found in k + 1 moves."""
    currency: str
    optimum: float | None
    optimum_proven: bool
    gap: float | None
    loss: float | None
    """What the bot's moves lose in the mean game. It is the gap with the luck taken out."""
    losses: tuple[float, ...] | None
    """The same loss, split up by the number of the move."""
    intervals: Mapping[str, Interval]
    decisions: int
    judged: int
    worst_decisions: tuple[CostlyDecision, ...]
    forfeits: tuple[Forfeit, ...]
    by_secret: Mapping[str, int]
