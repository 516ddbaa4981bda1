import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from fewest.paper.formulas import guarded, unguarded
from fewest.paper.roster import Listed, read_roster
from fewest.paper.sheets import Sheet, as_csv, as_xlsx

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1+1", "＝1+1"]
CONVERTED = ["0395", "2-1", "7E1", "1.10", "TRUE", "false", "1/2/3", "12:30", "9 am", "50%", "$5"]
CONVERTED += ["(1)", "1,000", ".5", "1 1/2", "123456789012", "May 4", "1-Mar", "SEPT2", "#N/A"]


def csv_rows(sheet):
    text = as_csv(sheet).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), quoting=csv.QUOTE_NONNUMERIC))


def workbook_of(*sheets):
    return load_workbook(io.BytesIO(as_xlsx(sheets)))


def test_a_csv_file_is_what_excel_expects():
    sheet = Sheet("Results", ["name", "points"], [['Zoë "Z"; Lee', -1], ["Ben", 2.0], ["Cy", 0.5]])
    assert as_csv(sheet).decode() == (
        '\ufeff"name","points"\r\n"Zoë ""Z""; Lee",-1\r\n"Ben",2\r\n"Cy",0.5\r\n'
    )


@pytest.mark.parametrize("text", [*FORMULAS, *CONVERTED])
def test_text_stays_text_and_a_score_stays_a_number(text):
    sheet = Sheet("Results", [text, "points"], [[text, -1]])
    assert csv_rows(sheet) == [[f"'{text}", "points"], [f"'{text}", -1]]
    name, points = workbook_of(sheet).active[2]
    assert (name.value, name.data_type, name.quotePrefix) == (text.replace("\r", "\n"), "s", True)
    assert (points.value, points.data_type) == (-1, "n")


@pytest.mark.parametrize(
    "text",
    ["3", "7b", "7E", "May", "Mark 2", "True Blue", "3 to -1", "#1", "2031-03-06T10:00:00+00:00"],
)
def test_text_that_a_spreadsheet_shows_unchanged_gets_no_apostrophe(text):
    assert csv_rows(Sheet("Results", ["name"], [[text]])) == [["name"], [text]]


@given(st.text("'=+-@\t 01aE./"))
def test_the_guard_comes_off_again(text):
    assert unguarded(guarded(text)) == text


def test_values_that_a_workbook_cannot_hold_do_not_spoil_it():
    row = ["a\x00b\ud800", "#N/A", None, float("nan"), float("inf")]
    sheet = Sheet("Results", list("abcde"), [row])
    cells = workbook_of(sheet).active[2]
    assert [cell.value for cell in cells] == ["a\ufffdb\ufffd", "#N/A", None, None, None]
    assert cells[1].data_type == "s"
    assert csv_rows(sheet)[1] == ["a\ufffdb\ufffd", "'#N/A", "", "", ""]


def test_the_header_is_bold_and_frozen_and_the_columns_fit():
    page = workbook_of(Sheet("Results", ["a", "b", "c"], [[1, "x" * 30, "x" * 500]])).active
    assert (page["A1"].font.bold, page["A2"].font.bold, page.freeze_panes) == (True, False, "A2")
    assert [page.column_dimensions[letter].width for letter in "ABC"] == [8, 33, 60]


def test_any_titles_become_tabs_that_excel_accepts():
    titles = ["7a/7b: [final]?", "x" * 40, "X" * 40, "", "'History'"]
    tabs = workbook_of(*(Sheet(title, ["a"], []) for title in titles)).sheetnames
    assert tabs == ["7a 7b final", "x" * 31, "X" * 29 + " 2", "Sheet", "History 2"]
    assert workbook_of().sheetnames == ["Sheet"]


@pytest.mark.parametrize("team", ["-Owls", "3", None])
def test_exported_standings_read_back_as_the_same_class(team):
    names = ["Zoë", "=1+1", "'=1", "-", "@sam", "007", 'Al "Ace"', "Lee, Ana", "a;b", "李明"]
    names += ["Total", "Name", "---", "Page 1", "_x0041_", "_x000D_", '="x"', "Sam", "Sam"]
    names += ["7E1", "1.10", "TRUE", "1/2/3", "May 4"]
    rows = [[place, name, team, -1] for place, name in enumerate(names, 1)]
    standings = Sheet("Standings", ["place", "name", "team", "points"], rows)
    games = Sheet("Games", ["round", "player", "points"], [[1, "Zoë", 1]])
    for data in (as_csv(standings), as_xlsx([standings, games])):
        assert read_roster(data).players == tuple(Listed(name, team) for name in names)
