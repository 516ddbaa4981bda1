"""Reads and writes an assignment's due date, which is kept as a moment in seconds."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from zoneinfo import ZoneInfo

from fewest.core.messages import tr
from fewest.core.refusals import Unreadable, quoted

YEARS = range(2000, 3000)


def read_due(text: str | None, time_zone: str | None = None) -> float | None:
    """A date alone means the end of that day. Without an offset, the zone or else UTC applies."""
    zone = _read_zone(time_zone)
    if text is None:
        return None
    if (moment := _parsed(text.strip())) is None or moment.year not in YEARS:
        raise Unreadable(
            tr(
                "A due date is written as {day} or {moment}, from the year {first} to {last}, "
                "not {value}.",
                day="2031-03-06",
                moment="2031-03-06T17:00+01:00",
                first=str(YEARS[0]),
                last=str(YEARS[-1]),
                value=quoted(text),
            )
        )
    if moment.tzinfo:
        return moment.timestamp()
    # When the clocks change, a time can be read in two ways. The later one is kind to pupils.
    return max(moment.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))


def _parsed(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.combine(date.fromisoformat(text), time(23, 59, 59))
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    return None


def _read_zone(name: str | None) -> tzinfo:
    if name is None:
        return UTC
    with suppress(KeyError, ValueError, OSError):
        if len(name) <= 64:
            return ZoneInfo(name)
    raise Unreadable(
        tr(
            "This server knows no time zone {value}. Name one such as {example}.",
            value=quoted(name),
            example="Europe/Madrid",
        )
    )


def as_iso(moment: float | None) -> str | None:
    if moment is None:
        return None
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")
