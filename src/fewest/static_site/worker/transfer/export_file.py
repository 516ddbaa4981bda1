"""The file that a browser's data is exported to, and the refusal of any other file."""

import json
from itertools import pairwise
from typing import Any

from fewest.core.limits import IMPORT_BYTES
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable, quoted
from fewest.play.goodies import GOODIES
from fewest.static_site.worker.storage import shapes
from fewest.static_site.worker.storage.formats import LESSON, OWNED, PUZZLE, TABLE_FIELDS
from fewest.static_site.worker.storage.table_records import Record

EXPORT_KIND = "fewest-browser-data"
EXPORT_FORMAT = 1

_SHAPE = shapes.fields(
    kind=shapes.one_of([EXPORT_KIND]),
    format=shapes.whole(1, EXPORT_FORMAT),
    tables=shapes.keyed(shapes.NAME, shapes.fields(**TABLE_FIELDS)),
    lessons=shapes.keyed(shapes.NAME, LESSON.shape),
    puzzles=shapes.keyed(shapes.matching("[0-9a-f-]{1,16}", tr("a puzzle's id")), PUZZLE.shape),
    goodies=OWNED.shape,
    damaged=shapes.OBJECT,
)


def written(
    tables: Record, lessons: Record, puzzles: Record, goodies: Record, damaged: dict[str, str]
) -> str:
    """`damaged` holds entries that could not be read, as they are stored. No import takes them."""
    content = {
        "kind": EXPORT_KIND,
        "format": EXPORT_FORMAT,
        "tables": tables,
        "lessons": lessons,
        "puzzles": puzzles,
        "goodies": goodies,
        "damaged": damaged,
    }
    return json.dumps(content, separators=(",", ":")) + "\n"


def read(content: bytes) -> Record:
    """The file's content, if it is an export of the right shape."""
    if len(content) > IMPORT_BYTES:
        raise Unreadable(tr("A file to import has at most {most} MB.", most=IMPORT_BYTES // 2**20))
    data = _parsed(content)
    _check_kind(data if isinstance(data, dict) else {})
    try:
        _SHAPE(data)
    except shapes.WrongShape as wrong:
        raise Unreadable(
            tr("This export cannot be imported: {cause}.", cause=wrong.message)
        ) from None
    if unknown := data["goodies"].keys() - GOODIES.keys():
        raise Unreadable(
            tr("This export has a goodie {id} that this site lacks.", id=quoted(min(unknown)))
        )
    return dict(data)


def _parsed(content: bytes) -> Any:
    if not content:
        raise Unreadable(tr("This file is empty."))
    try:
        return json.loads(content, object_pairs_hook=_in_order)
    except Unreadable:
        raise
    except json.JSONDecodeError as error:
        cause = tr(
            "its JSON breaks off or is wrong at line {line}, column {column}",
            line=str(error.lineno),
            column=str(error.colno),
        )
    except UnicodeDecodeError:
        cause = tr("it is not Unicode text")
    except ValueError:
        cause = tr("it holds a number that is too long")
    except RecursionError:
        cause = tr("it is nested too deeply")
    raise Unreadable(tr("This file cannot be read as an export from Fewest: {cause}.", cause=cause))


def _in_order(pairs: list[tuple[str, Any]]) -> Record:
    """Sorts an object's keys, so that their order in the file changes nothing."""
    pairs.sort(key=lambda pair: pair[0])
    for (key, _), (following, _) in pairwise(pairs):
        if key == following:
            raise Unreadable(
                tr("This file has the key {key} twice in one object.", key=quoted(key))
            )
    return dict(pairs)


def _check_kind(data: Record) -> None:
    if data.get("kind") == EXPORT_KIND:
        if type(found := data.get("format")) is int and found > EXPORT_FORMAT:
            raise Unreadable(
                tr("A newer Fewest exported this file. Reload the page to get that version.")
            )
    elif {"format", "player", "tables"} <= data.keys():
        raise Unreadable(
            tr(
                "This file was exported from a Fewest server. It shows how games stood, but lacks "
                "the moves to replay them, so it cannot be imported."
            )
        )
    elif {"game", "tree"} <= data.keys():
        raise Unreadable(tr("This is a strategy file, not an export of games and progress."))
    else:
        raise Unreadable(tr("This file is not an export of games and progress from Fewest."))
