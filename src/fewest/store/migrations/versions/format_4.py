"""Reviews are kept, and a room's large collections get rows when the room next changes."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "reviews",
        sa.Column("table_id", sa.String, table, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
    )
    room = sa.ForeignKey("rooms.id", ondelete="CASCADE")
    op.create_table(
        "room_items",
        sa.Column("room_id", sa.String, room, primary_key=True),
        sa.Column("path", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("content", sa.JSON, nullable=False),
    )
