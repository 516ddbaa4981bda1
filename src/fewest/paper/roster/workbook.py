"""Reads the sheet of an xlsx, xls or ods workbook that holds the class list."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from fewest.core.messages import all_of, joined, tr
from fewest.core.refusals import Unreadable, quoted
from fewest.paper.roster.layout import ROWS_SEARCHED, find_header
from fewest.paper.roster.records import Grid, Row, filled_rows
from fewest.paper.roster.text import split_text

WORKBOOK_STARTS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
READING_SECONDS = 10
_FAULTS = {
    "large": tr("Unpacked, the workbook is over the limit of 8 MB or 1,000 parts."),
    "foreign": tr("This is an archive, or a Word, Numbers or xlsb file, which is not read."),
    "locked": tr("The file is protected by a password."),
    "damaged": tr("The workbook is damaged or cut off, or is no workbook."),
    "cells": tr("The workbook has too many cells, or cells too far apart."),
    "slow": tr("The workbook takes too long to read."),
}


def read_workbook(data: bytes) -> Grid:
    sheets = [sheet for sheet in _read_sheets(data) if sheet["rows"]]
    if not (shown := [sheet for sheet in sheets if not sheet["is_hidden"]]):
        if not sheets:
            raise Unreadable(tr("The workbook shows no names. Add some, and save it again."))
        raise Unreadable(
            tr(
                "The workbook shows no names. Unhide the sheet {title}, and save it again.",
                title=_title(sheets[0]),
            )
        )
    chosen = max(shown, key=_promise)
    notes: list[str] = [tr("The sheet {title} was read.", title=_title(chosen))]
    others = [
        tr("{sheet} (hidden)", sheet=_title(s)) if s["is_hidden"] else _title(s)
        for s in sheets
        if s != chosen
    ]
    if others:
        notes.append(
            tr("Other sheets were not read: {sheets}. Paste one to use it.", sheets=all_of(others))
        )
    rows = filled_rows(chosen["rows"], "row")
    # Excel leaves a CSV file in a single column when it expects another separator.
    if not any(any(row.cells[1:]) or '"' in row[0] or "\n" in row[0] for row in rows):
        grid = split_text("\n".join(row[0] for row in rows))
        if grid.separator and find_header(grid.body):
            return Grid(grid.body, notes + grid.notes, grid.separator)
    merged = {(number, column): text for number, column, text in chosen["merged"]}
    return Grid(rows, notes, merged=merged)


def _title(sheet: dict[str, Any]) -> str:
    return quoted(sheet["title"], 60)


def _promise(sheet: dict[str, Any]) -> tuple[bool, int]:
    """A sheet with a header is best, and of several the one that was open when saved."""
    top = [Row(number, cells) for number, cells in sheet["rows"][: ROWS_SEARCHED + 1]]
    has_header = find_header([row for row in top[:-1] if row.filled]) is not None
    return has_header, sheet["is_open"] if has_header else len(sheet["rows"])


def _read_sheets(data: bytes) -> Any:
    """Runs calamine in a process of its own, because it aborts when it runs out of memory."""
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py"))]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=READING_SECONDS)
        reply = "cells" if done.returncode else json.loads(done.stdout)
    except subprocess.TimeoutExpired:
        reply = "slow"
    if isinstance(reply, str):
        fix = tr("Copy the list into a new xlsx or CSV file, or paste the names.")
        raise Unreadable(joined([_FAULTS[reply], fix]))
    return reply
