"""Two games that differ only in what is hidden look the same from outside, byte for byte."""

import re
import secrets
from contextlib import ExitStack
from random import Random

import pytest

from fewest.games.casino.cards import DECKS
from fewest.games.casino.rules import CasinoGame
from tests.support.client import Person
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


def seen_from_outside(path, monkeypatch, game, secret):
    """Every reply to a seeker and a spectator. Ids are made to repeat, so they need no masking."""
    seats, options, _, _, move = CASES[game]
    random = Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: random.randbytes(size).hex())
    monkeypatch.setattr(secrets, "choice", random.choice)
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
    texts = [f"{reply.status_code} {reply.headers.keys()} {reply.text}" for reply in replies]
    return own, [re.sub(HASHES_AND_TIMES, "", text) for text in pushed + texts]


@pytest.mark.parametrize("game", CASES)
def test_a_seeker_and_a_spectator_cannot_tell_two_secrets_apart(tmp_path, monkeypatch, game):
    (own, seen), (other_own, other_seen) = (
        seen_from_outside(tmp_path / f"{number}.db", monkeypatch, game, secret)
        for number, secret in enumerate(CASES[game][2:4])
    )
    assert own != other_own
    assert seen == other_seen
