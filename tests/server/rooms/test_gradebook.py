"""Marks, against the public review of each game and rules that are worked out by hand."""

import csv
import io
from statistics import fmean

import openpyxl
import pytest
from sqlalchemy import select, update

from fewest.games.manifest import Manifest
from fewest.paper.roster import read_roster
from fewest.service import grading
from fewest.store.schema import reviews
from tests.store.test_database import on_both, restored
from tests.support.assignments import assign, next_table
from tests.support.client import Person
from tests.support.rooms import Room, code_puzzle, play_out
from tests.support.site import client_for

SMALL = {"game": "mastermind", "options": {"pegs": 3, "colours": 3, "hints": True}}
ABSENT, ON_PAPER = ("not-started", None), ("done", None, "paper", "team")
RELEASED_MARKS = {
    # Zoë's game wastes a question: (8/3) / (8/3 + 1) is 72.7%. She then missed the puzzle.
    "format-2": {
        "event-1": [("done", 72.7), ("started", None), ABSENT, ABSENT, ABSENT],
        "event-2": [("done", 0), ABSENT, ABSENT, ABSENT, ABSENT],
        "event-4": [*[("done", 100)] * 4, ABSENT],
    },
    # The release's own report gives these two games 50%.
    "format-2-later": {
        "event-1": [("done", 50), ABSENT, ABSENT, ABSENT, ("done", 50)],
        "event-2": [*[ON_PAPER] * 4, ABSENT],
    },
}


def book_of(room):
    for _ in range(60):
        if not (book := room.fetch("gradebook.json").json())["waiting"]:
            break
    return book


def column(book, key):
    """Each pupil's status, mark and notes."""
    cells = {pupil["name"]: pupil["marks"][key] for pupil in book["pupils"]}
    return {name: (cell["status"], cell["mark"], *cell["notes"]) for name, cell in cells.items()}


def accuracy(http, table, game=1, seat=1):
    reply = http.get(f"/api/coach/tables/{table['id']}/review?game={game}&seat={seat}")
    return reply.json()["review"]["accuracy"]


def page_of(room, person, member=None):
    query = {"member": member.member} if member else {}
    return room.http.get(f"/rooms/{room.id}/marks", params=query, headers=person.headers)


def attempt(room, person):
    return person.get({"id": room.do("attempts", person)["you"]["table"]})


def test_games_are_marked_by_skill_and_only_hosts_see_the_marks_of_others(http, monkeypatch):
    room = Room.open(http, "Slow", "Lucky", "Quitter", "Stuck", "Helped", "=1+1", "Troll")
    slow, lucky, quitter, stuck, helped, idle, troll = room.people
    with monkeypatch.context() as patch:
        patch.setattr(grading, "GRADING_SECONDS", 0)
        patch.setattr(grading, "BACKLOG", 0)
        room.do("challenge", **SMALL, secret="123")
        own = slow.play(attempt(room, slow), "111", "111", "222", "123")
        lucky.play(attempt(room, lucky), "123")
        quitter.do(quitter.play(attempt(room, quitter), "112"), "resign")
        stuck.play(attempt(room, stuck), "112")
        table = attempt(room, helped)
        assert helped.post(
            f"/api/coach/tables/{table['id']}/hints", step=1, version=table["version"]
        ).is_success
        table = helped.play(helped.get(table), "112", "123")
        early = room.fetch("gradebook.json").json()
        assert early["waiting"] == 4 and [pupil["mean"] for pupil in early["pupils"]] == [None] * 7
        assert column(early, "event-1")["Slow"] == ("done", None, "waiting")
        room.do("end")
    room.deed("ban", troll)
    marks = round(accuracy(http, own), 1), round(accuracy(http, table), 1)
    assert 0 < marks[0] < 70 < marks[1]
    assert column(book_of(room), "event-1") == {
        "Slow": ("done", marks[0]),
        "Lucky": ("done", None, "lucky"),
        "Quitter": ("done", 0, "gave-up"),
        "Stuck": ("started", None, "cut-short"),
        "Helped": ("done", marks[1], "hints"),
        "=1+1": ("not-started", None),
    }

    path, answer, wrong = code_puzzle(room)
    for person, tries in (
        (slow, [wrong, answer]),
        (lucky, [answer]),
        (quitter, [None]),
        (stuck, [wrong]),
    ):
        for move in tries:
            assert person.post(path, move=move).is_success
    book = book_of(room)
    assert list(column(book, "event-2").values())[:5] == [
        ("done", 50), ("done", 100), ("done", 0), ("started", None), ("not-started", None)
    ]  # fmt: skip
    means = [round((marks[0] + 50) / 2, 1), 100, 0, None, marks[1], None]
    assert [pupil["mean"] for pupil in book["pupils"]] == means

    page = page_of(room, slow).text
    assert (
        f"/tables/{own['id']}/review" in page and table["id"] not in page and "Helped" not in page
    )
    assert "Guesses that ignore earlier answers" in page and "/learn/staying-consistent" in page
    assert f"/tables/{own['id']}/review" in page_of(room, room.host, slow).text
    other_host = Room.open(http).host
    for person in (idle, troll, other_host):
        assert page_of(room, person, slow).status_code == 403
        for kind in ("json", "csv", "xlsx"):
            assert room.fetch(f"gradebook.{kind}", person).status_code == 403
    assert (
        page_of(room, troll).status_code == http.get(f"/rooms/{room.id}/marks").status_code == 403
    )
    for person, query in ((idle, ""), (other_host, ""), (room.host, "?screen=true")):
        with http.websocket_connect(f"{room.path}/live{query}", headers=person.headers) as socket:
            told = socket.receive_text() + room.fetch("events/1", idle).text
        assert "Slow" in told and own["id"] not in told and str(marks[0]) not in told

    room.do("", method="DELETE")
    assert room.fetch("gradebook.json").status_code == page_of(room, slow).status_code == 404


def test_an_estimate_is_noted_and_a_game_with_no_coach_has_no_mark(http, monkeypatch):
    room = Room.open(http, "Ada")
    [ada] = room.people
    task = assign(room, "Homework", game="sorting", options={"columns": 3})
    table = ada.play(next_table(room, ada, task), "012")
    assert column(book_of(room), task) == {"Ada": ("done", 16.7)}
    with http.app.state.engine.begin() as connection:
        content = connection.scalar(select(reviews.c.content).filter_by(table_id=table["id"]))
        content["grade"]["is_estimated"] = True
        connection.execute(update(reviews).values(content=content))
    assert column(book_of(room), task) == {"Ada": ("done", 16.7, "estimate")}
    assert "≈ 16.7" in page_of(room, ada).text

    cards = assign(room, "name", game="casino", level="easy")
    ada.do(next_table(room, ada, cards), "resign")
    assert column(book_of(room), cards) == {"Ada": ("done", 0, "gave-up")}
    assert b'"Homework","name (2)"' in room.fetch("gradebook.csv").content
    monkeypatch.setattr(Manifest, "why_uncoached", lambda *_: "It has no coach.")
    book = book_of(room)
    assert column(book, task) == column(book, cards) == {"Ada": ("done", None)}
    assert list(book["rules"]) == ["mean", "uncoached"] and book["pupils"][0]["mean"] is None


def test_tournaments_count_the_games_and_not_the_results(http):
    room = Room.open(http, *"ABCDEFGHI")
    people = {person.member: person for person in room.people}
    room.do("tournament", game="sorting", options={"columns": 3}, format="swiss", rounds=1)
    *matches, (resting,) = [[s["id"] for s in one["sides"]] for one in room.pairings()]
    table = play_out({"id": room.pairings()[0]["table"]}, [people[one] for one in matches[0]])
    room.do("results", round=1, table=2, scores=[5, 4])
    room.do("results", round=1, table=3, absent=[0])
    hider, seeker = (people[one] for one in matches[3])
    room.sit(hider)
    unfinished = room.sit(seeker)
    cells = {pupil["id"]: pupil["marks"]["event-1"] for pupil in book_of(room)["pupils"]}
    skill = [round(accuracy(http, table, game, seat), 1) for game, seat in ((2, 0), (1, 1))]
    assert [(cells[one]["mark"], cells[one]["so_far"]) for one in matches[0]] == [
        (None, one) for one in skill
    ]
    hider.play(hider.get(unfinished), "012")
    seeker.play(seeker.get(unfinished), "AB")
    hider.do(unfinished, "resign")
    room.do("results", round=1, table=1, scores=[0, 9])
    book = book_of(room)
    found = dict(
        zip((p["id"] for p in book["pupils"]), column(book, "event-1").values(), strict=True)
    )
    assert [[found[one] for one in match] for match in (*matches, [resting])] == [
        [("done", skill[0]), ("done", skill[1])],
        [("done", None, "paper")] * 2,
        [("not-started", None), ("done", None, "unplayed")],
        [("done", 0, "gave-up"), ("done", None, "cut-short")],
        [("done", None, "unplayed")],
    ]


def test_a_team_shares_its_marks_and_the_files_keep_text_as_text(http):
    room = Room.open(http)
    room.upload("name,team\n=1+1,Owls\nZoë,Owls\n0395,Bats\nAway,Bats\n".encode())
    formula, _, digits = (room.join(member=one["id"]) for one in room.seen()["members"][:3])
    for _ in range(2):
        room.do("tournament", game="sorting", options={"columns": 3}, teams=True, rounds=1)
        pairing = room.pairings()[0]
        sides = [formula if side["name"] == "Owls" else digits for side in pairing["sides"]]
        table = play_out({"id": pairing["table"]}, sides)
    room.do("teams", count=2)
    seat = sides.index(formula)
    book, owls = book_of(room), round(accuracy(http, table, 2 - seat, seat), 1)
    last = column(book, "event-2")
    assert last["=1+1"] == last["Zoë"] == ("done", owls, "team")
    assert last["Away"] == ("not-started", None)
    assert "/review?game=" in page_of(room, formula).text

    data, title = room.fetch("gradebook.csv").content, "The Sorting game: Swiss"
    head, first, *_, away = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert head == [
        "name",
        "team",
        title,
        f"{title} (2)",
        "mean",
        f"{title}: status",
        f"{title} (2): status",
    ]
    assert first[0] == "'=1+1" and float(first[3]) == owls and first[-1] == "done team"
    assert float(first[4]) == round(fmean(map(float, first[2:4])), 1)
    assert away[2:] == ["", "", "", "not-started", "not-started"]
    assert [one.name for one in read_roster(data).players] == ["=1+1", "Zoë", "0395", "Away"]
    workbook = openpyxl.load_workbook(io.BytesIO(room.fetch("gradebook.xlsx?lang=es").content))
    marks, statuses, _ = workbook
    assert (marks.title, marks["A1"].value, marks["D2"].value) == ("notas", "nombre", owls)
    assert [(marks[at].value, marks[at].data_type) for at in ("A2", "A4")] == [
        ("=1+1", "s"),
        ("0395", "s"),
    ]
    assert statuses["B5"].value == "sin empezar" and "El juego de ordenar" in marks["C1"].value


@on_both
@pytest.mark.parametrize("name", RELEASED_MARKS)
def test_a_released_room_has_its_past_events_in_the_gradebook(name, tmp_path, database):
    was = restored(name, tmp_path, database)
    with client_for(database) as http:
        room = Room(Person(http), was["room"])
        titles = room.do("hosts", key=was["host key"])["events"]
        book = book_of(room)
        assert [one["title"] for one in book["columns"]] == titles and len(titles) > 1
        for key, cells in RELEASED_MARKS[name].items():
            assert list(column(book, key).values()) == cells
        for pupil in book["pupils"]:
            asked = {"params": {"member": pupil["id"]}, "headers": room.host.headers}
            assert titles[0] in http.get(f"/rooms/{room.id}/marks", **asked).text
