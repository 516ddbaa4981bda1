import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.clock import ServerWithClock
from tests.support.daily_walks import (
    challenge_through_two_browsers,
    start_daily,
    streak_across_midnight,
    win,
)

# The first guess of the walk must not end its game.
KNOWN_SECRET = "INSERT INTO daily_secrets VALUES ('mastermind', '2031-03-06', '3456')"


@pytest.fixture
def timed_server(tmp_path):
    with ServerWithClock(tmp_path, "2031-03-06T23:59:30Z") as server:
        with closing(sqlite3.connect(server.db)) as database, database:
            database.execute(KNOWN_SECRET)
        yield server


def test_a_daily_game_crosses_midnight_and_a_streak_is_kept_and_broken(visit, timed_server):
    streak_across_midnight(visit(url=timed_server.url, size=PHONE), timed_server.set_clock)


def test_a_challenge_goes_through_two_browsers_and_back_to_its_sender(visit):
    sender = visit()
    challenge_through_two_browsers(sender, visit(size=PHONE))
    sender.page.goto("/me")
    sender.page.get_by_role("link", name="A friend Found in 2").click()
    expect(sender.page.locator(".games h2")).to_have_text(["A friend", "You"])


def test_the_pages_are_translated_and_fit_a_phone(pseudo_visit):
    sender, friend = pseudo_visit(), pseudo_visit()
    sender.page.goto("/")
    box = sender.page.locator('form[data-game="mastermind"]')
    box.locator("summary").first.click()
    box.locator('[name="seats"]').select_option("me later")
    box.locator(".variants > summary").click()
    box.locator('[data-preset*="placed"]').click()
    box.locator("button.primary").click()
    sender.page.wait_for_selector('[data-key="source-1"]')
    sender.type("3456\n")
    link = sender.page.get_by_role("dialog").get_by_role("textbox").input_value()
    sender.check_text()

    friend.page.goto(link)
    friend.check_text()
    friend.page.locator('[name="nickname"]').fill("Zed")
    friend.click("Take the challenge")
    friend.page.wait_for_selector("#table[data-version]")
    friend.page.request.post(friend.page.url.replace("/tables/", "/api/tables/") + "/resign")
    expect(friend.result).to_be_visible()
    friend.check_text("Zed")
    sender.page.goto("/me")
    sender.check_text("Zed")
    sender.page.goto(link)
    best = sender.page.locator(".games > section").last
    row, column = best.locator(".drawn").first.bounding_box(), best.bounding_box()
    assert row["width"] < column["width"]
    sender.check_text("Zed")

    start_daily(friend)
    win(friend)
    expect(friend.result.locator(".primary")).to_be_enabled()
    friend.check_text("Zed")
    friend.page.goto("/daily/mastermind")
    friend.page.wait_for_selector(".games")
    friend.check_text("Zed")
