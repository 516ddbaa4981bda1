"""Picks a player's whole games from a finished table, and has the coach grade them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fewest import api, games
from fewest.coach.protocol import REVIEW_SECONDS
from fewest.learn.progress import GradedGame
from fewest.play.players import Player
from fewest.play.table import Table

TABLE_SECONDS = 20.0
"""The games of a long match share this much time."""


class PlayedGame(NamedTuple):
    table: str
    number: int
    game: str
    at: float
    state: Any
    seat: int
    helped: bool


def played_by(table: Table, player: Player) -> list[PlayedGame]:
    """The whole games that the player played. A shared device gives none, as anyone may move."""
    seats, match = table.seats_of(player), table.match
    game = match.game.id
    coach = games.find(game).coach
    if coach is None or len(seats) != 1 or (seat := seats[0]) in table.exits:
        return []
    found = []
    for number, state in enumerate(match.finished[: table.played_out], 1):
        if seat in coach.graded_seats(state):
            helped = table.practice or (number, seat) in table.hints
            found.append(PlayedGame(table.id, number, game, table.changed, state, seat, helped))
    return found


def graded(played: Sequence[PlayedGame]) -> list[GradedGame]:
    results = []
    for table, number, game, at, state, seat, helped in played:
        coach = api.coach(game)
        rules = coach.rules
        review = coach.review(state, seat, min(REVIEW_SECONDS, TABLE_SECONDS / len(played)))
        if review.accuracy is not None:
            won, points = seat in rules.winners(state), rules.scores(state)[seat]
            grade = review.used, review.accuracy, review.faults
            results.append(GradedGame(table, number, game, at, won, points, *grade, helped))
    return results
