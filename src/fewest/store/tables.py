"""A stored table is its terms, its seats and its log. Nothing in the log is ever changed."""

from collections.abc import Collection
from dataclasses import asdict, replace
from functools import reduce
from itertools import islice
from math import inf

from sqlalchemy import (
    CompoundSelect,
    Connection,
    String,
    bindparam,
    delete,
    func,
    insert,
    select,
    union,
    update,
)

from fewest import games
from fewest.play import terms
from fewest.play.chat import MESSAGES_SHOWN
from fewest.play.match import Match
from fewest.play.players import Player
from fewest.play.requests import Stale, TooMany
from fewest.play.summary import summary_of
from fewest.play.table import Chat, Entry, Message, Seat, Table
from fewest.store import news, points, ratings
from fewest.store.schema import entries, messages, players, room_crews, room_tables, seats, tables

UNFINISHED_IN_A_DAY = 1_000
_IDS_IN_A_QUERY = 500

# Building a statement takes longer than running it, so those of every move are built once.
_ID = bindparam("table", type_=String)
_ADVANCE = update(tables).where(tables.c.id == _ID, tables.c.revision == bindparam("was"))
_APPEND = insert(entries)
_REVISION = select(tables.c.revision).where(tables.c.id == _ID)
_TERMS = (
    select(tables, players.c.name, room_tables.c.room_id)
    .select_from(tables.join(players).outerjoin(room_tables))
    .where(tables.c.id == _ID)
)
_SUMMARISE = update(room_tables).where(room_tables.c.table_id == _ID)
_CREWS = (
    select(seats.c.seat, room_crews.c.player_id, room_crews.c.name)
    .join(room_crews, room_crews.c.sitter_id == seats.c.sitter_id)
    .where(seats.c.table_id == _ID)
)
_SEATS = (
    select(players.c.id, players.c.name, seats.c.level, seats.c.invited)
    .select_from(seats.outerjoin(players))
    .where(seats.c.table_id == _ID)
    .order_by(seats.c.seat)
)
_LOG = (
    select(*(entries.c[name] for name in Entry._fields))
    .where(entries.c.table_id == _ID, entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
)
_CHAT = (
    select(messages.c.number, players.c.id, players.c.name, messages.c.text, messages.c.at)
    .join(players)
    .where(messages.c.table_id == _ID, players.c.banned.is_(None))
    .order_by(messages.c.number.desc())
    .limit(MESSAGES_SHOWN)
)


def add(connection: Connection, table: Table) -> None:
    """For a table at version 0."""
    unfinished = select(func.count()).where(
        tables.c.host_id == table.host.id,
        tables.c.status.in_(("waiting", "playing")),
        tables.c.created > table.created - 24 * 3600,
    )
    if connection.execute(unfinished).scalar_one() >= UNFINISHED_IN_A_DAY:
        raise TooMany(f"You can leave at most {UNFINISHED_IN_A_DAY:,} tables unfinished in a day.")
    match = table.match
    row = {
        "id": table.id,
        "host_id": table.host.id,
        "game": match.game.id,
        "options": match.options,
        "terms": table.terms,
        "games": match.games,
        "created": table.created,
        "advertised": table.created if table.terms["listed"] and table.is_waiting else None,
    }
    connection.execute(insert(tables), row | _standing(table))
    _add_seats(connection, table)


def _standing(table: Table) -> dict[str, object]:
    return {
        "revision": table.revision,
        "status": table.status,
        "chat": table.chat.mode,
        "said": table.chat.said,
        "changed": table.changed,
    }


def _add_seats(connection: Connection, table: Table) -> None:
    rows = [
        {"table_id": table.id, "seat": n, "sitter_id": who and who.id}
        | {"level": level, "invited": invited}
        for n, (who, level, invited) in enumerate(table.seats)
    ]
    connection.execute(insert(seats), rows)


def save(connection: Connection, before: Table, after: Table) -> bool:
    """Stores the difference, unless another process has changed the table since `before`."""
    row = {"table": after.id, "was": before.revision, **_standing(after)}
    if after.seats != before.seats:
        row["options"] = after.match.options
    if before.is_waiting and not after.is_waiting:
        row["advertised"] = None
    if row["status"] == "over":
        row["code"] = None
    if not connection.execute(_ADVANCE, row).rowcount:
        return False
    if after.seats != before.seats:
        connection.execute(delete(seats).where(seats.c.table_id == after.id))
        _add_seats(connection, after)
    for version, entry in enumerate(after.log[before.version :], before.version + 1):
        connection.execute(_APPEND, {"table_id": after.id, "version": version, **entry._asdict()})
    for number, who, text, at in after.chat.latest:
        if number > before.chat.said:
            said = {"number": number, "player_id": who.id, "text": text, "at": at}
            connection.execute(insert(messages), {"table_id": after.id, **said})
    if after.version > before.version:
        _follow_up(connection, before, after)
    news.announce(connection, news.Change(after.id, after.revision))
    return True


def _follow_up(connection: Connection, before: Table, after: Table) -> None:
    points.award(connection, before, after)
    if after.room:
        connection.execute(_SUMMARISE, {"table": after.id, "progress": asdict(summary_of(after))})
    elif after.status == "over" != before.status:
        ratings.rate(connection, after)


def discard(connection: Connection, table_id: str) -> news.Change:
    """Deletes a table at which play has not begun."""
    waiting = delete(tables).where(tables.c.id == table_id, tables.c.status == "waiting")
    if (last := connection.scalar(waiting.returning(tables.c.revision))) is None:
        raise Stale("Play has begun at this table, so it cannot be closed.")
    news.announce(connection, change := news.Change(table_id, last + 1))
    return change


def revision(connection: Connection, table_id: str) -> int | None:
    found: int | None = connection.scalar(_REVISION, {"table": table_id})
    return found


def revisions(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    found, ids = {}, iter(table_ids)
    while some := list(islice(ids, _IDS_IN_A_QUERY)):
        query = select(tables.c.id, tables.c.revision).where(tables.c.id.in_(some))
        found.update({row.id: row.revision for row in connection.execute(query)})
    return found


def load(connection: Connection, table_id: str, known: Table | None = None) -> Table | None:
    """Given an earlier state of the table, this replays only what has happened since."""
    key = {"table": table_id}
    if (row := connection.execute(_TERMS, key).first()) is None:
        return None
    seated = tuple(
        Seat(who and Player(who, name), level, invited)
        for who, name, level, invited in connection.execute(_SEATS, key)
    )
    said = connection.execute(_CHAT, key).all() if row.said else []
    latest = [Message(n, Player(who, name), text, at) for n, who, name, text, at in reversed(said)]
    host, chat = Player(row.host_id, row.name), Chat(row.chat, row.said, tuple(latest))
    if known is None or known.is_waiting:
        match = Match.start(games.game(row.game), row.options, len(seated), row.games)
        known = Table(table_id, host, seated, terms.split(row.terms)[0], match, row.created)
    log = [Entry(*entry) for entry in connection.execute(_LOG, key | {"after": known.version})]
    crews = _crews(connection, table_id) if row.room_id else None
    start = replace(known, host=host, seats=seated, chat=chat, revision=row.revision, crews=crews)
    return reduce(Table.after, log, start)


def _crews(connection: Connection, table_id: str) -> dict[int, tuple[Player, ...]]:
    crews: dict[int, tuple[Player, ...]] = {}
    for seat, player_id, name in connection.execute(_CREWS, {"table": table_id}):
        crews[seat] = (*crews.get(seat, ()), Player(player_id, name))
    return crews


def ids_of(player_id: str) -> CompoundSelect[str]:
    """A query for the tables that the player hosts or sits at, in a room too."""
    names_in_rooms = select(room_crews.c.sitter_id).where(room_crews.c.player_id == player_id)
    return union(
        select(seats.c.table_id).where(seats.c.sitter_id.in_(names_in_rooms)),
        select(seats.c.table_id).where(seats.c.sitter_id == player_id),
        select(tables.c.id).where(tables.c.host_id == player_id),
    )


def touch_those_of(connection: Connection, player_id: str) -> None:
    """Makes every process read again the tables that show this player's name or words."""
    talked_at = select(messages.c.table_id).where(messages.c.player_id == player_id)
    concerned = update(tables).where(
        tables.c.id.in_(ids_of(player_id)) | tables.c.id.in_(talked_at)
    )
    connection.execute(concerned.values(revision=tables.c.revision + 1))
    news.announce(connection)


def history(
    connection: Connection, player: Player, is_over: bool, most: int, before: float = inf
) -> list[Table]:
    """The player's finished or unfinished tables, the latest played first."""
    query = select(tables.c.id).where(
        tables.c.id.in_(ids_of(player.id)),
        tables.c.status == "over" if is_over else tables.c.status != "over",
        tables.c.changed < before,
    )
    ids = connection.scalars(query.order_by(tables.c.changed.desc()).limit(most)).all()
    return [table for table_id in ids if (table := load(connection, table_id))]
