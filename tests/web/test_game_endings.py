"""What the screen shows at the end of a guessing game, and while it waits for others."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.client import Person

LAYOUT = "1n1n1n2n/2n2n3n3n/3n4n4n4n"
OTHER_LAYOUT = "1n1n1e2n/2n2n3n3n/3n4n4n4n"

_IS_UNCOVERED = """(secret) => {
  const { top, bottom, left, right } = secret.getBoundingClientRect();
  const points = [top + 4, bottom - 4].map((y) => document.elementFromPoint((left + right) / 2, y));
  return points.every((found) => secret.contains(found));
}"""


def show(person, table):
    person.page.goto(f"/tables/{table['id']}")
    person.page.wait_for_selector("#table[data-version]")


@pytest.mark.parametrize(
    ("name", "options", "moves", "outcome"),
    [
        ("perry", {"guesses": 2}, [LAYOUT, *[OTHER_LAYOUT] * 2], "11 of the twelve tiles in 2 g"),
        ("mastermind", {"rows": 20}, ["1234", *["1111"] * 20], "not find the secret in 20 guesses"),
        ("sorting", {}, ["10432", "AB", "01234"], "stated 0 1 2 3 4 after 1 question, but"),
    ],
)
def test_a_lost_game_says_what_it_took_and_leaves_the_secret_in_sight(
    visit, http, name, options, moves, outcome
):
    ana, person = Person(http), visit(size=PHONE)
    table = ana.play(ana.open(name, "me", "me", **options), *moves)
    for width, height in [PHONE, (320, 480), (700, 360)]:
        person.page.set_viewport_size({"width": width, "height": height})
        show(person, table)
        expect(person.result).to_contain_text(outcome)
        assert person.page.locator("[data-reveal]").evaluate(_IS_UNCOVERED)


def test_a_spectator_is_taken_on_to_the_next_game(visit, http):
    ana, person = Person(http), visit()
    table = ana.play(ana.open("mastermind", "me", "me", games=2), "1234")
    show(person, table)
    table = ana.play(table, "1234", "5566", "1111")
    expect(person.page.locator("#news")).to_contain_text("red, red, red, red")
    expect(person.result).to_have_count(0)
    ana.play(table, "5566")
    expect(person.result).to_contain_text("wins the match")


def test_racers_who_are_out_are_not_said_to_be_playing(visit, http):
    ana, ben, cai = (Person(http, name) for name in ("Ana", "Ben", "Cai"))
    table, person = ana.open("mastermind", "easy", "me", "open", "open"), visit()
    ben.join(table)
    cai.join(table)
    show(person, table)
    expect(person.status).to_have_text("3 racers are still guessing…")
    ana.do(table, "resign")
    expect(person.status).to_have_text("2 racers are still guessing…")
    ben.do(table, "resign")
    expect(person.status).not_to_contain_text("racers")
    expect(person.status).to_contain_text("Cai")


@pytest.mark.parametrize(("name", "option"), [("mastermind", "pegs"), ("sorting", "columns")])
def test_every_hole_of_a_long_code_fits_the_narrowest_phone(visit, name, option):
    person = visit(size=(320, 568))
    for length in (5, 7, 8):
        person.start(name, **{option: length})
        boxes = [slot.bounding_box() for slot in person.page.locator("button.slot").all()]
        assert len(boxes) == length
        assert all(0 <= box["x"] <= 320 - box["width"] and box["width"] >= 44 for box in boxes)
        assert person.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
