"""A room and the people in it, through the HTTP API."""

from random import Random

import fewest
from fewest import games
from tests.support.client import Person

FIRST = "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jun Kim Lea Max Nia Oli".split()  # noqa: SIM905
CLASS = [
    "Zoë Müller",
    "=1+1",
    *(f"{first} {last}" for last in ("Berg", "Okafor") for first in FIRST),
][:30]


class Room:
    def __init__(self, host, id):
        self.host, self.http, self.id, self.path = host, host.http, id, f"/api/rooms/{id}"

    @classmethod
    def open(cls, http, *names, kind="class"):
        """With a member for each name, in `people`."""
        host = Person(http, "Host")
        opened = host.post("/api/rooms", title="Class 7b", kind=kind).json()
        room = cls(host, opened["id"])
        room.key, room.people = opened["host_key"], [room.join(name=name) for name in names]
        return room

    def ask(self, action, by=None, method="POST", **body):
        path = f"{self.path}/{action}".rstrip("/")
        return self.http.request(method, path, json=body, headers=(by or self.host).headers)

    def do(self, action, by=None, method="POST", **body):
        reply = self.ask(action, by, method, **body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def fetch(self, action="", by=None):
        return self.http.get(f"{self.path}/{action}".rstrip("/"), headers=(by or self.host).headers)

    def seen(self, by=None):
        return self.fetch(by=by).json()

    def upload(self, data, query=""):
        return self.http.post(f"{self.path}/roster{query}", content=data, headers=self.host.headers)

    def join(self, **who):
        """Someone on a new phone, with their `member` id."""
        person = Person(self.http, "Player")
        person.member = self.do("join", person, **who)["you"]["id"]
        return person

    def deed(self, deed, *people, reason=""):
        return self.do("deeds", deed=deed, members=[p.member for p in people], reason=reason)

    def pairings(self):
        return self.seen()["event"]["rounds"][-1]

    def standings(self, field="points"):
        return {row["name"]: row[field] for row in self.seen()["event"]["standings"]}

    def sit(self, person):
        return person.join({"id": self.seen(person)["you"]["table"]})

    def play_round(self, people, level="easy"):
        """Plays every open match that is among these people alone."""
        by_member = {person.member: person for person in people}
        for pairing in self.pairings():
            sides = [by_member.get(side["id"]) for side in pairing["sides"]]
            if pairing["status"] in ("waiting", "playing") and all(sides):
                play_out({"id": pairing["table"]}, sides, level)

    def enter_all(self, score_of):
        """Enters a result for every open match, from a score for each name."""
        event = self.seen()["event"]
        for table, pairing in enumerate(event["rounds"][-1], 1):
            if pairing["status"] in ("waiting", "playing"):
                scores = [score_of(side["name"]) for side in pairing["sides"]]
                self.do("results", round=len(event["rounds"]), table=table, scores=scores)


def play_out(table, people, level="easy", most=10_000):
    """`people` are by seat, with None for the computer."""
    random = Random(1)
    for person in filter(None, people):
        table = person.join(table)
    for _ in range(most):
        if table["status"] == "over":
            break
        person = people[seat := table["to_move"][0]]
        table = table if table["seat"] == seat else person.get(table)
        table = person.play(table, games.bot(table["game"], level)(table["view"], random))
    return table


def points_of(person):
    return person.http.get("/api/me/rewards", headers=person.headers).json()["balance"]


def code_puzzle(room):
    """Sets one as the challenge, and gives its address, its answer and a try that is wrong."""
    path = "/api/learn" + room.do("challenge", puzzle="code")["event"]["link"]
    rows = room.http.get(path).json()["view"]["history"]
    answer = fewest.hint("mastermind", [f"{row['move']}={row['answer']}" for row in rows]).move
    wrong = {symbol * 4 for symbol in "123456"} | {"1234", "5656"}
    return path, answer, min(wrong - {answer, *(row["move"] for row in rows)})
