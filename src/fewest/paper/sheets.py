"""Tables as CSV and xlsx files, in which text stays text and numbers stay numbers."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fewest.core.messages import translated, trc
from fewest.paper.formulas import guarded, is_at_risk

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

Value = str | int | float | None

NARROWEST, WIDEST = 8, 60
TITLE_CHARACTERS = 31

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Value]]


def as_csv(sheet: Sheet) -> bytes:
    """Write UTF-8 with a byte-order mark, without which Excel garbles accents."""
    file = io.StringIO()
    # All text is quoted, so that a program that also splits at semicolons finds no formula in it.
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [guarded(value) if isinstance(value, str) else value for value in row]
        for row in _storable_rows(sheet)
    )
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Sequence[Sheet]) -> bytes:
    """A workbook is for people, so any message in it is written in the reader's language."""
    from openpyxl import Workbook

    workbook = Workbook()
    if sheets:
        workbook.remove(workbook.worksheets[0])
    for sheet in translated(list(sheets)):
        _fill(workbook.create_sheet(_tab_title(sheet.title, workbook.sheetnames)), sheet)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _storable(value: Value) -> Value:
    if isinstance(value, str):
        return _NOT_IN_XML.sub("\ufffd", value)
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _storable_rows(sheet: Sheet) -> list[list[Value]]:
    return [[_storable(value) for value in row] for row in (sheet.columns, *sheet.rows)]


def _tab_title(title: str, taken: Sequence[str]) -> str:
    """Make a unique tab name that Excel allows. Excel reserves the name "History"."""
    plain = " ".join(re.sub(r"[][:*?/\\]", " ", _NOT_IN_XML.sub(" ", title)).split())
    used = {"history", *(name.casefold() for name in taken)}
    endings = ("", *(f" {number}" for number in range(2, len(used) + 2)))
    unnamed = translated(trc("of a workbook", "Sheet"))
    tabs = ((plain[: TITLE_CHARACTERS - len(end)].strip("' ") or unnamed) + end for end in endings)
    return next(tab for tab in tabs if tab.casefold() not in used)


def _width(value: Value) -> int:
    text = "" if value is None else str(value)
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _fill(page: "Worksheet", sheet: Sheet) -> None:
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    widths: dict[int, int] = {}
    for number, row in enumerate(_storable_rows(sheet), 1):
        for column, value in enumerate(row, 1):
            cell = page.cell(number, column, value)
            if isinstance(value, str):
                # Excel would read _x0041_ as an escape for "A".
                cell.value = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value)
                cell.data_type = "s"
                if is_at_risk(value):  # so that it stays text when someone edits the cell
                    cell.quotePrefix = True
            if number == 1:
                cell.font = Font(name="Calibri", size=11, bold=True)
            widths[column] = max(widths.get(column, NARROWEST), _width(value) + 3)
    for column, width in widths.items():
        page.column_dimensions[get_column_letter(column)].width = min(width, WIDEST)
    page.freeze_panes = "A2"
    page.print_title_rows = "1:1"
