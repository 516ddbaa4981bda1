"""On a shared device, the next person's page holds nothing of the last person's secret or hand.

Each test plays the same public moves twice, with different hidden ones, and compares the pages.
"""

import sys

import pytest
from playwright.sync_api import expect

from fewest.games.casino.cards import DECKS
from tests.support import stacked_deck
from tests.support.command import Server

# For each game: two secrets, a guess, and the keys that answer it. Both secrets give that answer.
SECRETS = {
    "mastermind": (["1345", "1666"], "1122\n", "b\n"),
    "sorting": (["10432", "42013"], "ab\n", "a"),
    "perry": (["2e2s2w1e1s1w4e4s4w3e3s3w", "3n3n3n4n4n4n1n1n1n2n2n2n"], "111222333444\n", "\n"),
}

_WHOLE_PAGE = """() => [
  document.documentElement.outerHTML.replaceAll("><", ">\\n<"),
  ...[...document.querySelectorAll("input, textarea")].map((field) => field.value),
  String(getSelection()),
].join("\\n")"""


def everything_on(person):
    """The DOM, with its hidden parts, and the accessibility tree."""
    table = person.shown()
    tree = person.page.locator("body").aria_snapshot()
    page = f"{person.page.evaluate(_WHOLE_PAGE)}\n{tree}"
    return page.replace(table["id"], "TABLE").splitlines()


def hand_over(person, name):
    """The page behind the curtain, and the page once it is lifted."""
    expect(person.status).to_have_text(f"{name} is next.")
    covered = everything_on(person)
    person.click(f"I am {name}")
    expect(person.status).to_contain_text(f"{name}: ")
    return [covered, everything_on(person)]


@pytest.mark.parametrize("name", SECRETS)
def test_the_guesser_gets_the_same_page_whatever_the_secret(visit, name):
    (secrets, guess, answer), person = SECRETS[name], visit()

    def pages_of_the_guesser(secret):
        person.start(name, seats="me me", hider_answers=True)
        person.click("I am Player 1")
        person.enter(secret)
        pages = hand_over(person, "Player 2")
        person.played(person.type, guess)
        _, hiders_page = hand_over(person, "Player 1")
        person.played(person.type, answer)
        return hiders_page, pages + hand_over(person, "Player 2")

    (first_hider, first), (second_hider, second) = map(pages_of_the_guesser, secrets)
    assert first_hider != second_hider
    for one, other in zip(first, second, strict=True):
        assert one == other


def test_the_hider_gets_the_same_page_whatever_the_guesser_has_noted(visit):
    person = visit()

    def pages_of_the_hider(notes, values):
        person.start("sorting", seats="me me", hider_answers=True)
        person.click("I am Player 1")
        person.enter("10432")
        person.click("I am Player 2")
        person.page.get_by_label("Notes", exact=True).fill(notes)
        person.page.get_by_label(f"Token {notes[0]}").press("ArrowDown")
        person.enter(f"{values}ab")
        return hand_over(person, "Player 1")

    assert pages_of_the_hider("A is big", "43") == pages_of_the_hider("B is small", "0")
    person.played(person.type, "a")
    person.click("I am Player 2")
    expect(person.page.get_by_label("Notes", exact=True)).to_have_value("B is small")
    expect(person.page.locator('[data-key="slot-0"]')).to_have_accessible_name("Place 1: 0")
    expect(person.page.locator("#news")).to_have_text("Player 2: A or B. A is bigger.")


def deal_with(swapped):
    """The first seat's first card is always the same. Its others may come from the bottom."""
    blue, red = (list(stack) for stack in (DECKS["standard"].blue, DECKS["standard"].red))
    if swapped:
        blue[4], blue[-1] = blue[-1], blue[4]
        red[3:5], red[-2:] = red[-2:], red[3:5]
    return " ".join(blue + red)


def test_the_next_card_player_gets_the_same_page_whatever_the_other_hand(visit, tmp_path):
    cards = tmp_path / "cards"
    command = [sys.executable, stacked_deck.__file__, str(cards)]

    def pages_of_the_second_player(person, swapped):
        cards.write_text(deal_with(swapped), encoding="utf-8")
        api = person.page.request
        api.post("/api/players", data={"name": "Player"}, headers={"Origin": person.url})
        terms = {"game": "casino", "seats": ["me", "me"], "options": {"hints": True, "window": 0}}
        person.page.goto(f"/tables/{api.post('/api/tables', data=terms).json()['id']}")
        person.click("I am Player 1")
        hand = person.shown()["view"]["hand"]
        person.click("Hint")
        for given in range(1, 4):
            person.tap("step")
            expect(person.page.locator(".hints > ol > li")).to_have_count(given)
        person.page.locator("#board").focus()
        person.enter("bcda")
        expect(person.status).to_contain_text("Player 2: ")
        responding = everything_on(person)
        person.played(person.tap, "submit")
        return hand, [responding, *hand_over(person, "Player 2")]

    with Server(tmp_path / "fewest.db", command) as server:
        person = visit(url=server.url)
        first_hand, first = pages_of_the_second_player(person, swapped=False)
        second_hand, second = pages_of_the_second_player(person, swapped=True)
    assert set(first_hand) & set(second_hand) == {first_hand[0]}
    for one, other in zip(first, second, strict=True):
        assert one == other


def test_giving_up_behind_the_curtain_shows_the_result(visit):
    person = visit().start("mastermind", seats="me me")
    expect(person.page.locator(".curtain")).to_be_visible()
    person.tap("give-up")
    person.page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(person.result).to_be_visible()
    expect(person.page.locator(".curtain")).to_have_count(0)
