"""Reads the sheet of an xlsx, xls or ods workbook that holds the class list."""

import html
import io
import json
import re
import subprocess
import sys
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from fewest.core.options import either
from fewest.core.refusals import Unreadable
from fewest.paper.roster.formats import PASSWORD, SAVE_AGAIN, check_parts
from fewest.paper.roster.grid import ROWS, UNPACKED_BYTES, Grid, Row, cited, tidy_rows
from fewest.paper.roster.header import find_header
from fewest.paper.roster.splitting import split_text

READING_SECONDS = 10

_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_COPY_THE_LIST = "Copy the list into a new workbook, or paste the names."
_REFUSALS = {
    "password": PASSWORD,
    "damaged": f"The workbook is damaged or cut off, or is no workbook. {SAVE_AGAIN}",
    "large": f"The workbook has too many cells, or cells too far apart. {_COPY_THE_LIST}",
}


@dataclass(frozen=True)
class Tab:
    title: str
    rows: list[Row]
    is_hidden: bool
    is_open: bool

    @property
    def promise(self) -> tuple[bool, int]:
        """A sheet with a header is best, and of several the one that was open when saved."""
        has_header = find_header(self.rows[:-1]) is not None
        return has_header, self.is_open if has_header else len(self.rows)


def is_a_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06", _OLD_OFFICE))


def read_workbook(data: bytes) -> Grid:
    open_sheet = _open_in_xls(data) if data.startswith(_OLD_OFFICE) else _open_in_zip(data)
    tabs = [
        Tab(sheet["title"], rows, sheet["hidden"], open_sheet in (index, sheet["title"]))
        for index, sheet in enumerate(_read_sheets(data))
        if (rows := _rows(sheet))
    ]
    shown = [tab for tab in tabs if not tab.is_hidden]
    if not shown:
        fix = f"Unhide the sheet {cited(tabs[0].title)}" if tabs else "Put one name in each row"
        raise Unreadable(f"The workbook shows no names. {fix}, and save it again.")
    chosen = max(shown, key=lambda tab: tab.promise)
    notes = [f"The sheet {cited(chosen.title)} was read."]
    if others := [cited(t.title) + " (hidden)" * t.is_hidden for t in tabs if t is not chosen]:
        titles = either(others, "and")
        notes.append(f"Other sheets were not read: {titles}. To use one, paste its rows.")
    # Excel leaves a CSV file in a single column when it expects another separator.
    if not any(any(row.cells[1:]) or re.search('["\r\n]', row[0]) for row in chosen.rows):
        lines = {row.number: row[0] for row in chosen.rows}
        grid = split_text("\n".join(lines.get(n, "") for n in range(1, max(lines) + 1)))
        if grid.separator in (",", ", ", ";", "\t") and find_header(grid.rows) is not None:
            return replace(grid, notes=[*notes, *grid.notes])
    return Grid(chosen.rows, notes)


def _read_sheets(data: bytes) -> Any:
    """Runs calamine in a process of its own, because it aborts when it runs out of memory."""
    script = Path(__file__).with_name("workbook_process.py")
    command = [sys.executable, "-P", str(script), str(ROWS), str(UNPACKED_BYTES)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=READING_SECONDS)
    except subprocess.TimeoutExpired:
        raise Unreadable(f"The workbook takes too long to read. {_COPY_THE_LIST}") from None
    reply = json.loads(done.stdout) if done.returncode == 0 else "large"
    if isinstance(reply, str):
        raise Unreadable(_REFUSALS[reply])
    return reply


def _rows(sheet: dict[str, Any]) -> list[Row]:
    """Makes a sheet's rows. A cell that is merged down several rows belongs to each of them."""
    ends = {(top + 1, left): bottom + 1 for (top, left), (bottom, _) in sheet["merged"]}
    running: dict[int, tuple[int, str]] = {}
    rows = []
    for row in tidy_rows(sheet["rows"]):
        above = {c: text for c, (end, text) in running.items() if row.number <= end}
        rows.append(replace(row, merged=above))
        running |= {
            c: (end, x) for c, x in enumerate(row.cells) if (end := ends.get((row.number, c)))
        }
    return rows


def _open_in_xls(data: bytes) -> int:
    """Returns the index of the sheet that was open, from the WINDOW1 record."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise Unreadable(PASSWORD)
    record = re.search(rb"\x3d\x00\x12\x00.{10}(..)", data, re.DOTALL)
    return int.from_bytes(record[1], "little") if record else 0


def _open_in_zip(data: bytes) -> int | str:
    """Checks the unpacked size, and returns the index or the title of the sheet that was open."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {part.filename.replace("\\", "/"): part for part in archive.infolist()}
            check_parts(parts)
            if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
                limit = f"Unpacked, the workbook is over the limit of {UNPACKED_BYTES // 2**20} MB."
                raise Unreadable(f"{limit} {_COPY_THE_LIST}")
            if any(part.flag_bits & 1 for part in parts.values()):
                raise Unreadable(PASSWORD)
            # Only deflate unpacks a little at a time. A size that lies then fails its checksum.
            methods = {part.compress_type for part in archive.infolist()}
            if methods - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED} or archive.testzip():
                raise zipfile.BadZipFile
            part = parts.get("xl/workbook.xml") or parts.get("settings.xml")
            settings = archive.read(part).decode(errors="replace") if part else ""
    except Unreadable:
        raise
    except Exception as error:  # zipfile and zlib each fail in several ways of their own
        raise Unreadable(_REFUSALS["damaged"]) from error
    if title := re.search(r'"ActiveTable"[^<>]{0,99}>([^<]*)', settings):
        return html.unescape(title[1])
    return int(index[1]) if (index := re.search(r'activeTab="(\d{1,5})"', settings)) else 0
