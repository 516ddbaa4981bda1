"""The tables of the database as they are now. Every change to them needs a migration.

A row with a `player_id` is that player's data: it is exported, and deleted, with them.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
)

metadata = MetaData()


def _of_player(name: str = "player_id", is_key: bool = False) -> Column[Any]:
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column(name, player, nullable=False, index=True, primary_key=is_key)


def _of_table() -> Column[Any]:
    return Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _of_room(is_key: bool = True) -> Column[Any]:
    room = ForeignKey("rooms.id", ondelete="CASCADE")
    return Column("room_id", room, nullable=False, primary_key=is_key)


site = Table(
    "site",
    metadata,
    Column("id", String, primary_key=True),
    Column("salt", String, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("created", Double, nullable=False),
    Column("address_hash", String),
    Column("banned", Double),
)

# A row that expires is the key of a private link. It signs nobody in until it is exchanged.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", String, primary_key=True),
    _of_player("owner_id"),
    Column("expires", Double),
)

banned_addresses = Table(
    "banned_addresses",
    metadata,
    Column("address_hash", String, primary_key=True),
    Column("because_of", String, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("host_id", ForeignKey("players.id"), nullable=False),
    Column("game", String, nullable=False),
    Column("options", JSON, nullable=False),
    Column("terms", JSON, nullable=False),
    Column("games", Integer, nullable=False),
    Column("chat", String, nullable=False),
    Column("said", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("status", String, nullable=False),
    Column("created", Double, nullable=False),
    Column("changed", Double, nullable=False),
    Column("code", String, index=True, unique=True),
    Column("advertised", Double, index=True),
    Index("ix_tables_host", "host_id", "status", "created"),
)

seats = Table(
    "seats",
    metadata,
    _of_table(),
    Column("seat", Integer, primary_key=True),
    Column("sitter_id", ForeignKey("players.id"), index=True),
    Column("level", String),
    Column("invited", Boolean, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    _of_table(),
    Column("version", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("text", String, nullable=False),
    Column("based_on", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("salt", String),
)

messages = Table(
    "messages",
    metadata,
    _of_table(),
    Column("number", Integer, primary_key=True),
    _of_player(),
    Column("text", String, nullable=False),
    Column("at", Double, nullable=False),
)

# A report quotes the name and the words, since both can change or go.
reports = Table(
    "reports",
    metadata,
    _of_table(),
    Column("subject", String, primary_key=True),
    _of_player(is_key=True),
    _of_player("reported_id"),
    Column("name", String, nullable=False),
    Column("text", String),
    Column("at", Double, nullable=False),
)

daily_secrets = Table(
    "daily_secrets",
    metadata,
    Column("game", String, primary_key=True),
    Column("day", String, primary_key=True),
    Column("secret", String, nullable=False),
)

# A challenge to a friend. `digest` tells when its sender sends the same one again.
challenges = Table(
    "challenges",
    metadata,
    Column("id", String, primary_key=True),
    _of_player(),
    Column("digest", String, nullable=False),
    Column("game", String, nullable=False),
    Column("options", JSON, nullable=False),
    Column("secret", String, nullable=False),
    Column("moves", JSON, nullable=False),
    Column("helped", Boolean, nullable=False),
    Column("created", Double, nullable=False),
    Index("ix_challenges_once", "player_id", "digest", unique=True),
)

# The tables of daily games and challenges, with their results, so that lists replay no log.
runs = Table(
    "runs",
    metadata,
    _of_table(),
    _of_player(),
    Column("kind", String, nullable=False),
    Column("occasion", String, nullable=False),
    Column("game", String, nullable=False),
    Column("outcome", String, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("changed", Double, nullable=False),
    Index("ix_runs_once", "kind", "occasion", "game", "player_id", unique=True),
)

lesson_steps = Table(
    "lesson_steps",
    metadata,
    _of_player(is_key=True),
    Column("lesson", String, primary_key=True),
    Column("step", Integer, primary_key=True),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("grade", String, nullable=False),
    Column("position", JSON, nullable=False),
    Column("answer", String, nullable=False),
)

puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    _of_player(is_key=True),
    Column("puzzle_id", ForeignKey("puzzles.id"), primary_key=True),
    Column("tries", JSON, nullable=False),
    Column("outcome", String, nullable=False),
)

# The coach's review of one seat in one game of a table. `edition` tells which coach wrote it, so
# that a better one can work it out again.
reviews = Table(
    "reviews",
    metadata,
    _of_table(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("edition", Integer, nullable=False),
    Column("content", JSON, nullable=False),
)

# What the coach made of a player's games at a finished table. It can always be worked out again.
gradings = Table(
    "gradings",
    metadata,
    _of_table(),
    _of_player(is_key=True),
    Column("results", JSON, nullable=False),
)

purses = Table(
    "purses",
    metadata,
    _of_player(is_key=True),
    Column("balance", Integer, nullable=False),
    Column("earned", Integer, nullable=False),
    CheckConstraint("balance >= 0", name="never_negative"),
)

goodies = Table(
    "goodies",
    metadata,
    _of_player(is_key=True),
    Column("goodie", String, primary_key=True),
    Column("worn", Boolean, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    _of_player(is_key=True),
    Column("game", String, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("shown", Integer, nullable=False),
    Index("ix_ratings_board", "game", "shown"),
)

# A room, and each of its members and teams, also has a row in `players`, with no token. Tables
# name those rows as their host and sitters.
rooms = Table(
    "rooms",
    metadata,
    Column("id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("code", String, nullable=False, index=True, unique=True),
    Column("revision", Integer, nullable=False),
    Column("content", JSON, nullable=False),
    Column("assignments_revision", Integer, nullable=False, server_default="0"),
)

# The large lists and dictionaries of a room's content. See room_documents.py.
room_items = Table(
    "room_items",
    metadata,
    _of_room(),
    Column("path", String, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("content", JSON, nullable=False),
)

room_events = Table(
    "room_events",
    metadata,
    _of_room(),
    Column("number", Integer, primary_key=True),
    Column("content", JSON, nullable=False),
)

room_tables = Table(
    "room_tables",
    metadata,
    _of_table(),
    _of_room(is_key=False),
    Column("event", Integer, nullable=False),
    Column("progress", JSON, nullable=False),
    Column("findings", JSON(none_as_null=True)),
    Index("ix_room_tables_event", "room_id", "event"),
)

room_earnings = Table(
    "room_earnings",
    metadata,
    _of_room(),
    _of_player(is_key=True),
    Column("points", Integer, nullable=False),
)

# These two repeat parts of a room's content, so that queries can join on them.
room_visitors = Table(
    "room_visitors",
    metadata,
    _of_room(),
    _of_player(is_key=True),
    Column("hosts", Boolean, nullable=False),
)

room_crews = Table(
    "room_crews",
    metadata,
    _of_player("sitter_id", is_key=True),
    _of_player(is_key=True),
    Column("name", String, nullable=False),
)

assignments = Table(
    "assignments",
    metadata,
    Column("id", String, primary_key=True),
    Column("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("position", Integer, nullable=False),
    Column("content", JSON, nullable=False),
)


def _of_assignment(is_key: bool = True) -> Column[Any]:
    assignment = ForeignKey("assignments.id", ondelete="CASCADE")
    return Column("assignment_id", assignment, nullable=False, primary_key=is_key, index=not is_key)


# `finished` repeats a part of the content, for counting. The last two are a strategy's choices.
assignment_work = Table(
    "assignment_work",
    metadata,
    _of_assignment(),
    _of_player("member_id", is_key=True),
    Column("finished", Double),
    Column("content", JSON, nullable=False),
    Column("draft", JSON(none_as_null=True)),
    Column("handed_in", JSON(none_as_null=True)),
)

# These tables are in `room_tables` too. `opening` is the secret or the shuffle.
assignment_tables = Table(
    "assignment_tables",
    metadata,
    _of_table(),
    _of_assignment(is_key=False),
    Column("number", Integer, nullable=False),
    Column("opening", String, nullable=False),
)

# Anyone who knows its id can open a row of `puzzles`, so these are kept apart. `owner` is a
# member's id, or is empty where everyone gets the same puzzles.
assignment_puzzles = Table(
    "assignment_puzzles",
    metadata,
    _of_assignment(),
    Column("owner", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("content", JSON, nullable=False),
)
