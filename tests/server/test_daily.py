"""The daily game, through the API and on a controlled clock."""

from functools import partial

import pytest

from fewest import api
from fewest.games.mastermind.rules import CodeBoard
from tests.support.client import Person, at_once
from tests.support.clock import set_clock
from tests.support.postgres import on_both

pytestmark = pytest.mark.slow

SECRET = "3456"


@pytest.fixture
def clock(monkeypatch):
    set_clock(monkeypatch, "2031-03-06T12:00Z")
    return partial(set_clock, monkeypatch)


@pytest.fixture
def known_secret(monkeypatch):
    monkeypatch.setattr(CodeBoard, "random_secret", lambda *_: SECRET)


def daily(person, game="mastermind", **options):
    reply = person.post(f"/api/daily/{game}", options=options)
    assert reply.status_code == 200, reply.text
    return reply.json()


def get(person, path):
    return person.http.get(path, headers=person.headers)


def result(person, table):
    return get(person, f"/api/coach/daily/{table['game']}/{table['daily']}").json()


@on_both
def test_everyone_has_one_table_for_one_secret_until_midnight_utc(clock, ana, ben):
    clock("2031-03-07T00:59:59+01:00")
    tables = at_once(*[partial(daily, ana, "perry")] * 3, partial(daily, ben, "perry"))
    assert len({table["id"] for table in tables}) == 2
    assert {table["daily"] for table in tables} == {"2031-03-06"}
    clock("2031-03-07T00:00Z")
    tomorrow = daily(ana, "perry")
    played = [(ana, tables[0]), (ben, tables[3]), (ana, tomorrow)]
    first, second, third = (who.do(table, "resign")["view"]["secret"] for who, table in played)
    assert first == second != third  # There are six million million layouts.
    assert ana.http.post("/api/daily/perry", headers=ana.headers).json()["id"] == tomorrow["id"]


def test_it_has_no_help_and_only_the_looks_can_be_chosen(clock, ana, ben):
    palette = "red,blue,green,yellow,purple,orange"
    table = daily(ana, palette=palette, red_keys=True)
    assert table["view"]["names"] == palette.split(",") and not table["hints_allowed"]
    table = ana.play(table, "1122")
    hint = ana.post(f"/api/coach/tables/{table['id']}/hints", version=table["version"], step=1)
    assert hint.status_code == 403
    assert ana.ask(table, "undo", version=table["version"]).status_code == 422
    small_box = daily(ben, palette="red,blue,green", red_keys=True)["options"]
    assert (small_box["colours"], small_box["palette"], small_box["red_keys"]) == (6, "", True)
    for game, options in [("mastermind", {"rows": 30}), ("casino", {}), ("chess", {})]:
        assert ben.post(f"/api/daily/{game}", options=options).status_code == 400
    forged = {"game": "mastermind", "seats": ["easy", "me"], "options": {"daily": "2031-03-06"}}
    assert ben.post("/api/tables", **forged).status_code == 400


@on_both
def test_the_result_agrees_with_the_review_and_counts_the_others(clock, known_secret, http, ana):
    others = [Person(http, name) for name in ("Ben", "Cem", "Dee", "Eva")]
    for person, moves in zip(others, (["1111", SECRET], ["2222", SECRET], ["1111"]), strict=False):
        person.play(daily(person), *moves)
    others[3].do(daily(others[3]), "resign")
    table = daily(ana)
    assert get(ana, "/api/coach/daily/mastermind/2031-03-06").status_code == 422
    moves = ["1122", "3465", SECRET]
    shown = result(ana, ana.play(table, *moves))
    review = api.review("mastermind", SECRET, moves)
    assert shown["own"]["moves"] == 3
    assert shown["own"]["review"] == pytest.approx(
        {"accuracy": review.accuracy, "luck": sum(m.luck for m in review.moves), "exact": True}
    )
    assert shown["grid"] == "➖➖➖➖\n⚫⚫⚪⚪\n⚫⚫⚫⚫"
    assert shown["others"] == {"found": {"2": 2}, "not_found": 1}
    best = [f"{turn['move']}={turn['answer']}" for turn in shown["best"]["turns"]]
    assert best[-1] == f"{SECRET}=4,0" and shown["best"]["exact"]
    for made, turn in enumerate(best):
        assert turn.partition("=")[0] == api.hint("mastermind", best[:made]).move


@pytest.mark.parametrize("game", ["bulls-and-cows", "sorting", "perry"])
def test_each_game_has_a_result_even_with_no_move(clock, ana, game):
    shown = result(ana, ana.do(daily(ana, game), "resign"))
    assert shown["own"]["review"]["accuracy"] is None and shown["record"]["streak"] == 0
    assert shown["best"]["solved"] or game == "perry"
    assert get(ana, f"/daily/{game}").status_code == 200


def test_a_streak_is_kept_and_broken(clock, known_secret, ana):
    def on(day, *moves):
        clock(f"2031-03-{day:02}T23:59Z")
        return ana.play(daily(ana), *moves)

    def streaks(table):
        record = result(ana, table)["record"]
        return record["streak"], record["longest_streak"]

    first, begun = on(1, SECRET), on(2, "1111")
    assert streaks(first) == (1, 1)
    assert streaks(on(3, "1111", SECRET)) == (1, 1)
    assert streaks(ana.play(begun, SECRET)) == (3, 3)
    clock("2031-03-04T23:59Z")
    assert streaks(first) == (3, 3) and "3 days in a row" in get(ana, "/").text
    clock("2031-03-05T00:00Z")
    assert streaks(first) == (0, 3)
    assert streaks(on(5, SECRET)) == (1, 3)
    lost = on(6, *["1111"] * 10)
    assert streaks(lost) == (0, 3)
    distribution = result(ana, lost)["record"]["distribution"]
    assert distribution == {"found": {"1": 2, "2": 2}, "not_found": 1}


def test_a_game_is_closed_to_those_who_may_still_play_it(clock, known_secret, http, ana, ben):
    table, late = ana.play(daily(ana), SECRET), Person(http, "Cem")
    paths = ["/api/tables/{}", "/tables/{}", "/tables/{}/review", "/api/coach/tables/{}/review"]

    def statuses(person):
        return {get(person, path.format(table["id"])).status_code for path in paths}

    own, unfinished = daily(ben), daily(late)
    assert statuses(ana) == {200} and statuses(ben) == {403}
    ben.do(own, "resign")
    assert statuses(ben) == {200}
    review = get(ana, paths[-1].format(table["id"])).json()
    assert review["is_still_secret"] and ana.ask(table, "challenge").status_code == 422
    clock("2031-03-07T00:00Z")
    assert statuses(Person(http, "Dee")) == {200} and statuses(late) == {403}
    assert late.play(unfinished, SECRET)["status"] == "over"
    assert ana.ask(table, "challenge").status_code == 200
