"""The day of the daily puzzle and the daily game, which ends at midnight UTC."""

from datetime import UTC, date, datetime
from time import time


def today() -> date:
    return datetime.fromtimestamp(time(), UTC).date()
