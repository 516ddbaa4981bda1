"""Reads class lists as people save or paste them. No row is left out without a note."""

from fewest.paper.roster.reader import ROSTER_BYTES, preview_roster, read_roster
from fewest.paper.roster.records import Ambiguous, Choices, Listed, Roster, read_columns

__all__ = [
    "ROSTER_BYTES",
    "Ambiguous",
    "Choices",
    "Listed",
    "Roster",
    "preview_roster",
    "read_columns",
    "read_roster",
]
