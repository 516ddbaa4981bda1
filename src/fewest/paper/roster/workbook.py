"""Reads the sheet of an xlsx workbook that holds the class list.

openpyxl's worksheets make a cell for every place in a declared or merged range, however vast. So
this uses the parser beneath them, which gives only the cells that the file holds.
"""

import re
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from fewest.core.options import either
from fewest.core.refusals import Unreadable
from fewest.paper.roster.foreign import SAVE_AGAIN
from fewest.paper.roster.grid import TOO_MANY_ROWS, Grid, Row, cited, row_of
from fewest.paper.roster.header import find_header
from fewest.paper.roster.limits import ROWS
from fewest.paper.roster.unpacking import unpacked

_TRUE = ("1", "true")

# It warns of what it would lose on saving, and nothing is saved.
warnings.filterwarnings("ignore", module="openpyxl")


@dataclass(frozen=True)
class Tab:
    title: str
    rows: Sequence[Row]
    hidden_rows: Sequence[int]
    is_hidden: bool
    is_open: bool

    @property
    def promise(self) -> tuple[bool, bool, int]:
        """A sheet with a header is best, and of several the one that was open when saved."""
        has_header = find_header(self.rows[:-1]) is not None
        return has_header, has_header and self.is_open, 0 if has_header else len(self.rows)


def read_workbook(data: bytes) -> Grid:
    try:
        tabs = [tab for tab in _tabs(data) if tab.rows]
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # the zip, XML and cell parsers each fail in ways of their own
        raise Unreadable(f"The workbook is damaged or cut off. {SAVE_AGAIN}") from error
    shown = [tab for tab in tabs if not tab.is_hidden]
    if not shown:
        fix = f"Unhide the sheet {cited(tabs[0].title)}" if tabs else "Put one name in each row"
        raise Unreadable(f"The workbook shows no names. {fix}, and save it again.")
    chosen = max(shown, key=lambda tab: tab.promise)
    if len(chosen.rows) > ROWS:
        raise Unreadable(TOO_MANY_ROWS)
    return Grid(chosen.rows, _notes(chosen, [tab for tab in tabs if tab is not chosen]))


def _notes(chosen: Tab, others: Sequence[Tab]) -> list[str]:
    notes = [f"The sheet {cited(chosen.title)} was read."]
    if others:
        titles = [cited(tab.title) + " (hidden)" * tab.is_hidden for tab in others]
        notes.append(
            f"Other sheets were not read: {either(titles, 'and')}. To use one, paste its rows."
        )
    if chosen.hidden_rows:
        numbers = either([str(number) for number in chosen.hidden_rows], "and")
        notes.append(f"Rows that are hidden or filtered out were read too: {numbers}.")
    return notes


def _tabs(data: bytes) -> list[Tab]:
    reader: Any = ExcelReader(unpacked(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    open_index = reader.wb.views[0].activeTab if reader.wb.views else 0
    tabs: dict[str, Tab] = {}
    for index, (sheet, link) in enumerate(reader.parser.find_sheets()):
        if link.target in tabs or not link.Type.endswith("/worksheet"):
            continue
        with reader.archive.open(link.target) as source:
            parser: Any = WorkSheetParser(source, reader.shared_strings, data_only=True)
            rows = _rows(parser.parse())
        merged = parser.merged_cells.mergeCell if parser.merged_cells else ()
        sizes = parser.row_dimensions
        hidden = [r.number for r in rows if sizes.get(str(r.number), {}).get("hidden") in _TRUE]
        tabs[link.target] = Tab(
            sheet.name,
            _filled_down(rows, merged),
            hidden,
            is_hidden=sheet.state in ("hidden", "veryHidden"),
            is_open=index == open_index,
        )
    return list(tabs.values())


def _rows(parsed: Iterable[tuple[int, list[dict[str, Any]]]]) -> list[Row]:
    rows = []
    for number, cells in parsed:
        if row := row_of(number, ((cell["column"] - 1, _text(cell["value"])) for cell in cells)):
            rows.append(row)
            if len(rows) > ROWS:
                break
    return rows


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value)
    # Excel writes a line break or a control character as an escape such as _x000D_.
    return re.sub(r"_x00(?:[01][0-9A-F]|5F)_", lambda escape: unescape(escape[0]), text)


def _filled_down(rows: Sequence[Row], merged: Sequence[Any]) -> list[Row]:
    """A team's cell that is merged down its members' rows belongs to each of them."""
    ends = {(span.min_row, span.min_col - 1): span.max_row for span in merged}
    running: dict[int, tuple[int, str]] = {}
    filled = []
    for row in rows:
        above = {column: text for column, (end, text) in running.items() if row.number <= end}
        for column, cell in enumerate(row.cells):
            if end := ends.get((row.number, column)):
                running[column] = end, cell
        filled.append(replace(row, merged=above))
    return filled
