"""Our pages are sent what has changed in a room, and end with exactly the whole view."""

import asyncio
import json
from functools import partial
from random import Random

import pytest

from fewest.play.players import Player
from fewest.play.requests import NotYours
from fewest.rooms import joining
from fewest.service.rooms.patches import diff
from tests.server.rooms.test_any_order import any_request, play_a_little
from tests.support.client import Person
from tests.support.postgres import on_both
from tests.support.rooms import CLASS, Room


def patched(old, patch):
    if not isinstance(patch, dict):
        return patch[0] if isinstance(patch, list) else patch
    if isinstance(old, dict):
        return old | {key: patched(old[key], one) for key, one in patch.items()}
    items = []
    for first, *rest in patch["pieces"]:
        run = old[first : first + rest[0]] if rest else [first]
        items += [patched(item, rest[1]) for item in run] if rest[1:] else run
    return items


class Page:
    def __init__(self, room, person, **view):
        self.get = partial(room.http.get, headers=person.headers if person else {})
        self.path, self.view, self.tag, self.parts = room.path, view, "", []

    def receive(self, text):
        changes, old = json.loads(text), dict(enumerate(self.parts))
        assert changes["since"] == self.tag
        self.parts = [patched(old.get(n), patch) for n, patch in enumerate(changes["parts"])]
        self.tag = changes["tag"]
        return text

    def poll(self):
        reply = self.get(f"{self.path}/changes", params={**self.view, "since": self.tag})
        return self.receive(reply.text)

    @property
    def room(self):
        return {name: value for part in self.parts for name, value in part.items()}

    def whole(self):
        return self.get(self.path, params=self.view).json()


def test_whatever_happens_each_page_has_its_viewers_whole_view(http, monkeypatch):
    for module in ("server.rooms.event_routes", "server.rooms.routes"):
        monkeypatch.setattr(f"fewest.{module}.SystemRandom", partial(Random, 1))
    random, room = Random(1), Room.open(http, *CLASS[:18])
    ana, ben = room.people[:2]
    pages = [Page(room, one) for one in (room.host, ana, ben, None)]
    pages.append(Page(room, room.host, screen="true"))
    seen, patches = room.seen(), 0
    for _ in range(50):
        action, person, body = any_request(random, room, seen)
        room.ask(action, person, **body)
        play_a_little(random, room)
        if random.random() < 0.1:
            room.do("", method="PATCH", open=random.random() < 0.6)
        page, seen = random.choice(pages), room.seen()
        patches += '"pieces"' in page.poll()
        assert page.room == page.whole()
    assert patches > 10


def test_a_socket_that_asks_for_changes_gets_little_and_a_plain_one_gets_the_room(http):
    room = Room.open(http, *CLASS[:20])
    ana, ben = room.people[:2]
    room.do("challenge", game="sorting")
    page = Page(room, ana)
    whole = page.poll()
    connect = partial(http.websocket_connect, headers=ana.headers)
    with (
        connect(f"{room.path}/live?since={page.tag}") as socket,
        connect(f"{room.path}/live") as plain,
    ):
        assert json.loads(page.receive(socket.receive_text()))["parts"] == [{}, {}]
        assert plain.receive_json() == page.room
        table = room.do("attempts", ben)["you"]["table"]
        text = page.receive(socket.receive_text())
        assert len(text) < len(whole) / 5 and table not in text
        assert plain.receive_json() == page.room == page.whole()


def test_only_a_view_with_a_part_that_all_guests_share_is_compressed(http):
    room = Room.open(http, *CLASS[:20])
    assert room.fetch("changes", room.people[0]).headers["content-encoding"] == "gzip"
    assert "content-encoding" not in room.fetch("changes").headers


@pytest.mark.parametrize("since", ["", "-", "nonsense", 'a-b-c-"', "é" * 500])
def test_an_unknown_tag_gets_the_whole_view(http, since):
    page = Page(Room.open(http, "Ana"), None)
    page.tag = since
    page.poll()
    assert page.room == page.whole()


def test_another_viewers_tag_reveals_nothing(http):
    room, stranger = Room.open(http, *CLASS[:20]), Person(http)
    ana, ben = room.people[:2]
    room.deed("warn", ana, reason="Private words " * 10)
    with http.websocket_connect(f"{room.path}/live?since=", headers=ana.headers) as socket:
        tags = [socket.receive_json()["tag"]]
        (hosts := Page(room, room.host)).poll()
        for is_open in (True, False):
            room.do("", method="PATCH", open=is_open)
            for person in (ben, stranger, None):
                for tag in (*tags, hosts.tag):
                    page = Page(room, person)
                    reply = page.get(f"{room.path}/changes?since={tag}")
                    # A patch, rather than the whole part, would confirm a guess at what it held.
                    assert isinstance(reply.json()["parts"][-1], list)
                    assert "Private" not in reply.text
                    assert is_open or person is ben or "Berg" not in reply.text


def test_the_brief_view_has_ones_own_place_and_team_and_no_other_names(http):
    room = Room.open(http, *CLASS[:4])
    room.do("teams", count=2)
    room.do("tournament", game="sorting", teams=True)
    whole = room.seen(ana := room.people[0])
    (page := Page(room, ana, brief="true")).poll()
    assert page.room["you"] == whole["you"]
    assert page.room["members"] == [
        m for m in whole["members"] if m["team"] == whole["you"]["team"]
    ]
    assert page.room["event"] == whole["event"] | {"rounds": [], "standings": [], "teams": []}
    assert room.do("join?brief=true", ana) == page.room
    room.do("", method="PATCH", open=False)
    (outsider := Page(room, None, brief="true")).poll()
    assert outsider.room == outsider.whole() and outsider.room["event"] is None


def test_a_new_leader_moves_everyone_down_in_one_run():
    old = [{"id": str(number), "place": 1} for number in range(200)]
    new = [{"id": "x", "place": 1}, *(mark | {"place": 2} for mark in old)]
    assert diff(old, new)["pieces"][1:] == [[0, 200, {"place": 2}]]


@on_both
def test_a_refused_request_spoils_none_that_is_stored_with_it(http):
    room, manager = Room.open(http), http.app.state.services.room_manager
    people = [Player(Person(http).id, "") for _ in range(11)]
    steps = [partial(joining.join, player=one, name="Sam", member_id=None) for one in people]
    steps.insert(2, lambda r: r.check_host(people[0]))

    async def at_once():
        changes = (manager.change(room.id, step) for step in steps)
        return await asyncio.gather(*changes, manager.get(room.id), return_exceptions=True)

    outcomes = http.portal.call(at_once)
    assert isinstance(outcomes.pop(2), NotYours)
    assert all(after.member_of(one) for one, after in zip(people, outcomes, strict=False))
    names = [member["name"] for member in room.seen()["members"]]
    assert names == ["Sam", *(f"Sam ({number})" for number in range(2, 12))]
