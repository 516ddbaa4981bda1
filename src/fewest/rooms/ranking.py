"""A room's team standings and ratings. Both follow from the results, so corrections reach them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from fewest import games
from fewest.play import ratings, terms
from fewest.play.ratings import Rating
from fewest.play.tournaments.standings import EntrantStanding, standings
from fewest.rooms.events import RoomTournament
from fewest.rooms.room import Room


class TeamStanding(NamedTuple):
    place: int
    name: str
    players: int
    points: float
    mean: float


def standings_of(contest: RoomTournament) -> list[EntrantStanding]:
    """The standings that every screen and export shows. If no round counts, nobody has a place."""
    placed = standings(contest.counted, byes_break_ties=not contest.keeps_old_scoring)
    return placed if contest.counted.rounds else [replace(one, place=None) for one in placed]


def team_standings(
    room: Room, contest: RoomTournament, placed: Sequence[EntrantStanding]
) -> list[TeamStanding]:
    """Ranks the teams of members who play for themselves. Sizes differ, so the mean decides."""
    points: dict[str, list[float]] = defaultdict(list)
    for standing in placed:
        if standing.place and (team := contest.teams.get(standing.entrant)):
            points[team].append(standing.points)
    means = {team: round(fmean(own), 6) for team, own in points.items()}
    return sorted(
        TeamStanding(
            1 + sum(other > means[team] for other in means.values()),
            room.teams[team],
            len(own),
            round(sum(own), 6),
            means[team],
        )
        for team, own in points.items()
    )


def ratings_now(room: Room) -> dict[str, dict[str, Rating]]:
    """The stored ratings, with the current tournament's results applied to them."""
    if not isinstance(contest := room.event, RoomTournament):
        return room.ratings
    manifest = games.manifests().get(contest.game)  # The game may have been uninstalled since.
    if terms.allow_help(manifest.rules.options if manifest else (), contest.options):
        return room.ratings
    rated = dict(room.ratings.get(contest.game, {}))
    for boards, pairings in zip(contest.boards, contest.tournament.rounds, strict=True):
        for board, one in zip(boards, pairings, strict=False):
            if one.result and board.rated:
                before = tuple(rated.get(entrant, Rating()) for entrant in one.entrants)
                after = ratings.after(before, one.result, board.rated_by_duels)
                rated.update(zip(one.entrants, after, strict=True))
    return {**room.ratings, contest.game: rated} if rated else room.ratings
