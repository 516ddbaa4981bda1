"""JSON documents carry a version.

No table changes, since each document is upgraded when it is read. The new format keeps older
servers out: they ignore a document's version, and would write it back without its newer keys.
"""

revision = "3"
down_revision = "2"


def upgrade() -> None:
    pass
