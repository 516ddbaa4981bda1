"""Who may have a hint, and the record of those given."""

from fewest import games
from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.play import requests
from fewest.play.players import Player
from fewest.play.table import Table

WARNING = "warning"


def are_allowed(table: Table) -> bool:
    """Whether hints are offered: always against the computer, elsewhere only by the terms.

    A room's tables always go by their terms, and a board with no coach has no hints. Nor has a
    daily game or a challenge, whose results are compared.
    """
    if table.occasion or games.find(table.match.game.id).why_uncoached(table.match.options):
        return False
    return bool(table.terms["hints"]) or (len(table.people) == 1 and table.room is None)


def asking_seat(table: Table, player: Player, version: int, named: int | None) -> int:
    """The seat for which the player asks. It is refused unless a hint can be given there now."""
    seat = requests.own_seat(table, player, named)
    if not are_allowed(table):
        raise requests.NotYours(tr("Hints are off at this table."))
    if not table.prompted.get(seat, 0) <= version <= table.version:
        raise requests.Stale(tr("The table has moved on since this hint was asked for."))
    search = table.match.game.search(table.match.state)
    if seat not in table.to_move or (search and seat == search.hider):
        raise Illegal(tr("There is no move to give a hint on now."))
    return seat


def record(table: Table, seat: int, which: str, now: float) -> Table:
    """Logs a hint. Seeing the same hint again for the same move is not counted."""
    since = table.log[table.prompted.get(seat, 0) :]
    if any((entry.kind, entry.seat, entry.text) == ("hint", seat, which) for entry in since):
        return table
    requests.check_log_space(table)
    return table.with_entry("hint", seat, now, which)
