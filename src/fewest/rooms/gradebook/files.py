"""The gradebook as a file: a row for each pupil, and marks that are numbers or else empty."""

import json
from functools import cache
from itertools import chain, count

from fewest.core.messages import joined, translated, trc
from fewest.paper import sheets
from fewest.paper.sheets import Sheet, Value
from fewest.rooms.gradebook.book import Gradebook
from fewest.rooms.gradebook.marks import NOTES, RULES, STATUSES, GradebookCell, Note, Status

NAME, TEAM = trc("heading in the results", "name"), trc("heading in the results", "team")
MEAN = trc("heading in the results", "mean")


def as_json(book: Gradebook) -> bytes:
    return json.dumps(translated(book), default=vars, ensure_ascii=False).encode()


def as_csv(book: Gradebook) -> bytes:
    """A CSV file has one sheet, so the statuses follow the marks, under headings of their own."""
    marks, ids = _marks(book), [column.id for column in book.columns]
    rows = [
        [*row, *(_in_ids(pupil.marks[one]) for one in ids)]
        for row, pupil in zip(marks.rows, book.pupils, strict=True)
    ]
    headings = [*marks.columns, *(f"{title}: status" for title in _titles(book))]
    return sheets.as_csv(Sheet(marks.title, headings, rows))


def as_xlsx(book: Gradebook) -> bytes:
    titles = _titles(book)
    statuses = [
        [pupil.name, *(_in_words(cell.status, cell.notes) for cell in pupil.marks.values())]
        for pupil in book.pupils
    ]
    rules = [
        (title, column.due, RULES[column.rule])
        for title, column in zip(titles, book.columns, strict=True)
    ]
    headings = (
        trc("heading in the gradebook", "title"),
        trc("heading in the gradebook", "due"),
        trc("heading in the gradebook", "rule"),
    )
    return sheets.as_xlsx(
        [
            _marks(book),
            Sheet(trc("name of a sheet", "statuses"), [NAME, *titles], statuses),
            Sheet(trc("name of a sheet", "rules"), headings, rules),
        ]
    )


WRITERS = {"json": as_json, "csv": as_csv, "xlsx": as_xlsx}


def _titles(book: Gradebook) -> list[str]:
    """An import tells columns apart by their headings, so a repeated title gets a number."""
    taken, titles = set[str]([NAME, TEAM, MEAN]), list[str]()
    for column in book.columns:
        numbered = (joined([column.title, f"({number})"]) for number in count(2))
        titles.append(next(one for one in chain([column.title], numbered) if one not in taken))
        taken.add(titles[-1])
    return titles


def _marks(book: Gradebook) -> Sheet:
    rows: list[list[Value]] = [
        [pupil.name, pupil.team, *(cell.mark for cell in pupil.marks.values()), pupil.mean]
        for pupil in book.pupils
    ]
    return Sheet(trc("name of a sheet", "marks"), [NAME, TEAM, *_titles(book), MEAN], rows)


def _in_ids(cell: GradebookCell) -> str:
    return " ".join((cell.status, *cell.notes))


@cache
def _in_words(status: Status, notes: tuple[Note, ...]) -> str:
    return joined([STATUSES[status], *(NOTES[note] for note in notes)], ", ")
