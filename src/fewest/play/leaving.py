"""The ways out of a match: resigning, being removed, a room's ruling, and an unanswered call."""

from collections.abc import Container, Iterable
from dataclasses import replace

from fewest.core.game import HOUSE
from fewest.core.messages import tr, trn
from fewest.core.refusals import Illegal
from fewest.play.players import Player
from fewest.play.requests import NotYours, check_host, check_log_space, own_seat
from fewest.play.seating import seat_at, with_new_host, with_seat
from fewest.play.table import Seat, Table

CALL_AFTER_SECONDS = 60
ANSWER_SECONDS = 60


def resign(table: Table, player: Player, now: float, named: int | None = None) -> Table:
    """Resigns the match. Before play has started, it only gives up the seat."""
    if table.is_waiting and table.room:
        raise Illegal(tr("This match has not begun. To give it up, withdraw in the room."))
    if table.is_waiting:
        return _give_up_seats(table, player, now)
    seat = own_seat(table, player, named)
    if seat in table.exits:
        return table
    if table.match.is_over:
        raise Illegal(tr("The match is over."))
    return table.with_entry("resign", seat, now)


def leave(table: Table, player: Player, now: float) -> Table:
    """Takes the player away for good. If they hosted a waiting table, it gets another host."""
    table = _give_up_seats(table, player, now)
    return with_new_host(table) if table.is_waiting and player == table.host else table


def _give_up_seats(table: Table, player: Player, now: float) -> Table:
    """Gives up every seat that the player has, or is invited to."""
    for number, seat in enumerate(table.seats):
        if seat.player == player and table.is_waiting:
            table = with_seat(table, "leave", number, Seat(), now)
        elif seat.player == player and table.to_move and number not in table.exits:
            table = table.with_entry("resign", number, now)
    return table


def remove(table: Table, host: Player, number: int, now: float) -> Table:
    check_host(table, host, tr("Only the host can remove a player."))
    player = seat_at(table, number).player
    if player is None or player == host:
        raise Illegal(tr("There is no other person in that seat."))
    if table.is_waiting:
        return with_seat(table, "unseat", number, Seat(), now, player.id)
    if player.id in table.barred:
        return table
    # Someone who no longer plays is only barred, from the chat and the rematch.
    is_playing = table.to_move and number not in table.exits
    return table.with_entry("remove" if is_playing else "unseat", number, now, player.id)


def forfeit(table: Table, seats: Iterable[int], now: float) -> Table:
    """Takes these seats out of a room's match. The others play on if they can."""
    for seat in set(seats) - table.exits.keys() if table.status != "over" else ():
        table = _without_invitations(table, [seat]).with_entry("forfeit", seat, now)
    return _without_invitations(table, range(len(table.seats))) if table.match.is_over else table


def stop(table: Table, now: float) -> Table:
    """Ends a room's match where it stands, with no winner."""
    if table.status == "over":
        return table
    return _without_invitations(table, range(len(table.seats))).with_entry("stop", HOUSE, now)


def _without_invitations(table: Table, numbers: Container[int]) -> Table:
    seats = (s._replace(invited=False) if n in numbers else s for n, s in enumerate(table.seats))
    return replace(table, seats=tuple(seats))


def call(table: Table, player: Player, now: float) -> Table:
    """Asks each person who has kept the table waiting whether they are still there."""
    own = table.seats_of(player)
    if player != table.host and all(seat in table.exits for seat in own):
        raise NotYours(tr("Only the host and those still playing can call a player."))
    waits = {n: table.wait_for(n) for n in table.to_move if table.is_person(n) and n not in own}
    if not waits:
        raise Illegal(tr("The table is waiting for nobody else."))
    check_log_space(table)
    for seat, wait in waits.items():
        if wait.called is None and now >= max(wait.since, wait.heard) + CALL_AFTER_SECONDS:
            table = table.with_entry("call", seat, now)
    if all(table.wait_for(seat).called is None for seat in waits):
        raise Illegal(
            trn(
                "A player can be called after {count} second without a move.",
                "A player can be called after {count} seconds without a move.",
                CALL_AFTER_SECONDS,
            )
        )
    return table


def answer_call(table: Table, player: Player, now: float) -> Table:
    own_seat(table, player)
    for seat in table.seats_of(player):
        if table.wait_for(seat).called is not None:
            table = table.with_entry("here", seat, now)
    return table
