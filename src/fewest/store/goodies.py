"""The goodies that each player owns, and which of them are worn."""

from sqlalchemy import Connection, select, update

from fewest.core.refusals import Illegal
from fewest.play.goodies import Goodie, of_kind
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
    if goodie.id not in owned(connection, player_id):
        raise Illegal(f"You have not bought {goodie.title}.")
    alike = goodies.c.goodie.in_([one.id for one in of_kind(goodie.kind)])
    own = update(goodies).filter_by(player_id=player_id).where(alike)
    connection.execute(own.values(worn=goodies.c.goodie == goodie.id))


def take_off(connection: Connection, player_id: str, goodie: Goodie) -> None:
    own = update(goodies).filter_by(player_id=player_id, goodie=goodie.id)
    connection.execute(own.values(worn=False))
