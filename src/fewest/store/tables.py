"""A stored table is its terms and its log. Nothing in the log is ever changed."""

import time

from sqlalchemy import Connection, func, insert, select, update

from fewest import games
from fewest.play.match import Match
from fewest.play.players import Player
from fewest.play.table import Entry, Seat, Table
from fewest.store.schema import entries, players, seats, tables


def add(connection: Connection, table: Table) -> None:
    match, now = table.match, time.time()
    terms = {"game": match.game.id, "options": match.options, "games": match.games}
    state = {"practice": table.practice, "created": now, "changed": now, "is_over": False}
    connection.execute(insert(tables), {"id": table.id, **terms, **state})
    connection.execute(
        insert(seats),
        [
            {"table_id": table.id, "seat": n, "player_id": player and player.id, "level": level}
            for n, (player, level) in enumerate(table.seats)
        ],
    )


def append(connection: Connection, table: Table) -> None:
    """Stores the newest entry. The key refuses it if another process has taken its version."""
    entry = table.log[-1]
    row = {"table_id": table.id, "version": table.version, **entry._asdict()}
    connection.execute(insert(entries), row)
    changes = update(tables).where(tables.c.id == table.id)
    connection.execute(changes.values(changed=entry.at, is_over=table.match.is_over))
    if entry.kind == "join" and (player := table.seats[entry.seat].player):
        taken = update(seats).where(seats.c.table_id == table.id, seats.c.seat == entry.seat)
        connection.execute(taken.values(player_id=player.id))


def version(connection: Connection, table_id: str) -> int:
    newest = select(func.max(entries.c.version)).where(entries.c.table_id == table_id)
    return connection.scalar(newest) or 0


def load(connection: Connection, table_id: str) -> Table | None:
    terms = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if terms is None:
        return None
    fields = (entries.c[name] for name in Entry._fields)
    in_order = select(*fields).where(entries.c.table_id == table_id).order_by(entries.c.version)
    log = [Entry(*row) for row in connection.execute(in_order)]
    seated = connection.execute(
        select(seats.c.level, players.c.id, players.c.name)
        .outerjoin(players)
        .where(seats.c.table_id == table_id)
        .order_by(seats.c.seat)
    )
    found = tuple(Seat(Player(row.id, row.name) if row.id else None, row.level) for row in seated)
    match = Match.start(games.game(terms.game), terms.options, len(found), terms.games)
    return Table(table_id, found, terms.practice, match).replayed(log)


def unfinished(connection: Connection, player: Player, most: int) -> list[Table]:
    """The player's tables that are not over, the latest played first."""
    own = select(seats.c.table_id).where(seats.c.player_id == player.id)
    query = select(tables.c.id).where(tables.c.id.in_(own), ~tables.c.is_over)
    ids = connection.scalars(query.order_by(tables.c.changed.desc()).limit(most)).all()
    return [table for table_id in ids if (table := load(connection, table_id))]
