"""Challenges to friends, through the API."""

from functools import partial

import pytest

from fewest import api
from tests.support.client import Person, at_once
from tests.support.postgres import on_both

pytestmark = pytest.mark.slow

SECRET, MOVES = "3456", ["1122", "3344", "3465", "3456"]


def finished(person, **options):
    """One person takes both seats, so that the secret is known."""
    return person.play(person.open("mastermind", "me", "me", **options), SECRET, *MOVES)


def take(person, sent):
    reply = person.post(f"/api/challenges/{sent['id']}")
    assert reply.status_code == 200, reply.text
    return reply.json()


def get(person, path):
    return person.http.get(path, headers=person.headers)


@on_both
def test_a_friend_plays_the_same_secret_and_both_see_the_two_games(http, ana, ben):
    table = finished(ana, palette="red,blue,green,yellow,purple,orange", rows=8)
    sent = ana.do(table, "challenge")
    assert sent == ana.do(table, "challenge")
    assert sent["text"] == "I broke this code in 4. Can you?"
    assert sent["link"].endswith(f"/challenges/{sent['id']}")
    page, compare = f"/challenges/{sent['id']}", f"/api/coach/challenges/{sent['id']}"
    preview = http.get(page).text
    assert f'<meta property="og:description" content="{sent["text"]}">' in preview
    assert '<meta property="og:title" content="Mastermind: a challenge">' in preview

    own, again = at_once(*[partial(take, ben, sent)] * 2)
    assert own["id"] == again["id"] and own["options"]["rows"] == 8
    assert own["view"]["names"][1] == "blue" and not own["hints_allowed"]
    own = ben.play(own, "1111")
    assert get(ben, compare).status_code == 403
    assert f'href="/tables/{own["id"]}">Continue' in get(ben, page).text
    assert get(ana, f"{compare}?table={own['id']}").status_code == 403
    own = ben.play(own, SECRET)
    seen = get(ben, compare).json()
    assert [(one["name"], one["moves"]) for one in seen["games"]] == [(None, 2), ("Ana", 4)]
    assert seen["games"][1]["review"]["accuracy"] == pytest.approx(
        api.review("mastermind", SECRET, MOVES).accuracy
    )
    theirs = get(ana, f"{compare}?table={own['id']}").json()
    assert [one["name"] for one in theirs["games"]] == ["Ben", None]
    assert "Ben" in (listed := get(ana, "/me").text) and "Found in 2" in listed
    assert table["id"] not in get(ben, page).text + str(seen) + get(ben, "/api/me/export").text
    assert not get(ben, "/api/me/export").json()["ratings"]

    stranger = Person(http, "Cem")
    assert get(stranger, f"{compare}?table={own['id']}").status_code == 403
    assert [get(who, f"/api/tables/{own['id']}").status_code for who in (stranger, ana)] == [
        403,
        200,
    ]

    assert get(ana, "/api/me/export").json()["challenges"][0]["moves"] == MOVES
    assert http.delete("/api/me", headers=ana.headers).status_code == 200
    assert stranger.post(f"/api/challenges/{sent['id']}").status_code == 404
    assert get(ben, page).status_code == 404
    assert ben.get(own)["view"]["secret"] == SECRET


@pytest.mark.parametrize(
    ("game", "secret"), [("sorting", "10432"), ("bulls-and-cows", "0 1 2 3")], ids=str
)
def test_a_secret_of_ones_own_is_compared_with_best_play(ana, ben, game, secret):
    sent = ana.post("/api/challenges", game=game, secret=secret).json()
    assert sent["text"].startswith("I have hidden a secret")
    assert ben.play(take(ben, sent), secret)["view"]["solved"]
    seen = get(ben, f"/api/coach/challenges/{sent['id']}").json()
    assert len(seen["games"]) == 1 and seen["best"]["solved"]


def test_each_game_of_a_match_gives_its_own_challenge(ana, ben):
    table = ben.join(ana.open("mastermind", "me", "open", games=2, rows=1, hider_answers=True))
    assert ana.ask(table, "challenge").status_code == 422
    table = ana.play(ben.play(ana.play(table, SECRET), "1111"), "0,0")
    assert ana.do(table, "challenge")["text"].startswith("I have hidden")
    table = ben.play(ben.get(table), "6666")
    lost = ben.do(table, "challenge", game=1)
    assert lost["text"] == "This one beat me. Can you do better?"
    assert ben.ask(table, "challenge", game=2).status_code == 400
    friend = Person(ana.http, "Cem")
    assert friend.ask(table, "challenge").status_code == 403
    assert friend.play(take(friend, lost), SECRET)["view"]["solved"]


def test_what_cannot_be_a_challenge_is_refused_with_the_reason(ana):
    early = ana.do(ana.open("mastermind", "me", "easy"), "resign")
    cards = ana.do(ana.open("casino", "me", "easy"), "resign")
    for reply, why in [
        (ana.ask(early, "challenge"), "before a secret was hidden"),
        (ana.ask(cards, "challenge"), "has no secret"),
        (ana.post("/api/challenges", game="mastermind", secret="12"), "4 pegs"),
        (ana.post("/api/challenges/%00"), "no such challenge"),
        (get(ana, "/hide/mastermind?options=[1"), "link"),
        (get(ana, '/hide/mastermind?options={"pegs":99}'), "from 2 to 8"),
    ]:
        assert 400 <= reply.status_code < 500 and why in reply.text


def test_a_nickname_stays_text(http, ben):
    sender = Person(http, '<i>"Ana"')
    sent = sender.post("/api/challenges", game="mastermind", secret=SECRET).json()
    assert "&lt;i&gt;&#34;Ana" in get(ben, f"/challenges/{sent['id']}").text
