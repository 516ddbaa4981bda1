"""Plays without pause while the server is made to fail, and checks every move afterwards."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from random import Random
from typing import Any

import httpx

PLAYERS = 4
ROWS = 30
PATIENCE_SECONDS = 120


@dataclass
class Tally:
    acknowledged: int = 0
    repeated: int = 0
    """Moves that got no acknowledgement, and were sent again."""
    stored_unacknowledged: int = 0
    """Those of them that had been stored after all: the ones that could have been doubled."""
    lost: int = 0
    doubled: int = 0


class _Player:
    def __init__(self, url: str, stop: threading.Event) -> None:
        self.http, self.stop = httpx.Client(base_url=url, timeout=PATIENCE_SECONDS), stop
        self.tally = Tally()
        self.guesses: dict[str, list[str]] = {}
        token = self.insist("POST", "/api/players", {"name": "Ana"})["token"]
        self.http.headers["Authorization"] = f"Bearer {token}"

    def attempt(self, method: str, path: str, body: object = None) -> Any:
        """None if the server could not say. A lost move would show here, as a 409."""
        try:
            reply = self.http.request(method, path, json=body)
        except httpx.TransportError:
            return None
        assert reply.status_code in (200, 429, 503), reply.text
        return reply.json() if reply.status_code == 200 else None

    def insist(self, method: str, path: str, body: object = None) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (reply := self.attempt(method, path, body)) is None:
            assert time.monotonic() < deadline, "The server did not come back."
            time.sleep(0.1)
        return reply

    def move(self, path: str, move: str, version: int) -> None:
        body = {"move": move, "version": version}
        if self.attempt("POST", f"{path}/moves", body) is None:
            self.tally.repeated += 1
            self.tally.stored_unacknowledged += self.insist("GET", path)["version"] > version
            self.insist("POST", f"{path}/moves", body)
        self.tally.acknowledged += 1

    def play(self) -> None:
        terms = {"game": "mastermind", "seats": ["me", "me"], "options": {"rows": ROWS}}
        random = Random()
        while not self.stop.is_set():
            path = f"/api/tables/{self.insist('POST', '/api/tables', terms)['id']}"
            self.move(path, "6666", 0)
            made = self.guesses[path] = []
            while len(made) < ROWS and not self.stop.is_set():
                guess = "".join(random.choices("12345", k=4))
                self.move(path, guess, 1 + len(made))
                made.append(guess)

    def audit(self) -> Tally:
        for path, made in self.guesses.items():
            stored = [turn["move"] for turn in self.insist("GET", path)["view"]["history"]]
            self.tally.lost += sum(stored[n : n + 1] != [guess] for n, guess in enumerate(made))
            self.tally.doubled += max(0, len(stored) - len(made))
        self.http.close()
        return self.tally


def play_through(url: str, fault: Callable[[], None], rounds: int) -> Tally:
    """`fault` breaks something and mends it. The last one comes just before the audit."""
    stop, random = threading.Event(), Random()
    players = [_Player(url, stop) for _ in range(PLAYERS)]
    with ThreadPoolExecutor(PLAYERS) as pool:
        playing = [pool.submit(player.play) for player in players]
        try:
            for _ in range(rounds):
                _until_all_have_moved(players, playing)
                time.sleep(random.uniform(0, 0.1))
                fault()
        finally:
            stop.set()
        for one in playing:
            one.result()
    fault()
    tallies = [vars(player.audit()).values() for player in players]
    return Tally(*map(sum, zip(*tallies, strict=True)))


def _until_all_have_moved(players: list[_Player], playing: list[Future[None]]) -> None:
    for player, running in zip(players, playing, strict=True):
        before = player.tally.acknowledged
        while player.tally.acknowledged < before + 2:
            if running.done():
                running.result()
            time.sleep(0.01)
