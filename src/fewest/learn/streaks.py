"""Runs of days, for the daily puzzle and the daily game."""

from collections.abc import Container
from datetime import date, timedelta


def streak_ending(last: date, days: Container[date | None]) -> int:
    """How many days in a row, up to and including the last, are among these."""
    length = 0
    while last - timedelta(days=length) in days:
        length += 1
    return length
