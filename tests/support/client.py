"""A player who uses the HTTP API."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy
from threading import Barrier


def at_once(*requests):
    start = Barrier(len(requests))
    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda request: (start.wait(), request())[1], requests))


class Person:
    def __init__(self, http, name="Ana"):
        self.http = http
        identity = http.post("/api/players", json={"name": name}).json()
        self.id, self.token = identity["id"], identity["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def post(self, path, **body):
        return self.http.post(path, json=body, headers=self.headers)

    def open(self, game, *seats, games=1, **options):
        reply = self.post("/api/tables", game=game, seats=seats, games=games, options=options)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def join(self, table):
        return self.post(f"/api/tables/{table['id']}/join").json()

    def ask(self, table, action, **body):
        return self.post(f"/api/tables/{table['id']}/{action}", **body)

    def do(self, table, action, **body):
        reply = self.ask(table, action, **body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def at(self, http):
        """The same player, through another client."""
        twin = copy(self)
        twin.http = http
        return twin

    def get(self, table):
        return self.http.get(f"/api/tables/{table['id']}", headers=self.headers).json()

    def send(self, table, move, **more):
        """The reply to a move made on seeing this version of the table."""
        path = f"/api/tables/{table['id']}/moves"
        return self.post(path, move=move, version=table["version"], **more)

    def play(self, table, *moves):
        for move in moves:
            reply = self.send(table, move)
            assert reply.status_code == 200, reply.text
            table = reply.json()
        return table
