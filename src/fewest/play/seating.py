"""Filling the seats before a match, and again for a rematch."""

from dataclasses import replace

from fewest import games
from fewest.core.game import HOUSE
from fewest.core.refusals import Illegal, Unreadable
from fewest.play.match import Match
from fewest.play.players import Player
from fewest.play.requests import NotYours, Stale, check_host, check_room, own_seat
from fewest.play.table import Seat, Seating, Table


def reseated(
    table: Table, kind: Seating, number: int, seat: Seat, now: float, text: str = ""
) -> Table:
    check_room(table)
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    return replace(table, seats=seats).noting(kind, number, now, text)


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise Unreadable(f"The seats are 0 to {len(table.seats) - 1}, not {number}.")
    return table.seats[number]


def join(table: Table, player: Player, now: float) -> Table:
    """Takes the seat kept for the player, or the first open one. This accepts the terms."""
    if table.seats_of(player):
        return table
    if player.id in table.barred:
        raise NotYours("The host has removed you from this table.")
    for number, seat in enumerate(table.seats):
        if player in table.crew(number):
            table = reseated(table, "join", number, Seat(seat.player), now)
    if table.seats_of(player):
        return table
    if Seat() not in table.seats:
        raise Stale("This table has no open seat.")
    return reseated(table, "join", table.seats.index(Seat()), Seat(player), now)


def seat_bot(table: Table, player: Player, number: int, level: str, now: float) -> Table:
    check_host(table, player, "seat the computer")
    games.check_level(level)
    if (seat := seat_at(table, number)).level == level:
        return table
    if seat.is_taken:
        raise Stale(f"Seat {number} is taken.")
    return reseated(table, "bot", number, Seat(level=level), now, level)


def start(table: Table, player: Player, now: float) -> Table:
    """Starts with those who have come, and takes the other seats away."""
    check_host(table, player, "start early")
    if not table.is_waiting:
        return table
    old, seats = table.match, tuple(seat for seat in table.seats if seat.is_taken)
    contenders = old.game.contenders(old.seats)
    if len(seats) < 2:
        raise Illegal("A game needs two players at least.")
    if not all(seat.is_taken or n in contenders for n, seat in enumerate(table.seats)):
        raise Illegal("Someone must take the hider's seat first.")
    # Some defaults follow from the number of seats.
    usual = old.game.settle({}, old.seats)
    chosen = {name: value for name, value in old.options.items() if value != usual[name]}
    match = Match.start(old.game, chosen, len(seats), old.games)
    return replace(table, seats=seats, match=match).noting("start", HOUSE, now, str(old.seats))


def offer_rematch(table: Table, player: Player, next_id: str, now: float) -> Table:
    """The first offer names the next table; later ones accept it."""
    seat = HOUSE if player == table.host else own_seat(table, player)
    if player.id in table.barred:
        raise NotYours("The host has removed you from this table.")
    if table.room:
        raise Illegal("In a room it is the host who pairs the players.")
    if table.status != "over":
        raise Illegal("A rematch can be offered once this match is over.")
    return table if table.rematch else table.noting("rematch", seat, now, next_id)


def rematch_of(table: Table, now: float) -> Table:
    """The same terms, with a seat kept for each person. Among equals, the next one leads."""
    old = table.match
    seats = [
        Seat() if who and who.id in table.barred else Seat(who, level, invited=who is not None)
        for who, level, _ in table.seats
    ]
    if not table.is_race and not old.is_devious:
        seats = seats[1:] + seats[:1]
    else:
        # A race that started early has room for latecomers next time.
        offered = next((int(e.text) for e in table.log if e.kind == "start"), old.seats)
        seats += [Seat()] * (offered - old.seats)
    match = Match.start(old.game, old.options, len(seats), old.games)
    terms = {**table.terms, "listed": False}
    chat = table.chat._replace(said=0, latest=())
    return Table(table.rematch or "", table.host, tuple(seats), terms, match, now, chat)
