import datetime
import re
import struct
import sys
import zipfile

import pytest

from fewest.paper.roster.workbook_process import UNPACKED_BYTES
from tests.paper.roster.reading import (
    EXPORTS,
    SHEET,
    book,
    edited,
    notes,
    parts_of,
    players,
    refusal,
    saved,
    zipped,
)

CLASS = [["Name", "Team"], ["Ana", 1], ["Ben", 2.0]]
READ = ["Ana/1", "Ben/2"]
ODS = (EXPORTS / "list.ods").read_bytes()
PLAIN = saved(book(Class=CLASS))


def test_a_register_with_a_merged_title_and_a_total_is_read():
    rows = [
        [],
        [None, "Spring tournament"],
        [None, "No", "Surname", "Forename", "Group"],
        [None, 1, "Lee", "Ana", 1],
        [None, 2, "Fox", "Ben"],
        [],
        [None, 3, "Tan", "Cy", 2.5],
        [None, "Total", 3],
    ]
    workbook = book(Register=rows)
    workbook.active.merge_cells("B2:E2")
    workbook.active.merge_cells("E4:E5")
    workbook.active.row_dimensions[5].hidden = True
    data = saved(workbook)
    assert players(data) == ["Ana Lee/1", "Ben Fox/1", "Cy Tan/2.5"]
    assert "Row 2 ('Spring tournament') is a title" in notes(data)
    assert "Row 8 ('Total, 3') is a total" in notes(data)


def test_a_header_that_is_merged_over_two_rows_is_one_header():
    workbook = book(Class=[["Name", "Team", "Marks"], [None, None, "May"], *CLASS[1:]])
    workbook.active.merge_cells("A1:A2")
    workbook.active.merge_cells("B1:B2")
    assert players(saved(workbook)) == READ


def test_one_heading_over_both_parts_of_a_name_needs_a_choice_of_columns():
    workbook = book(Class=[["Name", None, "Team"], ["Ana", "Lee", 1], ["Ben", "Fox", 2]])
    workbook.active.merge_cells("A1:B1")
    assert "Nothing was taken from column 2." in notes(saved(workbook))
    assert players(saved(workbook), name_columns=[1, 2]) == ["Ana Lee/1", "Ben Fox/2"]


def test_the_sheet_with_a_list_is_chosen_and_the_others_are_named():
    workbook = book(Old=[["Name"], ["Gone"]], Help=[["Fill in"], ["the list"]], Blank=[], Now=CLASS)
    workbook["Old"].sheet_state = "hidden"
    workbook.active = 1
    assert players(saved(workbook)) == READ
    assert "'Now' was read. Other sheets were not read: 'Old' (hidden) and 'Help'." in notes(
        saved(workbook)
    )


def test_of_several_lists_the_one_that_was_open_is_read():
    workbook = book(A=[["Name"], ["Cy"]], B=CLASS)
    assert players(saved(workbook)) == ["Cy"]
    workbook.active = 1
    assert players(saved(workbook)) == READ


def test_a_list_that_is_only_on_a_hidden_sheet_is_refused():
    workbook = book(Blank=[], Class=CLASS)
    workbook["Class"].sheet_state = "hidden"
    assert "Unhide the sheet 'Class'" in refusal(saved(workbook))


def test_a_formula_gives_the_value_that_was_saved_with_it():
    data = saved(book(Class=[*CLASS, ['="Cy"', 3]]))
    assert "Row 4 ('3') has no name" in notes(data)
    computed = edited(edited(data, b'r="A4"', b'r="A4" t="str"'), b"<v />", b"<v>Cy</v>")
    assert players(computed) == [*READ, "Cy/3"]


def test_a_csv_file_that_excel_left_in_one_column_is_split():
    assert players(saved(book(Class=[["Name;Team"], ["Ana;1"], ["Ben;2"]]))) == READ


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'ref="A1:B3"', b'ref="A1:A1"'),
        (b'ref="A1:B3"', b'ref="A1:XFD1048576"'),
        (b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="C9:XFD1048576"/></mergeCells>'),
        (b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/"),
    ],
)
def test_only_the_cells_count_whatever_the_sheet_declares(old, new):
    assert players(edited(PLAIN, old, new)) == READ


def test_the_unpacked_size_is_counted_and_not_taken_on_trust():
    parts = parts_of(PLAIN)
    padded = zipped({SHEET: parts.pop(SHEET) + b" " * UNPACKED_BYTES} | parts)
    assert "Unpacked, the workbook is over the limit of 8 MB" in refusal(padded)
    lying = bytearray(padded)
    struct.pack_into("<I", lying, lying.index(b"PK\x01\x02") + 24, 100)
    assert "damaged" in refusal(bytes(lying))


def test_a_workbook_has_a_limit_on_parts_and_elements():
    assert "1,000 parts" in refusal(zipped(parts_of(PLAIN) | {str(n): "" for n in range(1_000)}))
    assert "too many cells" in refusal(zipped(parts_of(PLAIN) | {"more.xml": "<c/>" * 200_000}))


def test_a_sheet_has_a_limit_on_rows_and_columns():
    assert "more than 1,000 rows" in refusal(saved(book(Class=[["Ana"]] * 1_001)))
    assert "more than 256 columns" in refusal(edited(PLAIN, b'r="B3"', b'r="XFD3"'))


@pytest.mark.parametrize(
    "data",
    [
        PLAIN[: len(PLAIN) // 2],
        edited(PLAIN, b"</sheetData>", b""),
        zipped({name: part for name, part in parts_of(PLAIN).items() if name != SHEET}),
        zipped(parts_of(PLAIN), zipfile.ZIP_BZIP2),
    ],
    ids=["cut off", "bad XML", "no sheet", "bzip2"],
)
def test_a_damaged_workbook_is_refused(data):
    assert refusal(data).startswith("The workbook is damaged or cut off")


def repeated(rows, columns):
    row = f'<table:table-row table:number-rows-repeated="{rows}">'.encode()
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" '.encode()
    data = edited(ODS, b"<table:table-row>", row, "content.xml")
    return edited(data, b"<table:table-cell ", cell, "content.xml")


@pytest.mark.parametrize(
    "data",
    [
        edited(PLAIN, b'r="B3"', b'r="XFD1048576"'),
        edited(PLAIN, b'r="B3"', b'r="Z100000"'),
        repeated(100_000_000, 1),
        pytest.param(
            repeated(1_000, 16_000),
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps the memory."),
        ),
    ],
    ids=["last cell", "far cell", "repeated rows", "repeated cells"],
)
def test_a_small_file_with_a_vast_sheet_is_refused(data):
    assert "too many cells, or cells too far apart" in refusal(data)


def test_a_workbook_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("fewest.paper.roster.workbook.READING_SECONDS", 0)
    assert "takes too long" in refusal(PLAIN)


def test_a_class_that_excel_made_a_date_is_a_class_again():
    data = saved(book(Class=[["Name", "Class"], ["Ana", datetime.date(2026, 7, 1)], ["Ben", "7b"]]))
    assert players(data) == ["Ana/7-1", "Ben/7b"]
    assert "had made a date" in notes(data)


def test_of_several_lists_in_an_xls_file_the_first_is_read_and_the_others_are_named():
    data = (EXPORTS / "two-sheets.xls").read_bytes()
    assert players(data) == ["Gone"]
    assert "Other sheets were not read" in notes(data)


def test_hidden_sheets_and_merged_teams_are_read_from_an_xls_file():
    data = bytearray((EXPORTS / "two-sheets.xls").read_bytes())
    first_sheet = re.search(rb"\x85\x00.\x00....", data, re.DOTALL)
    data[first_sheet.end()] = 1  # This byte of a sheet's record hides it.
    assert players(bytes(data)) == ["Ana/Owls", "Zoë/Owls"]
