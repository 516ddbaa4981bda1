"""Describes one of a player's tables in a line, for the home page and for My games."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, NamedTuple

from fewest.core.game import Game
from fewest.core.match import Match
from fewest.core.options import either
from fewest.play.players import Player
from fewest.play.table import Table
from fewest.web import catalogue

NAMES_LISTED = 3


class HistoryLine(NamedTuple):
    """One table in a player's history."""

    id: str
    game: Game[Any]
    match: Match
    opponents: str
    outcome: str
    when: datetime
    can_review: bool


def history_lines(tables: Iterable[Table], player: Player | None) -> list[HistoryLine]:
    """A line for each of the tables whose game can be played in the browser."""
    return [_line(table, player) for table in tables if catalogue.is_offered(table.match.game)]


def _line(table: Table, player: Player | None) -> HistoryLine:
    seats = enumerate(table.seats)
    others = [seat for n, seat in seats if player not in table.crew(n) and seat.is_taken]
    names = [who.name if who else f"the {level} computer" for who, level, _ in others]
    if len(names := list(dict.fromkeys(names))) > NAMES_LISTED:
        names = [f"{len(others)} others"]
    alone = "Nobody else yet" if table.is_waiting else "On one device"
    opponents = f"With {either(names, 'and')}" if names else alone
    when = datetime.fromtimestamp(int(table.changed), UTC)
    outcome = _outcome(table, set(table.seats_of(player)))
    match = table.match
    can_review = bool(match.finished) and catalogue.has_review(match.game, match.options)
    return HistoryLine(table.id, match.game, match, opponents, outcome, when, can_review)


def _outcome(table: Table, own: set[int]) -> str:
    if table.status == "playing" and own and own <= table.exits.keys():
        return "Out"
    if table.status != "over":
        return "Your move" if own & set(table.to_move) else table.status.capitalize()
    winners, contenders = set(table.winners), table.match.game.contenders(len(table.seats))
    if len(own) != 1 or not winners or own.isdisjoint(contenders):
        return "Over"
    return "Won" if winners == own else "Drawn" if own < winners else "Lost"
