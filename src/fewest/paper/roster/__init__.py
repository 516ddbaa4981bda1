"""Reads class lists as people save or paste them. No row is left out without a note."""

from fewest.paper.roster.grid import ROSTER_BYTES, UNPACKED_BYTES
from fewest.paper.roster.reader import preview_roster, read_roster
from fewest.paper.roster.results import Ambiguous, Choices, Listed, Preview, Roster, read_columns

__all__ = [
    "ROSTER_BYTES",
    "UNPACKED_BYTES",
    "Ambiguous",
    "Choices",
    "Listed",
    "Preview",
    "Roster",
    "preview_roster",
    "read_columns",
    "read_roster",
]
