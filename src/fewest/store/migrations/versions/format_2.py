"""Rooms, participation points, goodies and ratings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _owned(name: str, table: str, is_key: bool = True, index: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String, owner, nullable=False, primary_key=is_key, index=index)


def _of_player(name: str = "player_id") -> sa.Column[str]:
    return _owned(name, "players", index=True)


def upgrade() -> None:
    never_negative = sa.CheckConstraint("balance >= 0", name="never_negative")
    amounts = _required(balance=sa.Integer, earned=sa.Integer)
    op.create_table("purses", _of_player(), *amounts, never_negative)
    goodie = sa.Column("goodie", sa.String, primary_key=True)
    op.create_table("goodies", _of_player(), goodie, *_required(worn=sa.Boolean))
    op.create_table(
        "ratings",
        _of_player(),
        sa.Column("game", sa.String, primary_key=True),
        *_required(mu=sa.Double, sigma=sa.Double, matches=sa.Integer, shown=sa.Integer),
    )
    op.create_index("ix_ratings_board", "ratings", ["game", "shown"])
    op.create_table(
        "rooms",
        _owned("id", "players"),
        sa.Column("code", sa.String, nullable=False, index=True, unique=True),
        *_required(revision=sa.Integer, content=sa.JSON),
    )
    number = sa.Column("number", sa.Integer, primary_key=True)
    op.create_table("room_events", _owned("room_id", "rooms"), number, *_required(content=sa.JSON))
    op.create_table(
        "room_tables",
        _owned("table_id", "tables"),
        _owned("room_id", "rooms", is_key=False),
        *_required(event=sa.Integer, progress=sa.JSON),
        sa.Column("findings", sa.JSON),
    )
    op.create_index("ix_room_tables_event", "room_tables", ["room_id", "event"])
    for name, column in (
        ("room_earnings", _required(points=sa.Integer)),
        ("room_visitors", _required(hosts=sa.Boolean)),
    ):
        op.create_table(name, _owned("room_id", "rooms"), _of_player(), *column)
    op.create_table("room_crews", _of_player("sitter_id"), _of_player(), *_required(name=sa.String))
