"""Short ways to read a class list, and to make a workbook of one."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from fewest.core.refusals import Unreadable
from fewest.paper.roster import Choices, read_roster

EXPORTS = Path(__file__).with_name("exports")
SHEET = "xl/worksheets/sheet1.xml"


def _read(data, **choices):
    return read_roster(data.encode() if isinstance(data, str) else data, Choices(**choices))


def players(data, **choices):
    """Each as "name" or "name/team"."""
    found = _read(data, **choices).players
    return [f"{one.name}/{one.team}" if one.team else one.name for one in found]


def notes(data):
    return " ".join(_read(data).notes)


def refusal(data, **choices):
    with pytest.raises(Unreadable) as refused:
        _read(data, **choices)
    return str(refused.value)


def book(**sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return workbook


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(data, old, new, part=SHEET):
    parts = parts_of(data)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})
