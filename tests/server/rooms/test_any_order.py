"""Whatever a host and a class do, in whatever order, the room stays sound."""

from functools import partial
from random import Random

import pytest

from fewest import games
from fewest.rooms.moderation import DEEDS
from tests.support.client import Person
from tests.support.rooms import Room, points_of

FORMATS = ["swiss", "round-robin", "knockout"]
BOARDS = [("sorting", {"columns": 3}), ("casino", {"players": 3, "deck": "beginner", "window": 0})]


def any_request(random, room, seen):
    person, member = random.choice(room.people), random.choice(seen["members"])["id"]
    rounds = (seen["event"] or {}).get("rounds") or [[{"sides": []}]]
    number = random.choice([len(rounds)] * 4 + [1])
    place = random.randrange(len(rounds[number - 1]))
    seats, match = len(rounds[number - 1][place]["sides"]), {"round": number, "table": place + 1}
    game, options = random.choice(BOARDS)
    plan = {"game": game, "options": options, "format": random.choice(FORMATS)}
    weighted = [
        (3, "tournament", None, {**plan, "teams": random.random() < 0.3}),
        (1, "challenge", None, {"lesson": "stable"}),
        (6, "rounds", None, {"number": len(rounds) + 1, "extra": random.random() < 0.3}),
        (14, "results", None, {**match, "scores": random.choices(range(3), k=seats)}),
        (3, "results", None, {**match, "absent": [random.randrange(2)]}),
        (2, "replays", None, match),
        (1, "end", None, {}),
        (1, "teams", None, {"count": random.randrange(4)}),
        (6, "deeds", None, {"deed": random.choice(list(DEEDS)), "members": [member]}),
        (4, "deeds", None, {"deed": "restore", "members": [member]}),
        (3, "join", person, random.choice([{"name": "Sam"}, {"member": member}])),
        (1, "leave", person, {}),
        (1, "team-chat", person, {"text": "Wait!"}),
    ]
    return random.choices(weighted, [one[0] for one in weighted])[0][1:]


def play_a_little(random, room):
    person = random.choice(room.people)
    if table := (room.seen(person)["you"] or {}).get("table"):
        table = person.join({"id": table})
        if table.get("seat") in table.get("to_move", ()):
            reply = person.send(table, games.bot(table["game"], "easy")(table["view"], random))
            assert reply.status_code < 500, reply.text


@pytest.mark.parametrize("seed", range(2))
def test_no_order_of_requests_breaks_a_room(http, monkeypatch, seed):
    for module in (
        "server.rooms.event_routes",
        "server.rooms.routes",
        "service.rooms.room_service",
        "service.tables.bot_runner",
    ):
        monkeypatch.setattr(f"fewest.{module}.SystemRandom", partial(Random, seed))
    random, room = Random(seed), Room.open(http, *"ABCDEFG")
    room.people += [Person(http), Person(http)]
    seen = room.seen()
    for _ in range(200):
        action, person, body = any_request(random, room, seen)
        reply = room.ask(action, person, **body)
        assert reply.status_code < 500, reply.text
        play_a_little(random, room)
        seen = room.seen()
        names = [member["name"].lower() for member in seen["members"]]
        assert len(names) == len(set(names))
        if (event := seen["event"]) and event["kind"] == "tournament":
            sides = [side for one in event["rounds"][-1] for side in one["sides"]]
            assert len(sides) == len({side["id"] for side in sides})
            scored = (s for played in event["rounds"] for one in played for s in one["sides"])
            total = sum(side["points"] or 0 for side in scored)
            assert total == pytest.approx(sum(row["points"] for row in event["standings"]))
            unplayed = [one for one in event["rounds"][-1] if one["status"] == "unplayed"]
            assert event["ended"] or not unplayed
    for number in range(1, len(seen["events"]) + 1):
        assert room.fetch(f"results.json?event={number}").status_code == 200
    assert min(map(points_of, room.people)) >= 0
    room.do("", method="DELETE")
