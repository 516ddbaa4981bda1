"""Players, and tables with their seats and logs."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _id() -> sa.Column[str]:
    return sa.Column("id", sa.String, primary_key=True)


def _part_of_table(key: str) -> list[sa.Column[Any]]:
    return [
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column(key, sa.Integer, primary_key=True),
    ]


def upgrade() -> None:
    op.bulk_insert(op.create_table("site", _id()), [{"id": secrets.token_hex(4)}])
    op.create_table(
        "players", _id(), *_required(name=sa.String, token_hash=sa.String, created=sa.Double)
    )
    op.create_index("ix_players_token_hash", "players", ["token_hash"], unique=True)
    op.create_table(
        "tables",
        _id(),
        *_required(game=sa.String, options=sa.JSON, games=sa.Integer, practice=sa.Boolean),
        *_required(created=sa.Double, changed=sa.Double, is_over=sa.Boolean),
    )
    op.create_table(
        "seats",
        *_part_of_table("seat"),
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), index=True),
        sa.Column("level", sa.String),
    )
    op.create_table(
        "entries",
        *_part_of_table("version"),
        *_required(kind=sa.String, seat=sa.Integer, text=sa.String),
        *_required(based_on=sa.Integer, at=sa.Double),
    )
