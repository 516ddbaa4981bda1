"""Players and their tokens. Only a token's hash is kept."""

import hashlib
import secrets
import time

from sqlalchemy import Connection, insert, select

from fewest.play.players import Player
from fewest.store.schema import players


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def add(connection: Connection, name: str) -> tuple[Player, str]:
    """The new player, and the token that proves who they are."""
    player, token = Player(secrets.token_hex(8), name), secrets.token_urlsafe(32)
    row = {"id": player.id, "name": name, "token_hash": _hash(token), "created": time.time()}
    connection.execute(insert(players), row)
    return player, token


def with_token(connection: Connection, token: str) -> Player | None:
    query = select(players.c.id, players.c.name).where(players.c.token_hash == _hash(token))
    row = connection.execute(query).first()
    return Player(row.id, row.name) if row else None
