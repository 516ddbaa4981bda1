"""Exports or deletes everything that is stored about one player."""

import secrets
import time
from typing import Any

from sqlalchemy import ColumnElement, Connection, Exists, delete, exists, insert, select, update

from fewest.play.players import FORMER_PLAYER, Player
from fewest.store import tables as stored
from fewest.store.documents import without_version
from fewest.store.schema import metadata, players, seats, tables, tokens


def table_ids(connection: Connection, player: Player, unfinished: bool = False) -> list[str]:
    query = select(tables.c.id).where(tables.c.id.in_(stored.ids_of(player.id)))
    query = query.where(stored.of_installed_games())
    if unfinished:
        query = query.where(tables.c.status != "over")
    return list(connection.scalars(query.order_by(tables.c.created)))


def records(connection: Connection, player: Player) -> dict[str, Any]:
    """The player's rows, except their tables, which also hold other people's secrets."""
    own = select(players.c.id, players.c.name, players.c.created).where(players.c.id == player.id)
    found: dict[str, Any] = {"player": dict(connection.execute(own).mappings().one())}
    for table in metadata.sorted_tables:
        if "player_id" in table.c:
            rows = connection.execute(select(table).where(table.c.player_id == player.id))
            found[table.name] = [dict(row) for row in rows.mappings()]
    for row in found["gradings"]:  # The export has a format number of its own.
        row["results"] = [without_version(result) for result in row["results"]]
    return found


def erase(connection: Connection, player: Player) -> None:
    """Deletes the player. Tables shared with others stay, and show them as "Former player"."""
    stored.touch_those_of(connection, player.id)
    seat = seats.alias()
    shared = exists().where(seat.c.table_id == tables.c.id, _is_another(seat.c.sitter_id, player))
    hosted_by_another = _is_another(tables.c.host_id, player)
    own = stored.ids_of(player.id)
    needless = tables.c.id.in_(own) & ~shared & ~hosted_by_another
    sitters = select(seats.c.sitter_id).join(tables).where(needless, seats.c.sitter_id.is_not(None))
    company = set(connection.scalars(sitters.union(select(tables.c.host_id).where(needless))))
    connection.execute(delete(tables).where(needless))
    for other in company - {player.id}:  # all of them former players
        if not connection.execute(stored.ids_of(other).limit(1)).first():
            connection.execute(delete(players).where(players.c.id == other))
    if connection.execute(own.limit(1)).first():
        former = {"id": secrets.token_hex(8), "name": FORMER_PLAYER, "created": time.time()}
        connection.execute(insert(players), former)
        for column in (seats.c.sitter_id, tables.c.host_id):
            theirs = update(column.table).where(column == player.id)
            connection.execute(theirs.values({column: former["id"]}))
    connection.execute(delete(players).where(players.c.id == player.id))


def _is_another(player_id: ColumnElement[str], player: Player) -> Exists:
    """Whether the id is that of someone else who can still sign in."""
    has_token = exists().where(tokens.c.owner_id == player_id, tokens.c.owner_id != player.id)
    return has_token.correlate_except(tokens)
