"""The Casino board in chosen positions, which are written straight into the server's database."""

import secrets
import time
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from fewest.core.game import HOUSE
from fewest.play.players import Player
from fewest.play.table import Seat, open_table
from fewest.store import tables
from fewest.store.database import open_database
from tests.support.browsing import PHONE, Visit
from tests.support.playing import next_move
from tests.support.pseudo_language import PseudoVisit

NARROW = (320, 640)
LONG_NAMES = ["Wolfgangamadeusmozart", "Maximiliana Featherst", "WWWWWWWWWWWWWWWWWWWW"]
BLUE = "heap-sort tree-sort merge-sort" + " merge-sort" * 12


def deal(reds):
    return f"deal {BLUE} {reds}" + " recursive" * 12


def sign_up(person, name):
    sent = {"data": {"name": name}, "headers": {"Origin": person.url}}
    return Player(person.page.request.post("/api/players", **sent).json()["id"], name)


@pytest.fixture
def sit(server, visit):
    """Seats a person among rivals, each a level or a nickname, and opens the prepared table."""
    engine = open_database(str(server.db))

    def sit_down(rivals, own_seat, prepare, size=PHONE, kind=Visit, **options):
        person = visit(kind, size=size)
        seats = []
        for rival in rivals:
            seats.append(Seat(level=rival) if rival == "hard" else Seat(sign_up(person, rival)))
            person.page.context.clear_cookies()
        seats.insert(own_seat, Seat(host := sign_up(person, "Di")))
        empty = open_table(secrets.token_hex(8), host, "casino", options, ["me"] * len(seats), 1)
        empty = replace(empty, seats=tuple(seats))
        with engine.begin() as connection:
            tables.add(connection, empty)
            tables.save(connection, empty, replace(prepare(empty), revision=1))
        person.page.goto(f"/tables/{empty.id}")
        person.page.wait_for_selector("#table[data-version]")
        return person

    yield sit_down
    engine.dispose()


def playing(reds, *moves):
    def prepare(table):
        for seat, move in [(HOUSE, deal(reds)), *((int(move[0]), move[2:]) for move in moves)]:
            table = table.with_move(seat, move, table.version, time.time())
        return table

    return prepare


def test_dispute_goes_to_the_taking_beside_it_and_the_ruling_is_in_plain_sight(sit):
    moves = "0 capture merge-sort stable in-place", "1 claim stable"
    person = sit(LONG_NAMES, 3, playing("stable stable in-place", *moves), NARROW, window=0)
    page = person.page
    expect(page.locator(".middle [data-card=merge-sort]")).to_have_count(1)
    expect(page.locator(".middle .played")).to_have_count(0)
    person.check_access()

    button = page.locator(".taking").first.get_by_role("button", name="Dispute")
    verdict = person.played(button.click)["view"]["log"][-1]["verdict"]
    assert (verdict["against"], verdict["upheld"]) == (0, True)
    expect(page.locator(".verdict h2")).to_contain_text(f"{LONG_NAMES[0]}’s capture, and won")
    for _ in ("while responding", "while waiting"):
        status, ruling = person.status.bounding_box(), page.locator(".verdict").bounding_box()
        assert status["y"] + status["height"] <= ruling["y"] < NARROW[1]
        if page.get_by_role("button", name="Pass").count():
            person.played(person.click, "Pass")
    person.check_access()


def test_a_phone_shows_how_every_score_adds_up_and_why_a_leader_cannot_win(sit):
    def with_the_leader_out(moves_left):
        def prepare(table):
            random, history = Random(9), []
            while table.to_move:
                history.append(table)
                seat, move = next_move(table.match.game, table.match.state, random, "medium")
                table = table.with_move(seat, move, table.version, time.time())
            leader = table.match.scores.index(max(table.match.scores))
            assert leader != 0 and any(table.match.state.sweeps[1:])
            earlier = history[-1].with_entry("resign", leader, time.time())
            return earlier if moves_left else earlier.with_move(seat, move, earlier.version, 0)

        return prepare

    for moves_left, rows in ((True, ".plate"), (False, ".tally li")):
        person = sit(LONG_NAMES, 0, with_the_leader_out(moves_left), NARROW, window=0)
        view = person.shown()["view"]
        for seat, name in enumerate(LONG_NAMES, 1):
            cards, sweeps = len(view["piles"][seat]), view["sweeps"][seat]
            text = " ".join(person.page.locator(rows, has_text=name).inner_text().split())
            assert f"{cards} card" in text
            assert ("× 3" in text) == (f"+ {sweeps} sweep" in text) == (sweeps > 0)
            assert moves_left or text.endswith(f"= {cards + 3 * sweeps}")
            assert ("resigned; cannot win" in text) == (seat in view["out"])
        person.check_access()
    expect(person.result).to_contain_text("resigned. A player who is out cannot win.")


def test_alone_with_computers_the_clock_runs_only_while_the_player_could_respond(sit):
    prepare = playing("stable stable in-place")
    person = sit(["hard"], 0, prepare, window=1)
    page = person.page
    expect(page.locator("#table")).to_have_attribute("data-version", "2")
    assert person.table()["self_timed"] is True
    for key in ("hand-0", "table-5"):
        person.tap(key)
    page.clock.install()
    page.reload()
    expect(page.locator(".card[aria-pressed=true]")).to_have_count(2)

    # The computer disputes the wrong capture and then plays, and Di has one second, doubled.
    person.click("Capture 1 card")
    expect(page.locator(".paused")).to_have_text("The clock waits while the ruling is open.")
    page.locator(".verdict").get_by_role("button", name="Evidence").tap()
    expect(page.locator(".paused")).to_have_text("The clock waits while you read.")
    version, address = person.shown()["version"], page.url
    sent = []
    page.on("request", lambda request: sent.append(request.url))
    page.clock.run_for(5000)
    page.goto("/rules/casino")
    assert [url for url in sent if url.endswith("/moves")] == []
    page.goto(address)
    assert person.shown()["version"] == version

    person.click("Close the ruling")
    expect(page.locator("#table")).not_to_have_attribute("data-version", str(version))
    assert person.table()["view"]["log"][version - 1] == {"seat": 0, "move": "pass"}


def test_every_screen_of_a_game_can_be_translated(sit):
    def check(selector):
        expect(person.page.locator(selector).first).to_be_visible()
        person.check_text("SortingCasino", "Mastermind", "Di", "Bo", "Cy", "Ed")

    person = sit(["hard"], 0, playing("stable stable in-place"), kind=PseudoVisit, window=60)
    for key in ("hand-0", "table-3", "table-5"):
        person.tap(key)
    person.click("Hint")
    for step in range(3):
        person.tap("step")
        expect(person.page.locator(".hints li")).to_have_count(step + 1)
    check(".hints li")
    person.click("Close the hints")
    person.played(person.tap, "submit")
    person.tap("record")
    check(".verdict")

    moves = "0 capture merge-sort stable in-place", "1 claim stable"
    claimed = playing("stable stable in-place", *moves)
    person = sit(["Bo", "Cy", "Ed"], 3, claimed, kind=PseudoVisit, window=0)
    check(".taking")
    person.played(person.type, "x")
    check(".verdict")

    def before_the_last_draw(table):
        random = Random(4)
        while table.to_move:
            last, move = table, next_move(table.match.game, table.match.state, random, "easy")
            table = table.with_move(*move, table.version, time.time())
        return last.with_entry("resign", 1, time.time())

    person = sit(["Bo", "Cy", "Ed"], 2, before_the_last_draw, kind=PseudoVisit, window=0)
    check("button.stack")
    person.played(person.tap, "draw-blue")
    check(".tally")
    person.page.goto(f"{person.page.url}/review")
    person.page.locator(".move-cards summary").first.click()
    check(".table-then")
    person.page.goto("/rules/casino")
    check("figure")
    person.page.goto("/")
    person.page.locator("form[data-game=casino] summary").first.click()
    check("[name=deck]")
