import re

import pytest
from playwright.sync_api import expect

from fewest.core.board import Turn
from fewest.games import manifests
from fewest.games.perry.notation import write
from fewest.games.perry.rules import TileBoard
from tests.support.browsing import DESKTOP, PHONE

LOOKS = [{"size": PHONE, "dark": True}, {"size": DESKTOP, "dark": False}]


@pytest.mark.parametrize("look", LOOKS, ids=["phone-dark", "desktop-light"])
def test_the_home_and_rules_pages_are_accessible(visit, look):
    person = visit(**look)
    person.page.goto("/")
    for summary in person.page.locator("summary").all():
        summary.click()
    person.check_access()
    for game in list(manifests())[LOOKS.index(look) :: len(LOOKS)]:
        person.page.goto(f"/rules/{game}")
        expect(person.page.locator("figure").first).to_be_visible()
        expect(person.page.locator("p .ruling").first).to_be_visible()
        person.check_access()


def test_a_rules_page_starts_its_game(visit):
    person = visit()
    person.page.goto("/rules/casino")
    person.click("Play SortingCasino")
    expect(person.status).to_contain_text("Pick a card")


def test_rules_lead_back_only_to_a_table(visit):
    page = visit().page
    back = page.get_by_role("link", name="Back to your game")
    page.goto("/rules/bulls-and-cows?table=abc")
    page.get_by_role("link", name="Mastermind").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Mastermind")
    expect(back.first).to_have_attribute("href", "/tables/abc")
    for query in ("", "?table=../me"):
        page.goto(f"/rules/mastermind{query}")
        assert back.count() == 0


def test_the_worked_guesses_of_master_perry_follow_its_rules(visit):
    page, board = visit().page, TileBoard(orientations=4, guesses=6)
    page.goto("/rules/perry")

    def drawn(title):
        cells = page.get_by_role("group", name=title).locator(".tile")
        shown = cells.evaluate_all(
            "(all) => all.map((tile) => [tile.querySelector('use').href.baseVal.at(-1)"
            " + tile.dataset.turn, tile.textContent.trim() || '-'])"
        )
        layout, marks = zip(*shown, strict=True)
        return Turn(board.read_secret(write(layout)), write(marks))

    secret, turns = drawn("The secret").move, (drawn("First guess"), drawn("Second guess"))
    for number, turn in enumerate(turns):
        board.check_move(turns[:number], turn.move)
        assert turn.answer == board.answer(secret, turn.move)
    caption = page.locator("figure:has(.layouts) figcaption").first.inner_text()
    marked = [n for n, mark in enumerate(turns[0].answer.replace("/", ""), 1) if mark != "-"]
    assert list(map(int, re.findall(r"\d+", caption))) == marked


def test_options_that_clash_are_explained_on_the_home_page(visit):
    person = visit()
    person.page.goto("/")
    box = person.page.locator('form[data-game="mastermind"]')
    box.locator("summary").first.click()
    box.locator("[name=colours]").select_option("3")
    box.locator("[name=no_repeats]").check()
    person.click("Play Mastermind")
    expect(box.get_by_role("alert")).to_contain_text("4 pegs need 4 colours or more")
    box.get_by_role("button", name="Big board").click()
    person.click("Play Mastermind")
    expect(person.status).to_have_text("Guess 1 of 12: choose 5 pegs.")


def test_the_home_page_leads_back_to_an_unfinished_game(visit):
    person = visit().start("sorting")
    person.enter("ab")
    address = person.page.url
    person.page.goto("/")
    person.page.locator(".unfinished").get_by_role("link", name="The Sorting game").click()
    expect(person.page).to_have_url(address)
    expect(person.page.locator(".sheet .fact")).to_have_count(1)


def test_a_lost_address_gets_a_page(visit):
    person = visit()
    assert person.page.goto("/tables/none").status == 404
    expect(person.page.get_by_role("heading")).to_have_text("There is no such table.")
