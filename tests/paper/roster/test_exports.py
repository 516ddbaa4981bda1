"""Each file has the layout of a real program's export, with invented contents."""

import pytest

from tests.paper.roster.reading import EXPORTS, notes, players

FOUR = ["Ana Lee", "Ben Fox", "Zoë Park", "Omar Diaz"]
CAPITALS = ["Ana LEE", "Ben FOX", "Zoë PARK", "Omar DIAZ"]


def in_teams(names, *teams):
    return [f"{name}/{teams[place % len(teams)]}" for place, name in enumerate(names)]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        *{
            "canvas-grades.csv": in_teams(FOUR, "7b"),
            "canvas-groups.csv": in_teams(FOUR, "Owls", "Bats"),
            "canvas-long-section.csv": FOUR,
            "classroom.csv": FOUR,
            "comma-space.csv": in_teams(FOUR[:2], "Owls", "Bats"),
            "fregata.csv": in_teams(CAPITALS, "3A"),
            "list.ods": FOUR,
            "list.xls": FOUR,
            "moodle-grades.csv": FOUR,
            "moodle-participants.csv": in_teams(FOUR, "Owls", "Bats"),
            "moodle-worksheet.csv": in_teams(FOUR, "Owls", "Bats"),
            "onde.csv": in_teams(CAPITALS, "CM1 A", "CM1 B"),
            "oneroster.csv": FOUR,
            "teams-report.csv": FOUR,
            "webuntis.csv": in_teams(FOUR, "7b"),
        }.items()
    ],
)
def test_an_export_gives_each_pupil_once(file, expected):
    assert players((EXPORTS / file).read_bytes()) == expected


@pytest.mark.parametrize(
    ("file", "note"),
    [
        ("canvas-grades.csv", "is a test account"),
        ("canvas-long-section.csv", "Column 5 has values that are too long"),
        ("oneroster.csv", "is marked 'guardian'"),
        ("teams-report.csv", "is in an earlier table"),
    ],
)
def test_what_is_left_out_of_an_export_is_named(file, note):
    assert note in notes((EXPORTS / file).read_bytes())
