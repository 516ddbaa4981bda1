"""Daily games, and challenges to friends."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def _of_player() -> sa.Column[str]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.String, player, nullable=False, index=True)


def upgrade() -> None:
    op.create_table(
        "daily_secrets",
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("day", sa.String, primary_key=True),
        sa.Column("secret", sa.String, nullable=False),
    )
    op.create_table(
        "challenges",
        sa.Column("id", sa.String, primary_key=True),
        _of_player(),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("secret", sa.String, nullable=False),
        sa.Column("moves", sa.JSON, nullable=False),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_index("ix_challenges_once", "challenges", ["player_id", "digest"], unique=True)
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "runs",
        sa.Column("table_id", sa.String, table, primary_key=True),
        _of_player(),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("occasion", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("outcome", sa.String, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("changed", sa.Double, nullable=False),
    )
    op.create_index("ix_runs_once", "runs", ["kind", "occasion", "game", "player_id"], unique=True)
