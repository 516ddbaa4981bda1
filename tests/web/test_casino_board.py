"""Whole games of SortingCasino in Chromium."""

from random import Random

import pytest
from playwright.sync_api import expect

from fewest import games
from fewest.games.casino.state import captures, opposite
from tests.support.boards import skip_to_the_last_round, tap_casino_move, waits_for_a_choice
from tests.support.browsing import DESKTOP, PHONE


def play(person, to_the_end):
    """Plays to the end, or else until each phase has been seen, and checked."""
    random, unchecked = Random(1), set() if to_the_end else {"play", "respond", "draw"}
    while (table := person.shown())["status"] == "playing" and (to_the_end or unchecked):
        view = table["view"]
        if table["seat"] not in table["to_move"] or not waits_for_a_choice(view):
            person.wait_past(table)
            continue
        if view["phase"] in unchecked:
            unchecked.remove(view["phase"])
            person.check_access()
        move = games.bot("casino", "medium")(view, random)
        person.played(tap_casino_move, person, move, view)
    return table


def test_a_person_plays_to_the_end(visit):
    person = visit(size=DESKTOP).start("casino", window=0)
    table, address = play(person, to_the_end=False), person.page.url
    person.page.goto("/join")
    skip_to_the_last_round(person.request, table)
    person.page.goto(address)
    table = play(person, to_the_end=True)
    expect(person.result).to_contain_text(f"You: {table['scores'][0]} point")
    person.check_access()


def test_four_seats_fit_a_phone_through_a_whole_round(visit):
    person = visit(size=PHONE, dark=True).start("casino", players=4, window=0)
    assert play(person, to_the_end=False)["view"]["phase"] == "draw"


def test_a_dispute_shows_the_reasons_and_a_shared_device_hides_the_hands(visit):
    person = visit(moving=True).start("casino", seats="me me")
    expect(person.page.locator(".hand .card-title")).to_have_count(0)
    person.click("I am Player 1")
    view = person.shown()["view"]
    target = opposite(view["hand"][0], view["table"])[0]
    person.enter(f"a{view['table'].index(target) + 1}")
    expect(person.status).to_contain_text("Player 2")
    expect(person.page.locator(".hand .card-title")).to_have_count(0)

    verdict = person.played(person.type, "x")["view"]["log"][-1]["verdict"]
    assert verdict["upheld"] == (not captures(view["hand"][0], [target]))
    expect(person.page.locator(".verdict")).to_contain_text(verdict["reasons"][0]["why"])
    person.enter("")
    person.click("I am Player 2")
    expect(person.page.locator(".hand .card-title")).to_have_count(4)


@pytest.mark.parametrize("guided", [{}, {"guided": True}])
def test_only_guided_mode_marks_valid_cards(visit, guided):
    person = visit().start("casino", **guided)
    view = person.shown()["view"]
    for key, card in zip("abcd", view["hand"], strict=True):
        person.type(key)
        valid = captures(card, view["table"]) if guided else ()
        expect(person.page.locator(".card.valid")).to_have_count(len(valid))
