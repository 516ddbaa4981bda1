"""Fills the seats before a match, and again for a rematch."""

from collections.abc import Container
from dataclasses import replace
from math import ceil

from fewest.core.game import HOUSE, LEVELS
from fewest.core.match import Match
from fewest.core.messages import tr, trn
from fewest.core.options import check_choice
from fewest.core.refusals import Illegal, Unreadable
from fewest.play.players import Player
from fewest.play.requests import NotYours, Stale, check_host, check_log_space, own_seat
from fewest.play.table import NextTable, Seat, SeatingKind, Table

# A race gathers a crowd, which one hasty racer must not leave behind.
RACE_HOST_AWAITED_SECONDS = 60


def with_seat(
    table: Table, kind: SeatingKind, number: int, seat: Seat, now: float, text: str = ""
) -> Table:
    check_log_space(table)
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    return _with_seats(table, seats).with_entry(kind, number, now, text)


def _with_seats(table: Table, seats: tuple[Seat, ...]) -> Table:
    """Sets the seats. If that unseats the host of a rematch, another player becomes the host."""
    had_seat, has_seat = (table.host in (s.player for s in row) for row in (table.seats, seats))
    table = replace(table, seats=seats)
    return with_new_host(table) if table.follows and had_seat and not has_seat else table


def with_new_host(table: Table) -> Table:
    """Makes another person the host, if there is one. Those who have accepted a seat come first."""
    seats = sorted(table.seats, key=lambda seat: seat.invited)
    others = (seat.player for seat in seats if seat.player and seat.player != table.host)
    return replace(table, host=next(others, table.host))


def may_fill_seats(table: Table, player: Player | None) -> bool:
    """Whether the player may seat the computer and start early.

    The host always may. At a rematch to which the host has not come, so may anyone with a seat.
    """
    if player == table.host:
        return True
    has_come = bool(table.seats_of(table.host)) or _host_watches(table)
    return table.follows is not None and not has_come and bool(table.seats_of(player))


def _host_watches(table: Table) -> bool:
    return any((entry.kind, entry.seat) == ("join", HOUSE) for entry in table.log)


def _check_fills_seats(table: Table, player: Player, refusal: str, now: float) -> None:
    if not may_fill_seats(table, player):
        check_host(table, player, refusal)
    left = ceil(table.created + RACE_HOST_AWAITED_SECONDS - now)
    if player != table.host and table.match.is_race and left > 0:
        raise Illegal(
            trn(
                "The host may still come. Try again in {count} second.",
                "The host may still come. Try again in {count} seconds.",
                left,
            )
        )


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        named = {"last": len(table.seats) - 1, "seat": str(number)}
        raise Unreadable(tr("The seats are 0 to {last}, not {seat}.", **named))
    return table.seats[number]


def join(table: Table, player: Player, now: float) -> Table:
    """Takes the seat kept for the player, or the first open one. This accepts the terms."""
    if table.seats_of(player):
        return table
    if player.id in table.barred:
        raise NotYours(tr("The host has removed you from this table."))
    for number, seat in enumerate(table.seats):
        if player in table.crew(number):
            table = with_seat(table, "join", number, Seat(seat.player), now)
    if table.seats_of(player):
        return table
    if Seat() not in table.seats:
        raise Stale(tr("This table has no open seat left."))
    return with_seat(table, "join", table.seats.index(Seat()), Seat(player), now)


def seat_bot(table: Table, player: Player, number: int, level: str, now: float) -> Table:
    _check_fills_seats(table, player, tr("Only the host can seat the computer."), now)
    check_choice("level", level, LEVELS)
    if (seat := seat_at(table, number)).level == level:
        return table
    if seat.is_taken:
        raise Stale(tr("Someone has taken that seat."))
    return with_seat(table, "bot", number, Seat(level=level), now, level)


def start(table: Table, player: Player, now: float) -> Table:
    """Starts with those who have come, and takes the other seats away."""
    _check_fills_seats(table, player, tr("Only the host can start early."), now)
    if not table.is_waiting:
        return table
    old, seats = table.match, tuple(seat for seat in table.seats if seat.is_taken)
    contenders = old.game.contenders(old.seats)
    if len(seats) < 2:
        raise Illegal(tr("A game needs two players at least."))
    if not all(seat.is_taken or n in contenders for n, seat in enumerate(table.seats)):
        raise Illegal(tr("Someone must take the hider's seat first."))
    if old.is_race and len(seats) < 3:
        raise Illegal(
            tr("A race needs two racers at least. Wait for another, or add the computer.")
        )
    # Where each seat leads in turn, each keeps its number of leads and the match gets shorter.
    takes_turns = len(set(old.leads)) == old.seats
    length = old.games // old.seats * len(seats) if takes_turns else old.games
    # Some defaults follow from the number of seats.
    usual = old.game.settle({}, old.seats)
    chosen = {name: value for name, value in old.options.items() if value != usual[name]}
    match = Match.start(old.game, chosen, len(seats), length)
    started = replace(_with_seats(table, seats), match=match)
    return started.with_entry("start", HOUSE, now, str(old.seats))


def offer_rematch(table: Table, player: Player, next_id: str, now: float) -> Table:
    """Offers a rematch at the table `next_id`, unless an earlier offer still stands."""
    is_watching_host = player == table.host and not table.seats_of(player)
    seat = HOUSE if is_watching_host else own_seat(table, player)
    if player.id in table.barred:
        raise NotYours(tr("The host has removed you from this table."))
    if table.room:
        raise Illegal(tr("In a room it is the host who pairs the players."))
    if table.status != "over":
        raise Illegal(tr("A rematch can be offered once this match is over."))
    if table.offers_rematch:
        return table
    check_log_space(table)
    offered = replace(table, next_table=NextTable("waiting", ()))
    return offered.with_entry("rematch", seat, now, next_id)


def accept_rematch(rematch: Table, old: Table, player: Player, now: float) -> Table:
    """Takes the player's seat at the rematch. A host who only watched comes to watch again."""
    if not old.seats_of(player):
        is_awaited = rematch.is_waiting and player == rematch.host and not _host_watches(rematch)
        return rematch.with_entry("join", HOUSE, now) if is_awaited else rematch
    if not rematch.is_waiting and not rematch.seats_of(player):
        raise Stale(tr("The rematch has begun without you."))
    return join(rematch, player, now)


def rematch_of(table: Table, now: float, gone: Container[str] = ()) -> Table:
    """Makes the rematch's table, with the same terms and a seat kept for each person.

    The seats rotate so that the next player leads, unless the hider is fixed. `gone` holds the ids
    of those who cannot come back, whose seats are open. If the host is one of them, or left the
    last match, whoever made the offer is the host.
    """
    old, host = table.match, table.host
    offerer = table.rematch_offerer
    if host.id in gone or any(seat in table.exits for seat in table.seats_of(host)):
        host = host if offerer is None else table.seats[offerer].player or host
    seats = [
        Seat()
        if who and (who.id in table.barred or who.id in gone)
        else Seat(who, level, invited=who is not None)
        for who, level, _ in table.seats
    ]
    if not old.is_race and not old.is_devious:
        seats = seats[1:] + seats[:1]
    else:
        # A race that started early has room for latecomers next time.
        offered = next((int(e.text) for e in table.log if e.kind == "start"), old.seats)
        seats += [Seat()] * (offered - old.seats)
    match = Match.start(old.game, old.options, len(seats), old.games)
    terms = {**table.terms, "listed": False}
    chat = table.chat._replace(said=0, latest=())
    rematch = Table(table.rematch or "", host, tuple(seats), terms, match, now, chat)
    return replace(rematch, follows=table.id, barred=table.barred)
