"""Two games that differ only in what is hidden look the same from outside, byte for byte."""

import re
import secrets
from contextlib import ExitStack
from random import Random

import pytest

from fewest.games.casino.cards import DECKS
from fewest.games.casino.rules import CasinoGame
from fewest.games.mastermind.rules import CodeBoard
from tests.support.client import Person
from tests.support.clock import set_clock
from tests.support.site import client_for

pytestmark = pytest.mark.slow

BLUE, RED = DECKS["standard"].blue, DECKS["standard"].red
PAGES = ["/", "/me", "/api/me/export", "/api/lobby", "/tables/{id}", "/tables/{id}/review"]
PAGES += ["/api/coach/tables/{id}/review", "/progress"]
HASHES_AND_TIMES = r"\b[0-9a-f]{64}\b|\b\d{10}\.\d+|<time.*?</time>"

# Each pair of secrets gives the same answer to the move.
CASES = {
    "mastermind": (["me", "open"], {}, "3456", "6543", "1122"),
    "bulls-and-cows": (["me", "open", "me"], {}, "0395", "0593", "0124"),
    "sorting": (["me", "open"], {"hider_answers": True}, "10432", "40123", "AB"),
    "perry": (
        ["me", "open"],
        {},
        "1n1n1n2n/2n2n3n3n/3n4n4n4n",
        "1n1n1n2e/2s2w3e3s/3w4e4s4w",
        "1n1n1n4n/4n4n2n2n/2n3n3n3n",
    ),
    # The table's cards and the second hand stay; the first hand and the stacks differ.
    "casino": (
        ["open", "me"],
        {"window": 0},
        " ".join(("deal", *BLUE, *RED)),
        " ".join(("deal", *BLUE[:5], *BLUE[:4:-1], *RED[:5], *RED[:4:-1])),
        f"place {BLUE[3]}",
    ),
}


def repeat_ids(monkeypatch):
    random = Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: random.randbytes(size).hex())
    monkeypatch.setattr(secrets, "choice", random.choice)


def masked(pushed, replies):
    texts = [f"{reply.status_code} {reply.headers.keys()} {reply.text}" for reply in replies]
    return [re.sub(HASHES_AND_TIMES, "", text) for text in pushed + texts]


def seen_from_outside(path, monkeypatch, game, secret):
    """Every reply to a seeker and a spectator. Ids are made to repeat, so they need no masking."""
    seats, options, _, _, move = CASES[game]
    repeat_ids(monkeypatch)
    monkeypatch.setattr(CasinoGame, "house_move", lambda *_: secret)
    with client_for(str(path)) as http, ExitStack() as stack:
        hider, seeker, spectator = (Person(http, name) for name in ("Ana", "Ben", "Cem"))
        table = seeker.join(hider.open(game, *seats, hints=True, **options))
        live = f"/api/tables/{table['id']}/live"
        outsiders = [seeker.headers, spectator.headers, {}]
        sockets = [stack.enter_context(http.websocket_connect(live, headers=h)) for h in outsiders]
        pushed = [socket.receive_text() for socket in sockets]
        if game != "casino":
            hider.play(table, secret)
        table = seeker.get(table)
        replies = [seeker.send(table, text) for text in ("?", move, move, secret[:2])]
        last = seeker.do(table, "chat", text="Last")
        assert (replies[1].status_code, last["status"]) == (200, "playing")
        for socket in sockets:
            while '"Last"' not in (text := socket.receive_text()):
                pushed.append(text)

        code = http.get(f"/api/tables/{table['id']}/invitation").json()["code"]
        routes = http.get("/openapi.json").json()["paths"]
        reading = [path for path in routes if "{" in path and "get" in routes[path]] + PAGES
        for path in reading:
            address = re.sub(r"{\w+}", table["id"], path.replace("{code}", code))
            for query in ("", "?seat=0", "?seat=1&game=1") if "{" in path else ("",):
                replies += [http.get(address + query, headers=who) for who in outsiders]
        for path in routes:
            if "{id}" in path and "post" in routes[path] and "resign" not in path:
                replies.append(spectator.post(path.replace("{id}", table["id"])))
        inside = f"/api/tables/{table['id']}?seat={seats.index('me')}"
        own = http.get(inside, headers=hider.headers).json()["view"]
    return own, masked(pushed, replies)


@pytest.mark.parametrize("game", CASES)
def test_a_seeker_and_a_spectator_cannot_tell_two_secrets_apart(tmp_path, monkeypatch, game):
    (own, seen), (other_own, other_seen) = (
        seen_from_outside(tmp_path / f"{number}.db", monkeypatch, game, secret)
        for number, secret in enumerate(CASES[game][2:4])
    )
    assert own != other_own
    assert seen == other_seen


def seen_before_finishing(path, monkeypatch, kind, secret):
    """Every reply about a secret that two players have found, to three who have not."""
    repeat_ids(monkeypatch)
    set_clock(monkeypatch, "2031-03-06T12:00Z")
    monkeypatch.setattr(CodeBoard, "random_secret", lambda *_: secret)
    with client_for(str(path)) as http:
        sender, finder, seeker, stranger = (Person(http, name) for name in "ABCD")
        first = sender.play(sender.open("mastermind", "easy", "me"), secret[::-1], secret)
        challenge = sender.do(first, "challenge")["id"]
        start = "/api/daily/mastermind" if kind == "daily" else f"/api/challenges/{challenge}"
        code = http.get(f"/api/tables/{(found := finder.post(start).json())['id']}/invitation")
        pushed = [http.get(f"/api/codes/{code.json()['code']}").text]
        finder.do(finder.play(found, secret[::-1], secret), "chat", text=secret)
        own = seeker.play(seeker.post(start).json(), "1122")
        outsiders = [seeker.headers, stranger.headers, {}]
        for headers in outsiders:
            with http.websocket_connect(f"/api/tables/{found['id']}/live", headers=headers) as live:
                pushed.append(live.receive_text())
        routes = http.get("/openapi.json").json()["paths"]
        at_tables = [path for path in (*routes, *PAGES) if "tables/{id}" in path]
        reading = [path for path in at_tables if "get" in routes.get(path, ["get"])]
        addresses = [path.format(id=one["id"]) for path in reading for one in (found, own)]
        addresses += ["/", "/me", "/progress", "/api/me/export", "/daily/mastermind"]
        addresses += [f"/challenges/{challenge}", f"/api/coach/challenges/{challenge}"]
        addresses.append(f"/api/challenges/{challenge}")
        addresses.append("/api/coach/daily/mastermind/2031-03-06")
        query = f"?before=9&table={found['id']}"
        replies = [http.get(one + query, headers=who) for one in addresses for who in outsiders]
        for path in at_tables:
            for method in routes.get(path, {}).keys() - {"get"}:
                address = path.format(id=found["id"])
                replies.append(http.request(method, address, headers=seeker.headers))
        replies.append(seeker.ask(own, "challenge"))
    seen = masked(pushed, replies)
    assert first["id"] not in str(seen)
    return seen


@pytest.mark.parametrize("kind", ["daily", "challenge"])
def test_a_shared_secret_stays_hidden_until_ones_own_game_is_over(tmp_path, monkeypatch, kind):
    one, other = (
        seen_before_finishing(tmp_path / f"{secret}.db", monkeypatch, kind, secret)
        for secret in ("3456", "6543")
    )
    assert one == other
