"""The day of the daily puzzle and the daily game, which ends at midnight UTC."""

from datetime import UTC, date, datetime
from time import time as time  # Due dates go by this too, so that tests can set one clock.


def today() -> date:
    return datetime.fromtimestamp(time(), UTC).date()
