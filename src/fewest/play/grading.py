"""Picks the games of a table that count, has the coach review them, and sums up each review."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, NamedTuple

from fewest import api, games
from fewest.coach.advice import Position
from fewest.coach.protocol import REVIEW_SECONDS, Coach, coach_effort
from fewest.core.game import Effort
from fewest.core.options import Options
from fewest.learn.progress import GradedGame
from fewest.play.players import Player
from fewest.play.table import Table

SECONDS_SPARED = REVIEW_SECONDS / 10
"""A review that lost more time than this, in a queue or to other programs, was made under load."""

_games_reviewed: set[str] = set()
"""The games whose solvers this process has used, and so has compiled."""


class GameKey(NamedTuple):
    """Names one seat's play in one game of a table."""

    table: str
    number: int
    seat: int


class PlayedGame(NamedTuple):
    table: str
    number: int
    seat: int
    game: str
    options: Options
    state: Any
    at: float
    helped: bool

    @property
    def key(self) -> GameKey:
        return GameKey(self.table, self.number, self.seat)

    @property
    def effort(self) -> Effort:
        return coach_effort(api.coach(self.game), self.options)


@dataclass(frozen=True)
class Grade:
    """What the progress page and the host's report need of a review."""

    used: int | None
    accuracy: float | None
    faults: dict[str, int]
    is_estimated: bool
    is_final: bool
    """Whether the review is exact, or else had all its time."""


@dataclass(frozen=True)
class GradedReview:
    """The review's fields are plain data, so any coach's can be stored."""

    fields: dict[str, Any]
    grade: Grade


def coach_at(table: Table) -> Coach | None:
    """The game's coach, unless it has none or the table's board is beyond it."""
    manifest = games.find(table.match.game.id)
    return None if manifest.why_uncoached(table.match.options) else manifest.coach


def game_at(table: Table, number: int, seat: int) -> PlayedGame:
    match, helped = table.match, table.practice or (number, seat) in table.hints
    rules, state = match.game, match.states[number - 1]
    return PlayedGame(table.id, number, seat, rules.id, match.options, state, table.changed, helped)


def whole_games(table: Table, seat: int) -> list[PlayedGame]:
    """The games that reached their own end, if the seat stayed in the match and is graded."""
    if (coach := coach_at(table)) is None or seat in table.exits:
        return []
    ended = enumerate(table.match.finished[: table.played_out], 1)
    return [game_at(table, n, seat) for n, state in ended if seat in coach.graded_seats(state)]


def played_by(table: Table, player: Player) -> list[PlayedGame]:
    """The whole games that the player played. A shared device gives none, as anyone may move."""
    seats = table.seats_of(player)
    return whole_games(table, seats[0]) if len(seats) == 1 else []


def graded(played: Sequence[PlayedGame], grades: Mapping[GameKey, Grade]) -> list[GradedGame]:
    """The result of each game in which the seat made a choice that could be graded."""
    results = []
    for one in played:
        rules, grade = games.game(one.game), grades[one.key]
        if grade.accuracy is not None:
            won, points = one.seat in rules.winners(one.state), rules.scores(one.state)[one.seat]
            outcome = one.table, one.number, one.game, one.at, won, points
            results.append(
                GradedGame(*outcome, grade.used, grade.accuracy, grade.faults, one.helped)
            )
    return results


def review_played(game: str, state: Any, seat: int, seconds: float) -> GradedReview:
    return _timed(game, partial(api.coach(game).review, state, seat), seconds)


def review_line(end: Position, seconds: float) -> GradedReview:
    return _timed(end.game, partial(api.guessing_coach(end.game).review_position, end), seconds)


def _timed(game: str, make_review: Callable[[float], Any], seconds: float) -> GradedReview:
    """Makes the review, and notes whether it was short of time."""
    began, computed = time.monotonic(), time.process_time()
    review = make_review(seconds)
    taken = time.monotonic() - began
    lost = REVIEW_SECONDS - seconds + max(0, taken - (time.process_time() - computed))
    # Compiling can use up the time of the first review.
    had_its_time = lost <= SECONDS_SPARED and (game in _games_reviewed or taken <= seconds)
    _games_reviewed.add(game)
    exact = getattr(review, "exact", None)
    grade = Grade(
        review.used,
        review.accuracy,
        review.faults,
        is_estimated=exact is False,
        is_final=bool(exact) or had_its_time,
    )
    return GradedReview(asdict(review), grade)
