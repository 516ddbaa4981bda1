"""Participation points. Each change is one statement, so requests at the same time cannot cheat."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, select, update

from fewest.play.points import TooFewPoints, earned
from fewest.play.table import Table
from fewest.service.rewards import Purse
from fewest.store import room_index
from fewest.store.schema import purses, room_earnings
from fewest.store.upserts import add_up


def purse_of(connection: Connection, player_id: str) -> Purse:
    own = select(purses.c.balance, purses.c.earned).where(purses.c.player_id == player_id)
    return Purse(*connection.execute(own).first() or ())


def award(connection: Connection, before: Table, after: Table) -> None:
    """Awards points in the transaction of the move that ends a game, and so exactly once."""
    earners, points = earned(before, after)
    if earners and after.room:
        earners = room_index.accounts_of(connection, after.room, earners)
    earn(connection, earners, points, after.room)


def lock(connection: Connection, *player_ids: str) -> None:
    """Makes other changes to these purses wait until the transaction ends."""
    for player_id in sorted(player_ids):
        connection.execute(select(purses).filter_by(player_id=player_id).with_for_update())


def earn(connection: Connection, player_ids: Iterable[str], points: int, room: str | None) -> None:
    # Rows are locked in one order, so that two games that end together cannot deadlock.
    for player_id in sorted(player_ids):
        add_up(connection, purses, {"player_id": player_id}, balance=points, earned=points)
        if room:
            key = {"room_id": room, "player_id": player_id}
            add_up(connection, room_earnings, key, points=points)


def spend(connection: Connection, player_id: str, price: int) -> None:
    enough = update(purses).where(purses.c.player_id == player_id, purses.c.balance >= price)
    if price and not connection.execute(enough.values(balance=purses.c.balance - price)).rowcount:
        raise TooFewPoints(price, purse_of(connection, player_id).balance)


def refund(connection: Connection, player_id: str, price: int) -> None:
    add_up(connection, purses, {"player_id": player_id}, balance=price, earned=0)


def hand_on(connection: Connection, room: str, giver: str, heir: str) -> None:
    """Moves the unspent points that a member earned in the room to their next account."""
    lock(connection, giver, heir)
    theirs = delete(room_earnings).filter_by(room_id=room, player_id=giver)
    in_room = connection.scalar(theirs.returning(room_earnings.c.points)) or 0
    if (moved := min(in_room, purse_of(connection, giver).balance)) > 0:
        spend(connection, giver, moved)
        earn(connection, [heir], moved, room)
