import pytest

from fewest.paper.roster import Choices, preview_roster
from tests.paper.roster.reading import players, refusal

UNCLEAR = "Ana,Lee\nBen,Lee\nCy,Fox"
HEADED = "Name,Tutor,Team\nAna,Gray,7b\nBen,Moss,7a"


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        (UNCLEAR, {"name_columns": [2, 1]}, ["Lee Ana", "Lee Ben", "Fox Cy"]),
        (UNCLEAR, {"name_columns": [1]}, ["Ana/Lee", "Ben/Lee", "Cy/Fox"]),
        (UNCLEAR, {"team_column": 2}, ["Ana/Lee", "Ben/Lee", "Cy/Fox"]),
        (UNCLEAR, {"team_column": 0}, ["Ana Lee", "Ben Lee", "Cy Fox"]),
        (UNCLEAR, {"rows": ["1", "3"]}, ["Ana/Lee", "Cy/Fox"]),
        (HEADED, {"team_column": 2}, ["Ana/Gray", "Ben/Moss"]),
        (HEADED, {"team_column": 0}, ["Ana", "Ben"]),
        (HEADED, {"name_columns": [2, 2]}, ["Gray/7b", "Moss/7a"]),
        ("Name,Name\nAna,Ben", {"name_columns": [2]}, ["Ben"]),
        ("1019\n1020", {"name_columns": [1]}, ["1019", "1020"]),
        ("Ana,Ben,Cy", {"name_columns": [1, 2], "team_column": 3}, ["Ana Ben/Cy"]),
        ("Owls:\nAna\nBats:\nBen", {"team_column": 0}, ["Ana", "Ben"]),
        ("Owls: Ana, Ben\nBats: Cy", {"rows": ["1.2", "2.1"]}, ["Ben/Owls", "Cy/Bats"]),
        ("Ana\nBen\nSum", {"rows": ["1", "3"]}, ["Ana", "Sum"]),
    ],
)
def test_a_choice_overrides_the_guess(text, choices, expected):
    assert players(text, **choices) == expected


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"name_columns": [4]}, "There is no column 4: the list has 3 columns."),
        ({"name_columns": [0]}, "There is no column 0"),
        ({"team_column": -1}, "There is no column -1"),
        ({"rows": ["9"]}, "The list has no row '9'"),
        ({"rows": []}, "The list has no names"),
    ],
)
def test_a_choice_that_does_not_fit_the_list_is_refused(choices, cause):
    assert cause in refusal(HEADED, **choices)


@pytest.mark.parametrize(
    "text",
    [
        UNCLEAR,
        "1019\n1020",
        "name,team\n",
        "Name,Name\nAna,Ben",
        "name,team\nLee, Ana,7b",
        f"Ana\n{'B' * 41}",
        "Ana\n" * 300,
    ],
    ids=lambda text: text[:20],
)
def test_a_doubt_refuses_the_list_but_never_its_preview(text):
    preview = preview_roster(text.encode())
    assert preview.rows
    assert preview.doubts[0].cause in refusal(text)


def test_a_name_that_is_too_long_can_only_be_left_out():
    text = f"Ana\n{'B' * 41}"
    assert "at most 40 characters" in refusal(text, rows=["1", "2"])
    assert players(text, rows=["1"]) == ["Ana"]


def test_the_preview_shows_the_columns_and_what_was_guessed():
    preview = preview_roster(f"Class 7\n{HEADED}".encode("utf-16"))
    assert preview.columns == ["Name", "Tutor", "Team"]
    assert preview.used == Choices("utf-16", [1], 3)
    assert [row.reason for row in preview.rows] == ["is a title", "is the header", None, None]
