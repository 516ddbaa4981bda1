"""A script that reads a workbook from standard input, and prints its sheets as JSON.

A file of 2 KB can describe a sheet that fills the memory, so it is read apart from the server.
The script imports nothing of Fewest, so that it starts at once.
"""

import io
import json
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

from python_calamine import CalamineError, CalamineSheet, PasswordError, load_workbook
from python_calamine import SheetTypeEnum as SheetType
from python_calamine import SheetVisibleEnum as Visibility

MEMORY_BYTES = 384 * 2**20
RANGE_CELLS = 1_000_000


def read_sheets(data: bytes, most_rows: int) -> list[dict[str, Any]]:
    book = load_workbook(io.BytesIO(data))
    sheets, cells = [], 0
    for index, about in enumerate(book.sheets_metadata):
        rows: list[tuple[int, list[str]]] = []
        merged = None
        if about.typ == SheetType.WorkSheet:
            sheet = book.get_sheet_by_index(index)
            cells += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
            if cells > RANGE_CELLS:
                raise MemoryError
            rows, merged = [*islice(_filled_rows(sheet), most_rows + 1)], sheet.merged_cell_ranges
        hidden = about.visible != Visibility.Visible
        sheets.append({"title": about.name, "hidden": hidden, "rows": rows, "merged": merged or []})
    return sheets


def _filled_rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    """Yields the number and the cells of each row that holds something."""
    for number, cells in enumerate(sheet.to_python(skip_empty_area=False), 1):
        filled = [c for c, cell in enumerate(cells) if cell != "" and str(cell).strip()]
        if filled:
            yield number, [_text(cell) for cell in cells[: filled[-1] + 1]]


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    most_rows, most_bytes = map(int, sys.argv[1:])
    try:
        reply = json.dumps(read_sheets(sys.stdin.buffer.read(), most_rows))
    except PasswordError:
        reply = '"password"'
    except BaseException as error:  # a panic in Rust is not an Exception
        is_large = isinstance(error, MemoryError) or (
            isinstance(error, CalamineError) and "limit" in str(error)
        )
        reply = '"large"' if is_large else '"damaged"'
    print(reply if len(reply) <= most_bytes else '"large"')


if __name__ == "__main__":
    main()
