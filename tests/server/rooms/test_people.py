"""Who gets into a room, under what name, and what only its host may do."""

import pytest
from sqlalchemy import MetaData, select

from fewest.paper.roster import ROSTER_BYTES
from tests.support.client import Person
from tests.support.postgres import on_both
from tests.support.rooms import Room, play_out, points_of


def names(seen):
    return [member["name"] for member in seen["members"]]


def everything_stored(http):
    engine, layout = http.app.state.services.store.engine, MetaData()
    layout.reflect(engine)
    with engine.connect() as connection:
        return {name: connection.execute(select(t)).all() for name, t in layout.tables.items()}


def test_namesakes_are_told_apart_and_joining_twice_adds_nobody(http):
    room = Room.open(http, "Sam", "sam ", "Sam (2)")
    room.do("join", room.people[0], name="Someone else")
    assert names(room.seen()) == ["Sam", "sam (2)", "Sam (2) (2)"]


def test_a_room_is_found_by_its_code(http):
    room = Room.open(http)
    code = room.fetch("invitation").json()["code"]
    assert http.get(f"/api/codes/{code[:3].lower()}-{code[3:]}/room").json()["id"] == room.id
    assert http.get(f"/join?code={code}").url.path == f"/rooms/{room.id}"
    assert http.get("/api/codes/AAAAAA/room").status_code == 404


def test_a_list_is_previewed_then_imported_and_a_second_import_doubles_nobody(http):
    room, data = Room.open(http), "\ufeffname;group\r\nZoë;7b\r\nSam;7a\r\nSam;7b\r\n".encode()
    assert room.upload(data, "?preview=true").json()["players"][0] == {"name": "Zoë", "team": "7b"}
    assert names(room.seen()) == []
    room.upload(data)
    room.upload(data + b"Ida;7a\r\n")
    members = [(one["name"], one["team"], one["status"]) for one in room.seen()["members"]]
    assert members == [
        (*one, "away")
        for one in zip(["Zoë", "Sam", "Sam (2)", "Ida"], ["7b", "7a", "7b", "7a"], strict=True)
    ]


def test_a_list_may_be_larger_than_other_bodies_but_not_without_limit(http):
    room = Room.open(http)
    rows = "".join(f"Pupil {n},{'x' * 80}\n" for n in range(256))
    assert room.upload(f"name,notes\n{rows}").status_code == 200
    assert "A room holds 256" in room.ask("join", Person(http), name="One more").json()["error"]
    refused = room.upload(b"a" * (ROSTER_BYTES + 1))
    assert (refused.status_code, refused.json()["error"][:12]) == (413, "A class list")


@on_both
def test_a_new_phone_takes_over_seat_and_points_once_the_host_allows_it(http):
    room = Room.open(http, "Ana", "Ben")
    old, ben = room.people
    room.do("tournament", game="sorting", options={"columns": 3})
    table = {"id": room.pairings()[0]["table"]}
    seated = sorted(room.people, key=lambda person: room.sit(person)["seat"])
    while not play_out(table, seated, most=1)["finished"]:
        pass
    new = room.join(member=old.member)
    assert room.seen(new)["you"]["status"] == "claiming"
    assert room.seen(new)["you"]["claim"] == room.seen()["members"][0]["claim"]
    assert room.seen(ben)["members"][0]["claim"] is None
    assert room.ask("join", Person(http), member=old.member).status_code == 409
    assert new.get(table)["seat"] is None
    room.deed("allow", old)
    assert (old.get(table)["seat"], room.seen(old)["you"]) == (None, None)
    play_out(table, [new if person is old else person for person in seated])
    assert [points_of(person) for person in (old, new, ben)] == [0, 2, 2]


def test_a_name_picked_by_mistake_can_be_freed(http):
    room = Room.open(http)
    room.upload(b"Ana\nBen\n")
    ana, ben = (member["id"] for member in room.seen()["members"])
    room.deed("release", mistaken := room.join(member=ana))
    assert room.do("join", mistaken, member=ben)["you"]["name"] == "Ben"
    assert room.seen(room.join(member=ana))["you"]["status"] == "in"


def test_a_nickname_shows_to_nobody_until_it_is_approved(http):
    room = Room.open(http, "Ana", "Ben")
    room.do("", method="PATCH", approve=True)
    rude = room.join(name="Rude")
    room.do("tournament", game="sorting", format="round-robin")
    outside = [room.fetch(by=room.people[0]), http.get(room.path), room.fetch("?screen=true")]
    assert not any("Rude" in reply.text for reply in outside)
    assert room.ask("attempts", rude).status_code == 403
    room.do(f"members/{rude.member}", method="PATCH", name="Cem")
    assert "Rude" not in str(everything_stored(http))
    assert list(room.deed("admit", rude)["event"]["standings"])[-1]["name"] == "Cem"


def test_the_removed_may_ask_again_and_the_banned_may_not_until_restored(http):
    room = Room.open(http, "Ana", "Ben", "Cem")
    ana, ben, cem = room.people
    room.deed("remove", ana, cem)
    room.deed("ban", ben, reason="Abuse")
    assert names(http.get(room.path).json()) == []
    assert room.do("join", cem, name="Cem again")["you"]["status"] == "waiting"
    assert room.ask("join", ben, name="Not Ben").status_code == 403
    assert room.seen(room.join(name="Ben on a new browser"))["you"]["status"] == "waiting"
    seen = room.deed("restore", ana, ben)
    assert [room.seen(person)["you"]["status"] for person in (ana, ben)] == ["in", "in"]
    assert [(one["deed"], one["names"], one["detail"]) for one in seen["log"]] == [
        ("restore", ["Ana", "Ben"], ""),
        ("ban", ["Ben"], "Abuse"),
        ("remove", ["Ana", "Cem"], ""),
    ]


def test_a_warning_reaches_only_its_member(http):
    room = Room.open(http, "Ana", "Ben")
    room.deed("warn", room.people[0], reason="No peeping")
    assert room.seen(room.people[0])["you"]["warnings"] == ["No peeping"]
    assert "peeping" not in room.fetch(by=room.people[1]).text


def test_a_closed_room_shows_no_names_to_outsiders(http):
    room = Room.open(http, "Ana")
    room.do("", method="PATCH", open=False)
    assert "Ana" not in http.get(room.path).text
    assert http.get(f"{room.path}/invitation").json()["code"] is None
    assert room.ask("join", Person(http), name="Ben").status_code == 403
    assert names(room.fetch("?screen=true").json()) == names(room.seen(room.people[0])) == ["Ana"]


@pytest.mark.parametrize(("kind", "status"), [("class", 403), ("club", 200)])
def test_free_chat_in_a_class_waits_for_the_host_and_uses_the_rooms_names(http, kind, status):
    room = Room.open(http, "Ana", "Ben", kind=kind)
    ana, ben = room.people
    room.do("tournament", game="mastermind")
    table = room.sit(ana)
    assert ana.ask(table, "chat", text="psst").status_code == status
    room.do("", method="PATCH", chat="free")
    ana.do(table, "chat", text="Hello")
    room.do(f"members/{ana.member}", method="PATCH", name="Anna")
    seen = room.sit(ben)
    assert seen["chat"]["messages"][-1]["name"] == "Anna"
    assert {seat["name"] for seat in seen["seats"]} == {"Anna", "Ben"}
    room.deed("remove", ana)
    assert ben.get(table)["chat"]["messages"] == []


def test_only_the_host_can_do_host_things(http):
    room = Room.open(http, "Ana", "Ben")
    ana, match = room.people[0], {"round": 1, "table": 1}
    room.do("tournament", game="sorting")
    before = room.seen()
    requests = {
        ("PATCH", ""): {"chat": "free"},
        ("DELETE", ""): {},
        ("POST", "host-link"): {"key": room.key},
        ("POST", "hosts"): {"key": "a guess"},
        ("POST", "roster"): {},
        ("POST", "pupil-codes"): {},
        ("POST", "deeds"): {"deed": "ban", "members": [room.people[1].member]},
        ("PATCH", "members/{member}"): {"name": "Boss"},
        ("POST", "teams"): {"count": 2},
        ("POST", "tournament"): {"game": "perry"},
        ("POST", "rounds"): {"number": 1},
        ("POST", "results"): {**match, "scores": [9, 0]},
        ("POST", "replays"): match,
        ("POST", "challenge"): {"game": "perry"},
        ("POST", "end"): {},
        ("POST", "prizes"): {"name": "Cake", "price": 1},
        ("DELETE", "prizes/{prize}"): {},
        ("PATCH", "orders/{number}"): {"state": "handed"},
        ("GET", "results.{kind}"): {},
        ("POST", "report"): {},
        ("GET", "gradebook.{kind}"): {},
        ("POST", "assignments"): {"title": "Homework", "game": "perry"},
        ("PATCH", "assignments/{assignment}"): {"closed": True},
        ("DELETE", "assignments/{assignment}"): {},
        ("POST", "assignments/{assignment}/copies"): {"room": room.id},
    }
    for (method, action), body in requests.items():
        address = action.format(member=ana.member, prize="1", number=1, kind="csv", assignment=1)
        assert room.ask(address, ana, method, **body).status_code == 403, action
    assert room.seen() == before
    for_all = {"", "invitation", "join", "leave", "attempts", "team-chat", "proposals", "orders"}
    for_all.add("events/{number}")
    for_all |= {"sign-out", "points", "assignments/{assignment}/work"}
    routes = [path for path in http.get("/openapi.json").json()["paths"] if "{room}" in path]
    actions = {path.partition("{room}")[2].lstrip("/") for path in routes}
    assert actions == for_all | {action for _, action in requests}
    table = room.sit(ana)
    for action, body in {"remove": {"seat": 0}, "chat-mode": {"mode": "free"}, "start": {}}.items():
        assert ana.ask(table, action, **body).status_code == 403
    assert [ana.ask(table, action).status_code for action in ("resign", "rematch")] == [422, 422]


def test_the_hosts_key_is_not_stored_and_a_new_one_shuts_the_old_out(http):
    room, helper = Room.open(http), Person(http)
    assert room.do("hosts", helper, key=room.key)["hosting"]
    assert room.key not in str(everything_stored(http))
    link = http.post(f"{room.path}/host-link", headers=room.host.headers).json()["link"]
    assert not room.seen(helper)["hosting"]
    assert room.ask("hosts", helper, key=room.key).status_code == 403
    assert room.do("hosts", helper, key=link.partition("#")[2])["hosting"]


@on_both
def test_deleting_a_room_leaves_only_its_visitors_and_their_points(http):
    room = Room.open(http, "Ana", "Ben", kind="club")
    ana, _ = room.people
    room.do("teams", count=2)
    room.do("challenge", puzzle="code")
    ana.post(f"/api/learn{room.seen()['event']['link']}", move="1111")
    room.do("end")
    room.do("tournament", game="sorting", options={"columns": 3})
    ana.do(table := room.sit(ana), "chat", text="Hello")
    room.play_round(room.people)
    room.do("report")
    prize = room.do("prizes", name="Cake", price=2)["prizes"][0]["id"]
    room.do("orders", ana, prize=prize, had=0)
    with http.websocket_connect(f"{room.path}/live") as socket:
        assert socket.receive_json()["id"] == room.id
        room.do("", method="DELETE")
        assert "no such room" in socket.receive_json()["error"]
    left = {name: len(rows) for name, rows in everything_stored(http).items() if rows}
    assert left == {"alembic_version": 1, "site": 1, "players": 3, "tokens": 3, "purses": 2}
    assert (points_of(ana), ana.get(table).get("id"), room.fetch().status_code) == (2, None, 404)


@on_both
def test_own_data_covers_rooms(http):
    room = Room.open(http, "Ana", "Ben")
    ana, ben = room.people
    room.do("tournament", game="sorting", options={"columns": 3})
    room.play_round(room.people)
    room.deed("warn", ana, reason="Ana talks")
    export = http.get("/api/me/export", headers=ana.headers).json()
    assert (export["rooms"][0]["you"]["warnings"], len(export["tables"])) == (["Ana talks"], 1)
    assert http.delete("/api/me", headers=ana.headers).status_code == 200
    assert "Ana" not in str(everything_stored(http))
    assert set(room.standings()) == {"Former player", "Ben"}
    assert ben.get(export["tables"][0])["status"] == "over"
    http.delete("/api/me", headers=room.host.headers)
    assert room.fetch(by=ben).status_code == 404
