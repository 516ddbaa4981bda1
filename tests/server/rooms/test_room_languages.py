"""Each reader gets a room in their own language, and programs get it in English."""

import io

import openpyxl

from fewest.core import languages
from fewest.service.rooms import snapshots
from tests.server.rooms.test_changes import Page
from tests.support.pseudo_language import CODE, english_in
from tests.support.rooms import Room

NAMES = "Ana", "Ben", "Cem", "Dia"


def language_of(reply):
    assert reply.status_code == 200
    return reply.headers["content-language"]


def test_the_rooms_default_gives_way_to_a_choice_but_not_to_the_browser(http):
    room = Room.open(http, "Ana")
    room.do("challenge", game="sorting")
    table = room.do("attempts", room.people[0])["you"]["table"]
    pages = [f"/rooms/{room.id}{page}" for page in ("", "/host", "/screen")]
    pages += [f"/tables/{table}", f"/tables/{table}/review", f"/learn/stable?room={room.id}"]
    pages += [f"/rules/sorting?room={room.id}", f"/rules/sorting?table={table}"]
    pages += [f"/goodies?room={room.id}"]
    assert room.seen()["language"] is None
    assert room.do("", method="PATCH", language="es-MX")["language"] == "es"
    assert room.do("", method="PATCH", open=True)["language"] == "es"
    for page in pages:
        assert language_of(http.get(page, headers={"accept-language": "en"})) == "es"
    for page in pages[0], pages[3]:
        assert language_of(http.get(page, params={"lang": "en"})) == "en"
        assert language_of(http.get(page, headers={"cookie": "fewest-language=en"})) == "en"
    assert room.seen()["events"] == ["The Sorting game: one secret for all"]
    for page in "/learn/stable?room=gone", "/guide?room=%00", f"/rules/sorting?table={'0' * 16}":
        assert language_of(http.get(page)) == "en"

    assert "language must be en" in room.ask("", method="PATCH", language="xx").json()["error"]
    assert room.do("", method="PATCH", language=None)["language"] is None
    assert language_of(http.get(pages[0])) == "en"
    assert room.host.post("/api/rooms", title="7b", language="es").json()["language"] == "es"


def test_members_follow_one_room_in_two_languages(http, monkeypatch):
    room, written = Room.open(http, *NAMES), []
    room.do("teams", count=2)
    codes = "en", "es", "es"
    pages = [Page(room, one, lang=code) for one, code in zip(room.people, codes, strict=False)]

    def translated(fields, language, really=snapshots.translated):
        written.extend([language.code] * ("members" in fields))
        return really(fields, language)

    def connect(number):
        address = f"{room.path}/live?since=&lang={codes[number]}"
        return http.websocket_connect(address, headers=room.people[number].headers)

    monkeypatch.setattr(snapshots, "translated", translated)
    with connect(0) as ana, connect(1) as ben, connect(2) as cem:
        for page, socket in zip(pages, (ana, ben, cem), strict=True):
            page.receive(socket.receive_text())
        room.do("tournament", game="mastermind", teams=True)
        for page, socket in zip(pages, (ana, ben, cem), strict=True):
            assert '"pieces"' not in page.receive(socket.receive_text())
            assert page.room == page.whole()
        assert sorted(written) == ["en", "en", "es", "es"]
        assert pages[0].room["event"]["title"] == "Mastermind: Swiss"
        assert pages[1].room["event"]["title"] == "Mastermind: sistema suizo"

        switched = pages[0].get(f"{room.path}/changes?lang=es&since={pages[0].tag}").json()
        assert switched["parts"][0][0]["events"] == ["Mastermind: sistema suizo"]


def test_what_the_room_names_is_translated_and_what_people_type_is_not(http):
    room = Room.open(http, *NAMES, kind="club")
    ana, ben = room.people[:2]
    room.do("teams", count=2)
    room.do(f"members/{ben.member}", method="PATCH", team="Team 3")
    room.do(f"members/{ana.member}", method="PATCH", team="equipo 2")
    table = room.do("tournament", game="sorting", teams=True)["event"]["rounds"][0][0]["table"]
    room.do("team-chat", ana, text="I agree.")
    room.do("team-chat", ana, text="Thanks for that")

    seen = room.fetch("?lang=es").json()
    assert [member["team"] for member in seen["members"][:2]] == ["Equipo 2", "Team 3"]
    said = [note["text"] for note in seen["talk"]["Equipo 2"]]
    assert said[0] != "I agree."
    assert said[1] == "Thanks for that"
    seats = http.get(f"/api/tables/{table}?lang=es").json()["seats"]
    sides = seen["event"]["rounds"][0][0]["sides"]
    assert [seat["name"] for seat in seats] == [side["name"] for side in sides]
    assert all(
        s["name"].startswith("Team") for s in http.get(f"/api/tables/{table}").json()["seats"]
    )


def test_only_the_workbook_follows_the_readers_language(http):
    room = Room.open(http, *NAMES[:3])
    room.do("tournament", game="mastermind", format="knockout")
    room.do("results", round=1, table=1, scores=[5, 4])
    room.do("results", round=1, table=1, scores=[5, 0], absent=[1])
    for kind in "csv", "json":
        assert room.fetch(f"results.{kind}?lang=es").text == room.fetch(f"results.{kind}").text
    detail = room.fetch("results.json?lang=es").json()["log"][-1]["detail"]
    assert detail == "Round 1, table 1: 5 to forfeit, was 5 to 4"
    assert "table 1\u00a0: 5" in room.fetch("?lang=fr").json()["log"][0]["detail"]

    book = openpyxl.load_workbook(io.BytesIO(room.fetch("results.xlsx?lang=es").content))
    assert book.sheetnames == ["clasificación", "encuentros", "equipos", "registro"]
    assert next(book["clasificación"].values)[:3] == ("puesto", "nombre", "equipo")
    _, deed, _, detail = list(book["registro"].values)[-1]
    assert (deed, detail) == ("corrección", "Ronda 1, mesa 1: 5 a abandono; antes, 5 a 4")


def test_refusals_are_translated(http, pseudo_language, monkeypatch):
    known = {**languages.available(), CODE: pseudo_language}
    monkeypatch.setattr(languages, "available", lambda: known)
    room = Room.open(http, *NAMES)
    ana = room.people[0]

    def refused(action, **body):
        error = room.ask(f"{action}?lang={CODE}", **body).json()["error"]
        assert english_in(error, *NAMES, "devious", "nope") == [], error

    refused("teams", count=9)
    refused("challenge", lesson="nope")
    refused("tournament", game="sorting", teams=True)
    refused("tournament", game="sorting", rounds=9)
    refused("tournament", game="sorting", format="knockout", rounds=2)
    refused("tournament", game="mastermind", options={"devious": True})
    refused("deeds", deed="disqualify", members=[ana.member])
    refused("deeds", deed="allow", members=[ana.member])
    refused("prizes", name=" ", price=1)
    room.do("tournament", game="sorting", rounds=1)
    refused("challenge", lesson="stable")
    refused("rounds", number=2)
    refused("rounds", number=3)
    refused("results", round=2, table=1)
    refused("results", round=1, table=1, scores=[1])
    refused("results", round=1, table=1, absent=[5])
    room.enter_all(len)
    refused("rounds", number=2)
    room.deed("ban", ana)
    refused("deeds", deed="admit", members=[ana.member])
