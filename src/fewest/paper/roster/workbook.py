"""Reads the sheet of an xlsx, xls or ods workbook that holds the class list."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from fewest.core.options import either
from fewest.core.refusals import Unreadable, quoted
from fewest.paper.roster.layout import ROWS_SEARCHED, find_header
from fewest.paper.roster.records import Grid, Row, filled_rows
from fewest.paper.roster.text import split_text

WORKBOOK_STARTS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
READING_SECONDS = 10
_TOO_LARGE = "The workbook has too many cells, or cells too far apart."


def read_workbook(data: bytes) -> Grid:
    sheets = [sheet for sheet in _read_sheets(data) if sheet["rows"]]
    if not (shown := [sheet for sheet in sheets if not sheet["is_hidden"]]):
        fix = f"Unhide the sheet {quoted(sheets[0]['title'], 60)}" if sheets else "Add some"
        raise Unreadable(f"The workbook shows no names. {fix}, and save it again.")
    chosen = max(shown, key=_promise)
    notes = [f"The sheet {quoted(chosen['title'], 60)} was read."]
    others = [quoted(s["title"], 60) + " (hidden)" * s["is_hidden"] for s in sheets if s != chosen]
    if others:
        notes.append(f"Other sheets were not read: {either(others, 'and')}. Paste one to use it.")
    rows = filled_rows(chosen["rows"], "row")
    # Excel leaves a CSV file in a single column when it expects another separator.
    if not any(any(row.cells[1:]) or '"' in row[0] or "\n" in row[0] for row in rows):
        grid = split_text("\n".join(row[0] for row in rows))
        if grid.separator and find_header(grid.body):
            return Grid(grid.body, notes + grid.notes, grid.separator)
    merged = {(number, column): text for number, column, text in chosen["merged"]}
    return Grid(rows, notes, merged=merged)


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
        reply = _TOO_LARGE if done.returncode else json.loads(done.stdout)
    except subprocess.TimeoutExpired:
        reply = "The workbook takes too long to read."
    if isinstance(reply, str):
        raise Unreadable(f"{reply} Copy the list into a new xlsx or CSV file, or paste the names.")
    return reply
