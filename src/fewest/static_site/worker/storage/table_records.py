"""Turns a table into JSON data, and back. A record holds its terms, its seats and its log."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fewest.play import occasions, points
from fewest.play.players import NAMELESS, Player
from fewest.play.table import Entry, Table, open_table
from fewest.static_site.worker.storage.entries import Transaction
from fewest.static_site.worker.storage.formats import SUMMARY, TABLE

PLAYER = Player("me", NAMELESS)
"""The only player in a browser."""

Record = dict[str, Any]


def record_of(table: Table, origin: str, earned: int) -> Record:
    return {
        "game": table.match.game.id,
        "origin": origin,
        "created": table.created,
        "options": dict(table.match.options),
        "terms": {**table.terms, **occasions.as_term(table.occasion)},
        "seats": [seat.level or "me" for seat in table.seats],
        "games": table.match.games,
        "status": table.status,
        "points": earned,
        "revision": table.revision,
        "log": [list(entry) for entry in table.log],
    }


def summarised(record: Record) -> Record:
    changed = Entry(*record["log"][-1]).at if record["log"] else record["created"]
    kept = {name: record[name] for name in ("game", "status", "points", "revision")}
    return kept | {"changed": changed}


def put_record(transaction: Transaction, table_id: str, record: Record) -> None:
    transaction.put(TABLE, table_id, record)
    transaction.put(SUMMARY, table_id, summarised(record))


def points_for(before: Table, after: Table) -> int:
    earners, each = points.earned(before, after)
    return each if PLAYER.id in earners else 0


def opened(table_id: str, record: Record) -> Table:
    """The table as it was before the first entry of its log."""
    occasion, terms = occasions.among(record["terms"])
    given, seats = record["options"] | terms, record["seats"]
    table = open_table(
        table_id, PLAYER, record["game"], given, seats, record["games"], record["created"]
    )
    return replace(table, occasion=occasion)


def entries_of(record: Record, start: int = 0) -> Iterator[Entry]:
    return (Entry(*entry) for entry in record["log"][start:])


def leads_to(table: Table, record: Record) -> bool:
    """Whether the table is an earlier or the present state of the record.

    It may be neither, if the data was erased and another copy of the table was imported.
    """
    return list(map(list, table.log)) == list(record["log"][: table.version])


def replayed(table_id: str, record: Record, known: Table | None = None) -> Table:
    """Rebuilds the table. Given an earlier state, it replays only the rest of the log."""
    table = known if known and leads_to(known, record) else opened(table_id, record)
    for entry in entries_of(record, table.version):
        table = table.after(entry)
    return replace(table, revision=record["revision"])
