"""Pupil codes: who they let in, on which devices, and what they leave behind."""

import json
import logging
import re

from fewest.core.limits import MEMBER_DEVICES
from fewest.rooms import pupil_codes
from fewest.rooms.room import Room as StoredRoom
from fewest.server.http import limits
from tests.server.rooms.test_people import everything_stored
from tests.server.rooms.test_phones import pass_step
from tests.support.client import Person
from tests.support.postgres import on_both
from tests.support.rooms import Room, code_puzzle, points_of
from tests.support.site import client_for

JSON = {"content-type": "application/json"}


def with_cards(http, names="Ana\nBen"):
    """A room with this class list, and each name's code."""
    room = Room.open(http)
    room.upload(names.encode())
    return room, {one["name"]: one["code"] for one in room.do("pupil-codes")["codes"]}


def name_on(room, device):
    return (room.seen(device)["you"] or {}).get("name")


def table_of(room, device):
    return device.get({"id": room.do("attempts", device)["you"]["table"]})


def solve(room, first, second):
    """Plays the challenge in two moves, one on each device."""
    first.play(table := table_of(room, first), "1111")
    return second.play(second.get(table), "1234")


def test_the_hash_of_a_printed_card_never_changes():
    # From `openssl kdf … SCRYPT`.
    room = StoredRoom("0123456789abcdef", "", (), "")
    assert pupil_codes.hash_of(room, "BCDFGH234") == "0167de4cbbf8cfc943ecf5b2bf1d03a3"


def test_a_code_is_shown_once_and_only_to_the_host(http, caplog):
    caplog.set_level(logging.DEBUG)
    room, codes = with_cards(http)
    ana = room.join(code=codes["Ana"])
    assert re.fullmatch(r"([2-9B-DF-HJKMNP-TV-XZ]{3}-?){5}", codes["Ana"])
    assert codes["Ana"].replace("-", "").startswith(room.seen()["code"])
    assert room.ask("pupil-codes", ana).status_code == 403
    assert room.do("pupil-codes") == room.do("pupil-codes", members=[]) == {"codes": []}
    assert room.ask("pupil-codes", members=["nobody"]).status_code == 404
    room.upload(b"Cem")
    (card,) = room.do("pupil-codes", links=True)["codes"]
    assert card["link"]["link"].endswith(f"/rooms/{room.id}#code={card['code']}")
    export = http.get("/api/me/export", headers=ana.headers).text
    kept = f"{everything_stored(http)} {room.fetch().text} {export} {caplog.text}"
    assert "Ana" in kept
    for code in (*codes.values(), card["code"]):
        assert code.replace("-", "")[6:] not in kept.replace("-", "")


def test_a_code_gives_one_name_and_nothing_else_gives_it_unasked(http):
    room, codes = with_cards(http)
    other, others = with_cards(http)
    ids = {one["name"]: one["id"] for one in room.seen()["members"]}
    asker = room.join(member=ids["Ana"])
    assert room.seen(asker)["you"]["status"] == "claiming"
    assert name_on(room, room.join(name="ana")) == "ana (2)"

    room.do("", method="PATCH", open=False, approve=True)
    typed = codes["Ana"].lower().replace("-", " ")
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in codes["Ana"])
    devices = [room.join(code=code) for code in (typed, wide, codes["Ana"][8:])]
    room.deed("allow", asker)
    for seen in map(room.seen, (*devices, asker)):
        assert (seen["you"]["name"], seen["you"]["status"], seen["hosting"]) == ("Ana", "in", False)
    assert name_on(other, asker) is None

    stranger = Person(http)
    for body, status in [
        ({"code": others["Ana"]}, 403),
        ({"code": others["Ana"][8:]}, 403),
        ({"code": ""}, 400),
        ({"code": "\ud800" * 9}, 400),
        ({"code": codes["Ana"] * 100}, 400),
        ({"code": codes["Ana"], "name": "Eve"}, 400),
    ]:
        sent = {"content": json.dumps(body), "headers": stranger.headers | JSON}
        assert http.post(f"{room.path}/join", **sent).status_code == status, body

    for deed in ("remove", "ban"):
        room.deed(deed, asker)
        assert room.ask("join", stranger, code=codes["Ana"]).status_code == 403
    assert room.ask("join", asker, code=codes["Ben"]).status_code == 403
    room.do("sign-out", asker)
    assert room.do("join", asker, code=codes["Ben"])["you"]["name"] == "Ben"
    room.deed("restore", devices[0])
    assert room.do("join", stranger, code=codes["Ana"])["you"]["name"] == "Ana"


def test_the_oldest_device_drops_out_and_a_new_code_signs_out_the_rest(http):
    room, codes = with_cards(http)
    devices = [room.join(code=codes["Ana"]) for _ in range(MEMBER_DEVICES + 1)]
    assert [name_on(room, one) for one in devices] == [None, *["Ana"] * MEMBER_DEVICES]
    *_, phone, laptop = devices
    room.do("challenge", game="mastermind", secret="1234")
    table = table_of(room, phone)
    with (
        http.websocket_connect(f"/api/tables/{table['id']}/live", headers=laptop.headers) as game,
        http.websocket_connect(f"{room.path}/live", headers=laptop.headers) as feed,
    ):
        assert (game.receive_json()["seat"], feed.receive_json()["you"]["name"]) == (1, "Ana")
        table = phone.play(table, "1111")
        while (seen := game.receive_json())["version"] < table["version"]:
            pass
        assert seen["seat"] == 1
        (card,) = room.do("pupil-codes", members=[phone.member])["codes"]
        while game.receive_json()["seat"] is not None:
            pass
        while feed.receive_json()["you"] is not None:
            pass
    assert laptop.send(table, "1234").status_code == 403
    assert room.ask("join", phone, code=codes["Ana"]).status_code == 403
    assert room.join(code=card["code"]).play(table, "1234")["status"] == "over"


@on_both
def test_points_are_earned_once_and_are_kept_with_the_name(http):
    room = Room.open(http, "Ana")
    (phone,) = room.people

    def balance(device):
        return room.fetch("points", device).json()["balance"]

    def earn(*devices):
        room.do("challenge", game="mastermind", secret="1234")
        solve(room, *devices)
        room.do("end")

    earn(phone, phone)
    earn(phone, phone)
    prize = room.do("prizes", name="Sticker", price=1)["prizes"][0]["id"]
    room.do("orders", phone, prize=prize, had=0)
    laptop = room.join(code=room.do("pupil-codes")["codes"][0]["code"])
    earn(phone, laptop)
    assert [balance(phone), balance(laptop), points_of(phone), points_of(laptop)] == [2, 2, 0, 0]
    for had in (1, 2):
        for device in (phone, laptop):  # The second is the same order again.
            room.do("orders", device, prize=prize, had=had)
    assert room.ask("orders", laptop, prize=prize, had=3).status_code != 200
    assert http.delete("/api/me", headers=phone.headers).status_code == 200
    room.do("orders/1", method="PATCH", state="cancelled")
    assert (name_on(room, laptop), balance(laptop)) == ("Ana", 1)
    assert room.do("points", laptop) == room.do("points", laptop) == {"balance": 0}
    assert points_of(laptop) == 1


def test_a_shared_computer_passes_nothing_on_to_the_next_pupil(http):
    room, codes = with_cards(http)
    club, club_codes = with_cards(http)
    shared, phone = (room.join(code=codes["Ana"]) for _ in range(2))
    club.do("join", shared, code=club_codes["Ana"])
    room.do("challenge", game="mastermind", secret="1234")
    room.do("", method="PATCH", chat="free")
    shared.do(table_of(room, shared), "chat", text="Hello")
    table = solve(room, shared, phone)
    room.do("end")
    while shared.post("/api/learn/gradings").json()["waiting"]:
        pass

    def marks():
        return {one["name"]: one["count"] for one in room.seen()["event"]["marks"]}

    def traces():
        export = http.get("/api/me/export", headers=shared.headers).text
        pages = "".join(http.get(path, headers=shared.headers).text for path in ("/", "/me"))
        return [trace in export + pages for trace in (table["id"], room.id, club.id)]

    path, answer, wrong = code_puzzle(room)
    shared.post(path, move=wrong)
    assert phone.post(path, move=answer).json()["tries"] == 2
    assert all(traces())
    assert room.do("sign-out", shared)["you"] is None
    assert not any(traces())
    assert room.seen(phone)["you"]["status"] == "in"
    assert club.seen()["members"][0]["status"] == "away"
    room.do("join", shared, code=codes["Ben"])
    assert http.get(path, headers=shared.headers).json()["tries"] == 0
    assert marks() == {"Ana": 2}

    room.do("end")
    room.do("challenge", lesson="stable")
    pass_step(shared, 1)
    page = "/learn/stable"
    assert 'data-passed="[1]"' in http.get(page, headers=shared.headers).text.replace("'", '"')
    room.do("join", shared, code=codes["Ana"])
    assert 'data-passed="[]"' in http.get(page, headers=shared.headers).text.replace("'", '"')
    assert marks() == {"Ben": 1}
    members = [(one["name"], one["has_device"]) for one in room.seen()["members"]]
    assert members == [("Ana", True), ("Ben", False)]


def test_wrong_codes_stop_a_browser_long_before_they_stop_its_class(database, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_PUPIL_CODES", limits.Rate("Address", 15, 0.001))
    monkeypatch.setattr(limits, "OWN_WRONG_PUPIL_CODES", limits.Rate("Browser", 10, 0.001))
    with client_for(database, client=("192.0.2.1", 1)) as http:  # The address is only a label.
        room, codes = with_cards(http)

        def guesses(device):
            return [room.ask("join", device, code="A" * 15).status_code for _ in range(20)]

        assert guesses(joker := Person(http)) == [403] * 10 + [429] * 10
        assert room.ask("join", joker, code=codes["Ana"]).status_code == 429
        for _ in range(6):
            room.join(code=codes["Ben"])
        assert guesses(Person(http)) == [403] * 5 + [429] * 15
