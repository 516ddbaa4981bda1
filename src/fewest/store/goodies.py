"""The goodies that each player owns, and which of them are worn."""

from sqlalchemy import Connection, select, update

from fewest.play.goodies import Goodie, wearing
from fewest.store import points
from fewest.store.schema import goodies
from fewest.store.upserts import add_once


def owned(connection: Connection, player_id: str) -> dict[str, bool]:
    """Whether the player wears each goodie that they own, keyed by the goodie's id."""
    own = select(goodies.c.goodie, goodies.c.worn).filter_by(player_id=player_id)
    return {row.goodie: row.worn for row in connection.execute(own.order_by(goodies.c.goodie))}


def buy(connection: Connection, player_id: str, goodie: Goodie) -> None:
    """Pays for the goodie and wears it. Buying it again changes nothing."""
    points.lock(connection, player_id)
    if add_once(connection, goodies, player_id=player_id, goodie=goodie.id, worn=False):
        points.spend(connection, player_id, goodie.price)
        wear(connection, player_id, goodie)


def wear(connection: Connection, player_id: str, goodie: Goodie) -> None:
    points.lock(connection, player_id)
    before = owned(connection, player_id)
    for name, worn in wearing(before, goodie).items():
        if worn != before[name]:
            own = update(goodies).filter_by(player_id=player_id, goodie=name)
            connection.execute(own.values(worn=worn))


def take_off(connection: Connection, player_id: str, goodie: Goodie) -> None:
    own = update(goodies).filter_by(player_id=player_id, goodie=goodie.id)
    connection.execute(own.values(worn=False))
