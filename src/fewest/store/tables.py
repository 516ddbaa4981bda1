"""A stored table is its terms, its seats and its log. Nothing in the log is ever changed."""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce
from itertools import islice
from math import inf

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Connection,
    String,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    union,
    update,
)

from fewest import games
from fewest.core.match import Match
from fewest.core.messages import trn
from fewest.play import occasions, seating, terms
from fewest.play.chat import MESSAGES_SHOWN
from fewest.play.players import Player
from fewest.play.requests import TooMany
from fewest.play.summary import summary_of
from fewest.play.table import Chat, ChatLine, Entry, NextTable, Seat, Table
from fewest.service.storage import GameNotInstalled, PlayHasBegun, TableChange
from fewest.store import assignments, notifications, points, ratings, runs
from fewest.store.document_formats import TABLE_SUMMARY
from fewest.store.names import from_column
from fewest.store.schema import (
    assignment_tables,
    entries,
    messages,
    players,
    room_crews,
    room_tables,
    seats,
    tables,
    tokens,
)

UNFINISHED_IN_A_DAY = 1_000
_IDS_IN_A_QUERY = 500
# Among the stored terms of a rematch, this key holds what it inherits from the earlier table.
_INHERITED = "rematch"

# Building a statement takes longer than running it, so those of every move are built once.
_ID = bindparam("table", type_=String)
_ADVANCE = update(tables).where(tables.c.id == _ID, tables.c.revision == bindparam("was"))
_APPEND = insert(entries)
_REVISION = select(tables.c.revision).where(tables.c.id == _ID)
_TERMS = (
    select(tables, players.c.name, room_tables.c.room_id, assignment_tables.c.assignment_id)
    .select_from(tables.join(players).outerjoin(room_tables).outerjoin(assignment_tables))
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
    .where(messages.c.number < bindparam("before"))
    .order_by(messages.c.number.desc())
    .limit(MESSAGES_SHOWN)
)


def add(connection: Connection, table: Table) -> None:
    """Stores a new table, whose log may hold a secret and nothing more."""
    unfinished = select(func.count()).where(
        tables.c.host_id == table.host.id,
        tables.c.status.in_(("waiting", "playing")),
        tables.c.created > table.created - 24 * 3600,
        # Homework has limits of its own, and must never keep a room from pairing a round.
        ~exists().where(assignment_tables.c.table_id == tables.c.id),
    )
    if not table.assignment and connection.execute(unfinished).scalar_one() >= UNFINISHED_IN_A_DAY:
        raise TooMany(
            trn(
                "You can leave at most {count} table unfinished in a day.",
                "You can leave at most {count} tables unfinished in a day.",
                UNFINISHED_IN_A_DAY,
            )
        )
    match, inherited = table.match, {"of": table.follows, "barred": sorted(table.barred)}
    own_terms = {**table.terms, **occasions.as_term(table.occasion)}
    row = {
        "id": table.id,
        "host_id": table.host.id,
        "game": match.game.id,
        "options": match.options,
        "terms": {**own_terms, _INHERITED: inherited} if table.follows else own_terms,
        "games": match.games,
        "created": table.created,
        "advertised": table.created if table.terms["listed"] and table.is_waiting else None,
    }
    connection.execute(insert(tables), row | _changing_columns(table))
    _add_seats(connection, table)
    _add_entries(connection, table, 0)
    if table.occasion:
        runs.add(connection, table)


def _changing_columns(table: Table) -> dict[str, object]:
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


def _add_entries(connection: Connection, table: Table, stored: int) -> None:
    for version, entry in enumerate(table.log[stored:], stored + 1):
        connection.execute(_APPEND, {"table_id": table.id, "version": version, **entry._asdict()})


def save(connection: Connection, before: Table, after: Table) -> bool:
    """Stores the difference, unless another process has changed the table since `before`."""
    row = {"table": after.id, "was": before.revision, **_changing_columns(after)}
    if after.seats != before.seats:
        row |= {"options": after.match.options, "games": after.match.games}
    if after.host != before.host:
        row["host_id"] = after.host.id
    if before.is_waiting and not after.is_waiting:
        row["advertised"] = None
    if row["status"] == "over":
        row["code"] = None
    if not connection.execute(_ADVANCE, row).rowcount:
        return False
    if after.seats != before.seats:
        connection.execute(delete(seats).where(seats.c.table_id == after.id))
        _add_seats(connection, after)
    _add_entries(connection, after, before.version)
    for number, who, text, at in after.chat.latest:
        if number > before.chat.said:
            said = {"number": number, "player_id": who.id, "text": text, "at": at}
            connection.execute(insert(messages), {"table_id": after.id, **said})
    if after.version > before.version:
        _record_results(connection, before, after)
    if after.rematch != before.rematch:
        add(connection, seating.rematch_of(after, after.changed, _gone_from(connection, after)))
    if after.follows and (after.seats, after.status) != (before.seats, before.status):
        touch(connection, after.follows)
    notifications.announce(connection, TableChange(after.id, after.revision))
    return True


def _record_results(connection: Connection, before: Table, after: Table) -> None:
    points.award(connection, before, after)
    if after.room:
        summary = TABLE_SUMMARY.dump(summary_of(after))
        connection.execute(_SUMMARISE, {"table": after.id, "progress": summary})
        if after.status == "over" != before.status:
            assignments.record_result(connection, after)
    elif after.status == "over" != before.status:
        ratings.rate(connection, after)
        if after.occasion:
            runs.finish(connection, after)


def _gone_from(connection: Connection, table: Table) -> set[str]:
    """The ids of the table's people who cannot come back: the banned, and former players."""
    ids = {table.host.id, *(seat.player.id for seat in table.seats if seat.player)}
    able = (
        select(players.c.id).join(tokens).where(players.c.id.in_(ids), players.c.banned.is_(None))
    )
    return ids.difference(connection.scalars(able))


def touch(connection: Connection, table_id: str) -> None:
    """Makes every process read the table again, since something that it shows has changed."""
    raised = update(tables).where(tables.c.id == table_id).values(revision=tables.c.revision + 1)
    touched = connection.execute(raised.returning(tables.c.id, tables.c.revision)).all()
    notifications.announce_all(connection, touched)


def discard(connection: Connection, table: Table) -> TableChange:
    """Deletes a table at which play has not begun."""
    table_id = table.id
    waiting = delete(tables).where(tables.c.id == table_id, tables.c.status == "waiting")
    if (last := connection.scalar(waiting.returning(tables.c.revision))) is None:
        raise PlayHasBegun
    if table.follows:
        touch(connection, table.follows)
    notifications.announce(connection, change := TableChange(table_id, last + 1))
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


def of_installed_games() -> ColumnElement[bool]:
    """A condition for lists of tables. The others stay stored, but cannot be loaded."""
    return tables.c.game.in_(list(games.manifests()))


def load(connection: Connection, table_id: str, known: Table | None = None) -> Table | None:
    """Rebuilds the table from its log. Given an earlier state, it replays only the rest."""
    key = {"table": table_id}
    if (row := connection.execute(_TERMS, key).first()) is None:
        return None
    if row.game not in games.manifests():
        raise GameNotInstalled(row.game)
    seated = _seats(connection, table_id)
    latest = messages_before(connection, table_id, row.said + 1) if row.said else ()
    host, chat = Player(row.host_id, row.name), Chat(row.chat, row.said, latest)
    if known is None or known.is_waiting:
        match = Match.start(games.game(row.game), row.options, len(seated), row.games)
        known = Table(table_id, host, seated, terms.split(row.terms)[0], match, row.created)
        known = replace(known, occasion=occasions.among(row.terms)[0], assignment=row.assignment_id)
        if inherited := row.terms.get(_INHERITED):
            known = replace(known, follows=inherited["of"], barred=frozenset(inherited["barred"]))
    log = [Entry(*entry) for entry in connection.execute(_LOG, key | {"after": known.version})]
    crews = _crews(connection, table_id) if row.room_id else None
    start = replace(known, host=host, seats=seated, chat=chat, revision=row.revision, crews=crews)
    table = reduce(Table.after, log, start)
    if table.rematch is None:
        return table
    return replace(table, next_table=_next_table(connection, table.rematch))


def _seats(connection: Connection, table_id: str) -> tuple[Seat, ...]:
    return tuple(
        Seat(who and Player(who, from_column(name)), level, invited)
        for who, name, level, invited in connection.execute(_SEATS, {"table": table_id})
    )


def _next_table(connection: Connection, table_id: str) -> NextTable | None:
    status = connection.scalar(select(tables.c.status).where(tables.c.id == table_id))
    return None if status is None else NextTable(status, _seats(connection, table_id))


def messages_before(connection: Connection, table_id: str, number: int) -> tuple[ChatLine, ...]:
    """The last few messages before the one with this number, the oldest first."""
    said = connection.execute(_CHAT, {"table": table_id, "before": number}).all()
    return tuple(ChatLine(n, Player(who, name), text, at) for n, who, name, text, at in said[::-1])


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
    notifications.announce(connection)


def history(
    connection: Connection, player: Player, is_over: bool, most: int, before: float = inf
) -> list[Table]:
    """The player's finished or unfinished tables, the latest played first."""
    query = select(tables.c.id).where(
        tables.c.id.in_(ids_of(player.id)),
        tables.c.status == "over" if is_over else tables.c.status != "over",
        tables.c.changed < before,
        of_installed_games(),
    )
    ids = connection.scalars(query.order_by(tables.c.changed.desc()).limit(most)).all()
    return [table for table_id in ids if (table := load(connection, table_id))]
