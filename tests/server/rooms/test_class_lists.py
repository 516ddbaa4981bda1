import pytest

from tests.support.rooms import Room

UNCLEAR = "Ana,Lee\nBen,Lee\nCy,Fox"


def members(room):
    return [(one["name"], one["team"]) for one in room.seen()["members"]]


def test_an_ambiguous_list_is_previewed_but_imported_only_with_a_choice(http):
    room = Room.open(http)
    preview = room.upload(UNCLEAR, "?preview=true").json()
    assert "column 2 could hold teams" in preview["doubts"][0]
    assert (preview["name_columns"], preview["team_column"]) == ([1], 2)
    assert [row["id"] for row in preview["rows"]] == ["1", "2", "3"]
    refused = room.upload(UNCLEAR)
    assert (refused.status_code, members(room)) == (400, [])
    assert refused.json()["error"].startswith(preview["doubts"][0])
    room.upload(UNCLEAR, "?name_columns=1,2&rows=1,3")
    assert members(room) == [("Ana Lee", None), ("Cy Fox", None)]


@pytest.mark.parametrize(
    "query", ["encoding=%00", "name_columns=x", "team_column=9", "rows=7", "rows="]
)
def test_a_choice_that_does_not_fit_adds_nobody(http, query):
    room = Room.open(http)
    assert (room.upload("Ana\nBen", f"?{query}").status_code, members(room)) == (400, [])
