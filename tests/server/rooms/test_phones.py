"""Who may take a name in mid-event, and what goes with a name when it changes phones."""

import pytest

from fewest.games.course import course
from tests.server.rooms.test_people import everything_stored
from tests.support.client import Person
from tests.support.postgres import on_both
from tests.support.rooms import Room, code_puzzle, points_of


def listed(http, names):
    """A room with this class list, and each name's member id."""
    room = Room.open(http, kind="club")
    room.upload(names.encode())
    return room, {member["name"]: member["id"] for member in room.seen()["members"]}


@pytest.mark.parametrize("has_begun", [True, False])
@pytest.mark.parametrize(
    "way", ["listed name", "name marked present", "freed name", "name with no team", "nickname"]
)
def test_nobody_enters_a_teams_seat_until_the_host_lets_them(http, way, has_begun):
    room, ids = listed(http, "name,team\nAna,Owls\nAl,Owls\nBen,Bats\nBo,Bats\nCem,\n")
    people = [room.join(member=ids[name]) for name in ("Ana", "Ben")]
    if way == "name marked present":
        room.do("deeds", deed="admit", members=[ids["Al"], ids["Bo"]])
    mates = [room.join(member=ids[name]) for name in ("Al", "Bo") if way == "freed name"]
    room.do("tournament", game="mastermind", teams=True)
    table = {"id": room.pairings()[0]["table"]}
    mate = ids["Al" if room.pairings()[0]["sides"][0]["name"] == "Owls" else "Bo"]
    room.deed("release", *(one for one in mates if one.member == mate))

    def hide():
        hider = min(people, key=lambda person: room.sit(person)["seat"])
        hider.play(hider.get(table), "4456")

    if has_begun:
        hide()
    others = {"nickname": {"name": "Spy"}, "name with no team": {"member": ids["Cem"]}}
    spy = room.join(**others.get(way, {"member": mate}))
    if not has_begun:
        hide()
    assert room.seen(spy)["you"]["status"] == ("waiting" if way == "nickname" else "claiming")
    spy.join(table)
    assert (spy.get(table)["seat"], spy.get(table)["view"]["secret"]) == (None, None)
    room.deed("admit" if way == "nickname" else "allow", spy)
    assert spy.get(table)["seat"] is not None


def test_a_member_who_was_away_comes_back_unasked_only_to_their_own_team(http):
    room = Room.open(http, "Ana", "Ben", "Cem", "Dee", "Spy")
    ana, *_, spy = room.people
    room.do("leave", spy)
    room.do("teams", count=2)
    room.do("tournament", game="mastermind", teams=True)
    room.do("leave", ana)
    assert [room.do("join", one)["you"]["status"] for one in (ana, spy)] == ["in", "waiting"]
    room.do("end")
    assert room.seen(room.join(name="Late"))["you"]["status"] == "in"


def test_a_freed_hand_is_not_taken_unasked_while_its_match_goes_on(http):
    room, ids = listed(http, "Ana\nBen\nCem\nDee\n")
    people = [room.join(member=ids[name]) for name in ("Ana", "Ben", "Cem")]
    room.do("tournament", game="casino", options={"players": 3})
    for person in people:
        room.sit(person)
    room.deed("release", people[0])
    assert room.seen(room.join(member=ids["Ana"]))["you"]["status"] == "claiming"
    assert room.seen(room.join(member=ids["Dee"]))["you"]["status"] == "in"


def test_a_freed_name_is_not_paired_and_its_phone_is_told(http):
    room = Room.open(http, "Ana", "Ben", "Cem")
    ana = room.people[0]
    assert room.deed("release", ana)["members"][0]["status"] == "away"
    room.do("tournament", game="sorting")
    assert set(room.standings()) == {"Ben", "Cem"}
    lost = room.seen(ana)["lost"]
    assert (lost["name"], lost["has_device"]) == ("Ana", False)
    assert room.seen(room.people[1])["lost"] is None
    assert room.do("join", ana, name="Dee")["lost"] is None


def ordered_a_cake(http):
    room = Room.open(http, "Ana", "Ben", kind="club")
    room.do("tournament", game="sorting")
    room.enter_all(len)
    cake = room.do("prizes", name="Cake", price=2)["prizes"][0]["id"]
    room.do("orders", room.people[0], prize=cake, had=0)
    return room, room.people[0]


@on_both
def test_a_refund_for_a_freed_name_goes_to_whoever_paid(http):
    room, payer = ordered_a_cake(http)
    room.deed("release", payer)
    owner = room.join(member=payer.member)
    assert room.seen(owner)["orders"] == []
    room.do("orders/1", method="PATCH", state="cancelled")
    assert (points_of(payer), points_of(owner)) == (2, 0)


def test_a_refund_follows_a_change_of_phone(http):
    room, old = ordered_a_cake(http)
    room.deed("allow", new := room.join(member=old.member))
    assert room.seen(old)["lost"]["has_device"]
    assert [order["name"] for order in room.seen(new)["orders"]] == ["Cake"]
    room.do("orders/1", method="PATCH", state="cancelled")
    assert (points_of(old), points_of(new)) == (0, 2)


def test_a_payer_who_deletes_their_data_leaves_no_trace_and_no_refund_is_promised(http):
    room, payer = ordered_a_cake(http)
    assert room.deed("release", payer)["orders"][0]["refundable"]
    assert http.delete("/api/me", headers=payer.headers).status_code == 200
    assert payer.id not in str(everything_stored(http))
    (order,) = room.do("orders/1", method="PATCH", state="cancelled")["orders"]
    assert (order["state"], order["refundable"]) == ("cancelled", False)


def change_phone(room, old, deed):
    if deed == "release":
        room.deed(deed, old)
    new = room.join(member=old.member)
    if deed == "allow":
        room.deed(deed, new)
    return new


def marks(room):
    return {m["name"]: (m["count"], m["done"], m["solved"]) for m in room.seen()["event"]["marks"]}


def pass_step(person, step):
    model = course().lessons["stable"].scene(step, 0, []).model
    reply = person.post("/api/learn/lessons/stable", step=step, deal=0, moves=[model])
    assert reply.json()["state"] == "passed"


@on_both
@pytest.mark.parametrize("deed", ["allow", "release"])
def test_a_lessons_steps_follow_the_member_to_a_new_phone(http, deed):
    room = Room.open(http, "Ana")
    room.do("challenge", lesson="stable")
    pass_step(old := room.people[0], 1)
    pass_step(change_phone(room, old, deed), 2)
    assert marks(room) == {"Ana": (2, False, False)}


@on_both
@pytest.mark.parametrize("deed", ["allow", "release"])
def test_a_puzzles_tries_follow_the_member_to_a_new_phone(http, deed):
    room = Room.open(http, "Ana", "Ben")
    path, answer, wrong = code_puzzle(room)
    for person, move in zip(room.people, (None, wrong), strict=True):
        person.post(path, move=move)
    new = [change_phone(room, old, deed) for old in room.people]
    assert [person.post(path, move=answer).status_code for person in new] == [422, 200]
    assert marks(room) == {"Ana": (0, True, False), "Ben": (2, True, True)}


def test_the_join_route_numbers_a_nickname_that_is_on_the_list(http):
    room, _ = listed(http, "Ben Fox\n")
    assert room.do("join", Person(http), name="ben fox")["you"]["name"] == "ben fox (2)"
