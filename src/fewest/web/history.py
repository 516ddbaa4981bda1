"""Describes one of a player's tables in a line, for the home page and for My games."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, NamedTuple

from fewest.core import messages
from fewest.core.game import Game
from fewest.core.match import Match
from fewest.core.messages import all_of, tr, trc, trn
from fewest.play.players import Player
from fewest.play.table import Table
from fewest.web import catalogue

NAMES_LISTED = 3

_COMPUTERS = {
    "easy": trc("With {opponents}", "the easy computer"),
    "medium": trc("With {opponents}", "the medium computer"),
    "hard": trc("With {opponents}", "the hard computer"),
}
_STATUSES = {"waiting": trc("my games", "Waiting"), "playing": trc("my games", "Playing")}
_WON = trc("my games", "Won")


class HistoryLine(NamedTuple):
    """One table in a player's history."""

    id: str
    game: Game[Any]
    match: Match
    opponents: str
    outcome: str
    when: datetime
    can_review: bool

    @property
    def is_won(self) -> bool:
        return self.outcome == _WON


def history_lines(tables: Iterable[Table], player: Player | None) -> list[HistoryLine]:
    """A line for each of the tables whose game can be played in the browser."""
    return [_line(table, player) for table in tables if catalogue.is_offered(table.match.game)]


def _line(table: Table, player: Player | None) -> HistoryLine:
    when = datetime.fromtimestamp(int(table.changed), UTC)
    outcome = _outcome(table, set(table.seats_of(player)))
    match, opponents = table.match, _opponents(table, player)
    can_review = bool(match.finished) and catalogue.has_review(match.game, match.options)
    return HistoryLine(table.id, match.game, match, opponents, outcome, when, can_review)


def _opponents(table: Table, player: Player | None) -> str:
    if table.occasion:
        day = table.occasion.day
        return (
            tr("The daily game of {day}", day=messages.date(day))
            if day
            else tr("A friend’s challenge")
        )
    seats = enumerate(table.seats)
    others = [seat for n, seat in seats if player not in table.crew(n) and seat.is_taken]
    names = dict.fromkeys(who.name if who else _COMPUTERS[str(level)] for who, level, _ in others)
    if len(names) > NAMES_LISTED:
        return trn("With {count} other", "With {count} others", len(others))
    if names:
        return tr("With {opponents}", opponents=all_of(names))
    return tr("Nobody else yet") if table.is_waiting else tr("On one device")


def _outcome(table: Table, own: set[int]) -> str:
    if table.status == "playing" and own and own <= table.exits.keys():
        return trc("my games", "Out")
    if table.status != "over":
        return trc("my games", "Your move") if own & set(table.to_move) else _STATUSES[table.status]
    winners, contenders = set(table.winners), table.match.game.contenders(len(table.seats))
    if len(own) != 1 or not winners or own.isdisjoint(contenders):
        return trc("my games", "Over")
    if winners == own:
        return _WON
    return trc("my games", "Drawn") if own < winners else trc("my games", "Lost")
