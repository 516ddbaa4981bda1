"""Players and their tokens. Only a token's hash is kept."""

import secrets
import time

from sqlalchemy import Connection, delete, func, insert, select, update

from fewest.core.limits import LINK_SECONDS
from fewest.core.messages import tr
from fewest.core.refusals import Refusal
from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.service.hashing import hashed
from fewest.store import notifications, tables
from fewest.store.schema import banned_addresses, players, tokens


class Banned(NotYours):
    def __init__(self) -> None:
        super().__init__(tr("The operator of this server has banned you."))


class Unauthenticated(Refusal):
    """The request carries no valid token."""


def add(connection: Connection, name: str, address_hash: str | None = None) -> tuple[Player, str]:
    """Adds a player, and returns them with the token that proves who they are."""
    ban = select(banned_addresses).where(banned_addresses.c.address_hash == address_hash)
    if address_hash and connection.execute(ban).first():
        raise Banned
    player = Player(secrets.token_hex(8), name)
    row = {"id": player.id, "name": name, "created": time.time(), "address_hash": address_hash}
    connection.execute(insert(players), row)
    return player, _new_token(connection, player.id)


def _new_token(connection: Connection, player_id: str, expires: float | None = None) -> str:
    token = secrets.token_urlsafe(32)
    row = {"hash": hashed(token), "owner_id": player_id, "expires": expires}
    connection.execute(insert(tokens), row)
    return token


def with_token(connection: Connection, token: str) -> tuple[Player, bool] | None:
    """Finds the player who holds this token, and whether they are banned."""
    query = select(players.c.id, players.c.name, players.c.banned).join(tokens)
    query = query.where(tokens.c.hash == hashed(token), tokens.c.expires.is_(None))
    row = connection.execute(query).first()
    return (Player(row.id, row.name), row.banned is not None) if row else None


def rename(connection: Connection, player: Player, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player.id).values(name=name))
    tables.touch_those_of(connection, player.id)


def new_link_key(connection: Connection, player: Player) -> str:
    """Makes the key of a private link, which replaces the player's earlier one."""
    connection.execute(delete(tokens).where(tokens.c.owner_id == player.id, tokens.c.expires > 0))
    return _new_token(connection, player.id, time.time() + LINK_SECONDS)


def exchange_link_key(connection: Connection, key: str) -> tuple[Player, str]:
    """Makes a token for another device, and deletes the key so that it works only once."""
    valid = delete(tokens).where(tokens.c.hash == hashed(key), tokens.c.expires > time.time())
    if (owner := connection.scalar(valid.returning(tokens.c.owner_id))) is None:
        raise Unauthenticated(
            tr("This link has been used, or has expired. Make a new one on the old device.")
        )
    name = connection.execute(select(players.c.name).where(players.c.id == owner)).scalar_one()
    return Player(owner, name), _new_token(connection, owner)


def count_tokens(connection: Connection, player: Player) -> int:
    """How many devices and programs are signed in as the player."""
    theirs = select(func.count()).where(tokens.c.owner_id == player.id, tokens.c.expires.is_(None))
    return connection.execute(theirs).scalar_one()


def revoke_token(connection: Connection, token: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.hash == hashed(token)))
    notifications.announce(connection)


def check_writable(connection: Connection) -> None:
    """Adds a player and deletes them again, which writes about as much as a move does.

    An update that changes nothing would prove nothing, because SQLite leaves the file alone.
    """
    player, _ = add(connection, "")
    connection.execute(delete(players).where(players.c.id == player.id))
