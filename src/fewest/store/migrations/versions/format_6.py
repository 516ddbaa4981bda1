"""Assignments, and each member's work on them."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def _refers_to(table: str, name: str, is_key: bool, index: bool = False) -> sa.Column[str]:
    target = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String, target, nullable=False, primary_key=is_key, index=index)


def upgrade() -> None:
    revision = sa.Column("assignments_revision", sa.Integer, nullable=False, server_default="0")
    op.add_column("rooms", revision)
    op.create_table(
        "assignments",
        sa.Column("id", sa.String, primary_key=True),
        _refers_to("rooms", "room_id", is_key=False, index=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
    )
    op.create_table(
        "assignment_work",
        _refers_to("assignments", "assignment_id", is_key=True),
        _refers_to("players", "member_id", is_key=True, index=True),
        sa.Column("finished", sa.Double),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("draft", sa.JSON(none_as_null=True)),
        sa.Column("handed_in", sa.JSON(none_as_null=True)),
    )
    op.create_table(
        "assignment_tables",
        _refers_to("tables", "table_id", is_key=True),
        _refers_to("assignments", "assignment_id", is_key=False, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("opening", sa.String, nullable=False),
    )
    op.create_table(
        "assignment_puzzles",
        _refers_to("assignments", "assignment_id", is_key=True),
        sa.Column("owner", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("content", sa.JSON, nullable=False),
    )
