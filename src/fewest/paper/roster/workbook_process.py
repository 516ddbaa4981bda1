"""A script that reads a workbook from standard input, and prints its sheets or a fault as JSON.

A file of 2 KB can describe a sheet that fills the memory, so it is read apart from the server.
The script fails if the workbook is too large. It imports nothing of Fewest, so it starts at once.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from typing import Any

from python_calamine import PasswordError, SheetTypeEnum, SheetVisibleEnum, load_workbook

MEMORY_BYTES, UNPACKED_BYTES = 384 * 2**20, 8 * 2**20
PARTS, ELEMENTS, CELLS = 1_000, 200_000, 1_000_000


class Unsuitable(Exception):
    """Names the fault for which the file is refused. `workbook.py` has the words for it."""


def check_zip(data: bytes) -> int:
    """Refuses a zip file that is too large or is no workbook. Returns the open sheet's index."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    listed = archive.infolist()
    if len(listed) > PARTS or sum(part.file_size for part in listed) > UNPACKED_BYTES:
        raise Unsuitable("large")
    # A part that is larger than it claims fails its checksum here.
    parts = {part.filename.replace("\\", "/"): archive.read(part) for part in listed}
    if not parts.keys() & {"xl/workbook.xml", "content.xml"}:
        raise Unsuitable("foreign")
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > ELEMENTS:
        raise MemoryError
    is_open = re.search(rb'activeTab="(\d+)"', parts.get("xl/workbook.xml", b""))
    return int(is_open[1]) if is_open else 0


def read_sheets(data: bytes) -> Iterator[dict[str, Any]]:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise PasswordError
    open_sheet = check_zip(data) if data.startswith(b"PK") else 0
    book, size = load_workbook(io.BytesIO(data)), 0
    for index, about in enumerate(book.sheets_metadata):
        sheet = book.get_sheet_by_index(index) if about.typ == SheetTypeEnum.WorkSheet else None
        if not (sheet and sheet.end):
            continue
        if (size := size + (sheet.end[0] + 1) * (sheet.end[1] + 1)) > CELLS:
            raise MemoryError
        rows = [[*map(as_text, row)] for row in sheet.to_python(skip_empty_area=False)]
        yield {
            "title": about.name,
            "is_hidden": about.visible != SheetVisibleEnum.Visible,
            "is_open": index == open_sheet,
            "rows": [(number, row) for number, row in enumerate(rows, 1) if any(row)],
            "merged": [
                (below + 1, left, rows[top][left])
                for (top, left), (bottom, _) in sheet.merged_cell_ranges or []
                for below in range(top + 1, min(bottom + 1, len(rows)))
                if left < len(rows[top])
            ],
        }


def as_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        reply = json.dumps([*read_sheets(sys.stdin.buffer.read())])
    except Unsuitable as refusal:
        reply = json.dumps(str(refusal))
    except PasswordError:
        reply = json.dumps("locked")
    except BaseException as error:  # A panic in Rust is not an Exception.
        if isinstance(error, MemoryError) or "limit" in str(error):
            raise
        reply = json.dumps("damaged")
    if len(reply) > UNPACKED_BYTES:
        raise MemoryError
    print(reply)
