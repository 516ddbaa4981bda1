"""People at different browsers."""

import hashlib
import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from fewest.games import manifests
from fewest.server.http import limits
from tests.support.browsing import PHONE
from tests.support.client import Person
from tests.support.command import Server
from tests.support.meeting import invite, shake_hands

MARKUP = "<img src=x onerror=alert(1)>"


def test_two_friends_meet_by_code_play_chat_and_play_again(visit):
    ana, ben = (
        invite(visit(), "mastermind", "Ana", games=1, clock=300),
        visit(size=PHONE, dark=True),
    )
    ana.check_access()
    ben.page.goto("/join")
    ben.page.get_by_label("The code").fill(ana.page.locator(".code strong").inner_text().lower())
    ben.page.keyboard.press("Enter")
    expect(ben.page.get_by_role("list", name="Terms")).to_contain_text("each move: 300")
    ben.check_access()
    shake_hands(ben, MARKUP)
    expect(ana.status).to_contain_text("Hide 4 pegs")
    ana.enter("1234")

    expect(ben.status).to_contain_text("Guess 1")
    expect(ben.page.get_by_role("timer")).to_contain_text(re.compile(r"[345]:\d\d"))
    ben.type("1122")
    ana.click("Nice move!")
    expect(ben.page.locator("#unread")).to_have_text("1")
    ben.page.locator('[data-key="submit"]').dblclick()
    expect(ben.status).to_contain_text("Guess 2")
    for _ in range(2):
        ben.page.reload()
    assert (ben.shown()["seat"], len(ben.table()["view"]["history"])) == (1, 1)

    ben.page.locator("#open-side").click()
    ben.page.get_by_role("textbox", name="Message").fill(MARKUP)
    ben.page.keyboard.press("Enter")
    bubble = ana.page.locator("button.bubble")
    expect(bubble).to_have_text(f"{MARKUP} {MARKUP}")
    ben.check_access()
    ben.click("Close")
    bubble.click()
    ana.check_access()
    ana.click("Mute")
    expect(bubble).to_have_count(0)

    ben.enter("1234")
    expect(ben.result).to_contain_text("Seal checked")
    ben.click("Rematch")
    expect(ben.status).to_have_text("Waiting for Ana…")
    ana.click("Shake hands")
    expect(ben.status).to_contain_text("Hide 4 pegs")
    ben.enter("1111")
    ana.click("Resign")
    ana.page.locator(".modal").get_by_role("button", name="Resign").click()
    expect(ben.result).to_contain_text("You win!Ana resigned.")


def test_a_class_races_and_the_teacher_follows(visit, http):
    teacher = invite(visit(), "mastermind", "Ms Ito", seats="me open*40", games=1)
    table = teacher.table()
    pupils = [Person(http, name) for name in ["Sam", "sam ", "You", *map(str, range(26))]]
    for pupil in pupils:
        pupil.join(table)
    phone = shake_hands(visit(size=PHONE), "Zoë", teacher.page.url)
    files = phone.page.evaluate("performance.getEntriesByType('resource').length")
    assert 40 * files < limits.ANONYMOUS_REQUESTS.burst / 4
    teacher.click("Start with 30 players")
    expect(teacher.status).to_contain_text("Hide 4 pegs")
    table = teacher.enter("6543")

    expect(phone.status).to_contain_text("Guess 1")
    phone.type("65")
    for pupil in pupils:
        pupil.play(table, "1122", "6543")
    expect(phone.page.get_by_role("list", name="Rivals")).to_contain_text("29 of 29 rivals done")
    phone.check_access()
    lanes = teacher.page.locator(".lane bdi")
    expect(lanes).to_contain_text(["Sam 2", "sam 3", "“You” 4", "Zoë"])
    teacher.tap("lane-1")
    expect(teacher.page.locator('ol .row[aria-hidden="false"]')).to_have_count(2)
    teacher.check_access()
    phone.enter("43")
    expect(phone.result).to_contain_text(re.compile("You win!.*place 1 of 30"))
    expect(teacher.result).to_contain_text("Zoë wins")
    phone.check_access()


def test_a_stranger_joins_casino_from_the_lobby_and_a_spectator_sees_no_hand(visit):
    ana = invite(visit(size=PHONE), "casino", "Ana of the lobby", players=4, window=0, listed=True)
    ben, spectator = visit(), visit(size=PHONE)
    ben.page.goto("/")
    offer = ben.page.get_by_role("link", name="SortingCasino with Ana of the lobby")
    expect(offer).to_contain_text("3 free seats")
    ben.check_access()
    offer.click()
    shake_hands(ben, "Ben")
    for seat in (2, 3):
        ana.page.locator(f'[data-key="bot-{seat}"]').select_option("easy")
        expect(ana.page.locator(f'[data-key="bot-{seat}"]')).to_have_count(seat - 2)
    expect(ana.status).to_contain_text("Pick a card")
    spectator.page.goto(ana.page.url)
    ana.enter("a")
    expect(spectator.page.locator(".window")).to_contain_text("Ana of the lobby placed")
    expect(spectator.page.locator(".hand")).to_have_count(0)
    expect(ben.page.locator(".hand .card-title")).to_have_count(4)


def test_every_board_shows_a_match_given_up_before_its_first_move(visit, http):
    ana, ben, spectator = Person(http, "Ana"), Person(http, "Ben"), visit()
    for game in manifests():
        table = ben.join(ana.open(game, "me", "open"))
        spectator.page.goto(f"/tables/{table['id']}")
        expect(spectator.status).to_contain_text("Ana is")
        ana.do(table, "resign")
        expect(spectator.result).to_contain_text("Ben winsAna resigned.")
        assert http.get(f"/api/coach/tables/{table['id']}/review").status_code < 500


def test_a_player_who_is_called_can_answer_from_the_chat_drawer(visit, tmp_path):
    with Server(tmp_path / "fewest.db") as server:
        ana = invite(visit(url=server.url), "sorting", "Ana")
        ben = shake_hands(visit(url=server.url), "Ben", ana.page.url)
        ana.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        ana.page.locator("#open-side").click()
        ben.click("Are you there?")
        expect(ben.warning).to_contain_text("after 60 seconds")
        server.kill()
        with closing(sqlite3.connect(server.db)) as database, database:
            database.execute("UPDATE entries SET at = at - 100")
        server.start()
        ben.page.reload()
        ben.click("Are you there?")
        expect(ben.page.locator("#notice")).to_contain_text("Ana must move or answer")
        expect(ana.page.locator("#side-notice")).to_be_in_viewport()
        ana.click("I am here")
        expect(ben.page.locator("#notice")).to_be_empty()


def test_chat_older_than_the_latest_page_can_be_read(visit, http):
    people = [Person(http, name) for name in ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus")]
    table, reader = people[0].open("mastermind", "me", *["open"] * 6), visit()
    for number in range(35):
        people[number % 7].join(table)
        people[number % 7].do(table, "chat", text=f"Line {number}")
    reader.page.goto(f"/tables/{table['id']}")
    bubbles = reader.page.locator("#messages .bubble")
    expect(bubbles).to_have_count(30)
    reader.click("Earlier messages")
    expect(bubbles).to_have_count(35)
    expect(bubbles.first).to_contain_text("Line 0")


def test_the_browser_catches_a_secret_that_was_swapped(visit, tmp_path):
    with Server(tmp_path / "fewest.db") as server:
        person = visit(url=server.url).start("sorting")
        other = "01234" if "01234" not in _secret_in(server.db) else "43210"
        server.kill()
        with closing(sqlite3.connect(server.db)) as database, database:
            database.execute("UPDATE entries SET text = ? WHERE version = 1", [other])
        server.start()
        person.page.reload()
        address = person.page.url.replace("/tables/", "/api/tables/")
        person.page.request.post(f"{address}/resign")
        expect(person.result).to_contain_text("does not match its seal")


def _secret_in(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT text FROM entries WHERE version = 1").fetchone()


def test_the_pages_own_sha256_agrees_with_pythons(visit):
    page, texts = visit().page, ["é" * (n % 3) + "x" * n for n in (*range(140), 1500)]
    page.goto("/join")
    script = "async (texts) => texts.map((await import('/static/table/sha256.js')).sha256)"
    assert page.evaluate(script, texts) == [hashlib.sha256(t.encode()).hexdigest() for t in texts]


def test_a_player_moves_to_a_phone_exports_and_deletes(visit):
    laptop, phone = visit().start("sorting"), visit(size=PHONE, dark=True)
    address = laptop.page.url
    laptop.page.request.post(f"{address.replace('/tables/', '/api/tables/')}/resign")
    laptop.page.goto("/me")
    laptop.click("Make a private link")
    phone.page.goto(laptop.page.get_by_label("Link", exact=True).input_value())
    phone.click("Continue here")
    review = phone.page.get_by_role("link", name="Replay and review")
    expect(review).to_have_attribute("href", f"/tables/{address.rpartition('/')[2]}/review")
    phone.check_access()
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Export").click()
    assert json.loads(download.value.path().read_text("utf-8"))["tables"][0]["game"] == "sorting"
    phone.click("Delete everything")
    phone.click("Delete")
    expect(phone.page.get_by_text("Nothing here yet")).to_be_visible()
    assert laptop.page.goto(address).status == 404


def test_signing_out_of_the_only_device_warns_first(visit):
    person = visit(size=PHONE).start("sorting")
    person.page.goto("/me")
    person.click("Sign out")
    expect(person.page.locator(".modal")).to_contain_text("your only way in")
    person.click("Sign out anyway")
    expect(person.page.get_by_text("Nothing here yet")).to_be_visible()


@pytest.mark.parametrize("path", ["/invite/perry", "/join?code=WRONG"])
def test_the_ways_in_are_accessible(visit, path):
    person = visit(size=PHONE)
    person.page.goto(path)
    expect(person.page.locator("button.primary")).to_be_in_viewport()
    person.check_access()
