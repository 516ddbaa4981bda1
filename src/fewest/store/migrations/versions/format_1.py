"""Players and their progress; tables with their seats, logs and chat; puzzles."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _key(name: str = "id") -> sa.Column[str]:
    return sa.Column(name, sa.String, primary_key=True)


def _of_table() -> sa.Column[str]:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String, table, primary_key=True)


def _part_of_table(key: str, kind: Any = sa.Integer) -> list[sa.Column[Any]]:
    return [_of_table(), sa.Column(key, kind, primary_key=True)]


def _of_player(name: str = "player_id", is_key: bool = False) -> sa.Column[str]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column(name, sa.String, player, nullable=False, index=True, primary_key=is_key)


def upgrade() -> None:
    site = op.create_table("site", _key(), *_required(salt=sa.String))
    op.bulk_insert(site, [{"id": secrets.token_hex(4), "salt": secrets.token_hex(16)}])
    op.create_table(
        "players",
        _key(),
        *_required(name=sa.String, created=sa.Double),
        sa.Column("address_hash", sa.String),
        sa.Column("banned", sa.Double),
    )
    op.create_table("tokens", _key("hash"), _of_player("owner_id"), sa.Column("expires", sa.Double))
    op.create_table("banned_addresses", _key("address_hash"), *_required(because_of=sa.String))
    op.create_table(
        "tables",
        _key(),
        sa.Column("host_id", sa.String, sa.ForeignKey("players.id"), nullable=False),
        *_required(game=sa.String, options=sa.JSON, terms=sa.JSON, games=sa.Integer),
        *_required(chat=sa.String, said=sa.Integer, revision=sa.Integer, status=sa.String),
        *_required(created=sa.Double, changed=sa.Double),
        sa.Column("code", sa.String, index=True, unique=True),
        sa.Column("advertised", sa.Double, index=True),
    )
    op.create_index("ix_tables_host", "tables", ["host_id", "status", "created"])
    op.create_table(
        "seats",
        *_part_of_table("seat"),
        sa.Column("sitter_id", sa.String, sa.ForeignKey("players.id"), index=True),
        sa.Column("level", sa.String),
        *_required(invited=sa.Boolean),
    )
    op.create_table(
        "entries",
        *_part_of_table("version"),
        *_required(kind=sa.String, seat=sa.Integer, text=sa.String),
        *_required(based_on=sa.Integer, at=sa.Double),
        sa.Column("salt", sa.String),
    )
    op.create_table(
        "messages",
        *_part_of_table("number"),
        _of_player(),
        *_required(text=sa.String, at=sa.Double),
    )
    op.create_table(
        "reports",
        *_part_of_table("subject", sa.String),
        _of_player(is_key=True),
        _of_player("reported_id"),
        *_required(name=sa.String, at=sa.Double),
        sa.Column("text", sa.String),
    )
    op.create_table(
        "lesson_steps",
        _of_player(is_key=True),
        _key("lesson"),
        sa.Column("step", sa.Integer, primary_key=True),
    )
    op.create_table(
        "puzzles",
        _key(),
        *_required(kind=sa.String, grade=sa.String, position=sa.JSON, answer=sa.String),
    )
    op.create_table(
        "puzzle_attempts",
        _of_player(is_key=True),
        sa.Column("puzzle_id", sa.String, sa.ForeignKey("puzzles.id"), primary_key=True),
        *_required(tries=sa.JSON, outcome=sa.String),
    )
    op.create_table("gradings", _of_table(), _of_player(is_key=True), *_required(results=sa.JSON))
