"""Every kind of entry in the browser's store. A change here needs a new `STORAGE_FORMAT`."""

from typing import get_args

from fewest.core.game import HOUSE, LEVELS
from fewest.core.limits import MATCH_GAMES, MOVE_CHARACTERS, RACE_BREAKERS, TABLE_ENTRIES
from fewest.core.messages import tr
from fewest.learn.puzzle_kind import GRADES
from fewest.learn.puzzles import Outcome, day_of
from fewest.play.runs import RunOutcome
from fewest.static_site.worker.storage.entries import EntryFormat
from fewest.static_site.worker.storage.shapes import (
    COUNT,
    NAME,
    OBJECT,
    SWITCH,
    TIME,
    fields,
    keyed,
    list_of,
    matching,
    number,
    one_of,
    optional,
    row,
    such_that,
    text,
    whole,
)

_SEATS = RACE_BREAKERS + 1
# The limit on a log stops only people's moves, so the computer's replies can pass it.
_LOG_ENTRIES = 2 * TABLE_ENTRIES
_STEPS = 1_000

_OPTIONS = keyed(
    NAME, such_that(lambda v: type(v) in (int, bool, str), tr("a number, switch or word"))
)
_LOG_ENTRY = row(
    one_of(("move", "undo", "hint", "self-time", "resign", "time")),
    whole(HOUSE, _SEATS - 1),
    text(10 * MOVE_CHARACTERS),  # A shuffle is longer than a person's move.
    whole(0, _LOG_ENTRIES),
    TIME,
    optional(matching("[0-9a-f]{1,64}", tr("a salt of hexadecimal digits"))),
)
_STANDING = {
    "game": NAME,
    "status": one_of(("playing", "over")),
    "points": whole(0, MATCH_GAMES),
}
TABLE_FIELDS = _STANDING | {
    # The id under which the table was opened. An import can keep a copy under another.
    "origin": NAME,
    "created": TIME,
    "options": _OPTIONS,
    "terms": _OPTIONS,
    "seats": list_of(one_of(("me", *LEVELS)), _SEATS),
    "games": whole(1, MATCH_GAMES),
    "log": list_of(_LOG_ENTRY, _LOG_ENTRIES),
}

TABLE = EntryFormat("table/", fields(**TABLE_FIELDS, revision=COUNT))
SUMMARY = EntryFormat("summary/", fields(**_STANDING, changed=TIME, revision=COUNT))
"""What lists need of a table, so that they read no logs. It is written with the table."""

LESSON = EntryFormat("lesson/", list_of(whole(1, _STEPS), _STEPS))
PUZZLE = EntryFormat(
    "puzzle/",
    fields(
        kind=NAME,
        grade=one_of(GRADES),
        position=OBJECT,
        answer=text(MOVE_CHARACTERS),
        tries=list_of(text(MOVE_CHARACTERS), 100),
        outcome=one_of(get_args(Outcome)),
    ),
)
"""A puzzle and the attempt at it are one entry, so that they always belong together."""

OWNED = EntryFormat("goodies", keyed(NAME, fields(paid=whole(0, 1_000), worn=SWITCH)))

# The rest can be made again from the tables, so it is not exported.

_ACCURACY = number(-(2**53), 2**53, "a number")
_FAULTS = keyed(text(100), COUNT)
_GRADE = fields(
    used=optional(COUNT),
    accuracy=optional(_ACCURACY),
    faults=_FAULTS,
    is_estimated=SWITCH,
    is_final=SWITCH,
)
_GRADED_GAME = fields(
    table=NAME,
    number=COUNT,
    game=NAME,
    at=TIME,
    won=SWITCH,
    points=whole(-(2**53), 2**53),
    moves=optional(COUNT),
    accuracy=_ACCURACY,
    faults=_FAULTS,
    helped=SWITCH,
)

GRADING = EntryFormat("grading/", list_of(_GRADED_GAME, MATCH_GAMES))
REVIEW = EntryFormat("review/", fields(edition=COUNT, fields=OBJECT, grade=_GRADE))
REVIEW_ORDER = EntryFormat("reviews", list_of(text(100), 10_000))
"""The names of the stored reviews, the oldest first."""
TABLE_GRADES = EntryFormat(
    "grades/",
    fields(edition=COUNT, grades=list_of(row(COUNT, COUNT, _GRADE), MATCH_GAMES * _SEATS)),
)
"""The game's number, the seat and the grade of each review that was ever made at a table."""

DAILY_PREFIX = "daily_"
"""The ids of the daily games' tables begin with this."""
_DAY = such_that(lambda text: isinstance(text, str) and bool(day_of(text)), "a date")
_RUN = fields(
    revision=COUNT, changed=TIME, day=_DAY, outcome=one_of(get_args(RunOutcome)), moves=COUNT
)
DAILY_RUNS = EntryFormat("daily-runs/", keyed(NAME, _RUN))
"""How each daily game of one game went, by its table's id, so that a streak replays no log."""

PREVIEW_PREFIX = "preview/"
"""The page's script reads these texts, so they are stored as given, with no format number."""
