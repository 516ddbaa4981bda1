"""Whole games of the three guessing games in Chromium, by touch and by keyboard."""

from random import Random

import pytest
from playwright.sync_api import expect

from fewest import games
from tests.support.boards import tap_move
from tests.support.browsing import PHONE
from tests.support.command import Server

GUESSING = ["mastermind", "bulls-and-cows", "sorting", "perry"]
LAYOUT = "1n1e1s2w/2n2n3e3n/3s4n4w4n"


@pytest.mark.parametrize("name", ["mastermind", "sorting", "perry"])
def test_a_person_seeks_to_the_end_by_touch_on_a_phone(visit, name):
    person, random = visit(size=PHONE, dark=True).start(name), Random(1)
    table = person.shown()
    while table["status"] == "playing":
        assert table["view"]["secret"] is None
        if len(table["view"]["history"]) == 1:
            person.check_access()
        move = games.bot(name, "hard")(table["view"], random)
        table = person.played(tap_move, person, move, table["view"])
        assert table["view"]["history"][-1]["move"] == move
    expect(person.result).to_contain_text("You win!" if table["view"]["solved"] else "wins")
    person.check_access()
    address = person.page.url
    person.click("Play again")
    expect(person.page).not_to_have_url(address)


@pytest.mark.parametrize(
    ("name", "secret"), list(zip(GUESSING, ["6543", "0395", "10432", LAYOUT], strict=True))
)
def test_a_person_hides_and_answers_by_keyboard(visit, name, secret):
    person = visit().start(name, seats="me bot", level="hard", hider_answers=True)
    person.check_access()
    table = person.enter(secret.replace("/", ""))
    assert table["view"]["secret"] == secret
    person.check_access()
    while truth := table["view"]["truth"]:
        if name == "sorting":
            table = person.played(person.type, truth[0])
        elif name == "perry":
            table = person.enter(truth.replace("/", ""))
        else:
            table = person.enter("b" * int(truth[0]) + "w" * int(truth[2]))
    expect(person.result).to_be_visible()


def test_a_wrong_answer_is_pointed_out_before_it_is_sent(visit):
    person = visit().start("mastermind", seats="me me", hider_answers=True)
    for player, code in [("Player 1", "1234"), ("Player 2", "1122")]:
        person.click(f"I am {player}")
        table = person.enter(code)
    person.click("I am Player 1")
    person.type("bww\n")
    expect(person.warning).to_have_text("Look again: this guess earns 1 black key and 1 white key.")
    assert person.table()["version"] == table["version"]


def test_a_shared_device_hides_the_secret_and_a_match_keeps_its_score_sheet(visit):
    person = visit(moving=True).start("bulls-and-cows", seats="me me", games=2)
    for hider, seeker, guesses in [(1, 2, ["0123", "0395"]), (2, 1, ["0395"])]:
        person.click(f"I am Player {hider}")
        person.enter("0395")
        expect(person.page.locator("#board")).to_be_hidden()
        person.click(f"I am Player {seeker}")
        expect(person.page.locator('.secret use[href^="#peg"]')).to_have_count(0)
        for guess in guesses:
            person.enter(guess)
        if hider == 1:
            expect(person.result).to_contain_text("Player 2 found 0395 in 2 guesses")
            person.click("Next game")
    expect(person.result).to_contain_text("Player 1 wins the match")
    person.tap("scores")
    person.tap("game-0")
    expect(person.result).to_contain_text("Player 2 found 0395 in 2 guesses")
    person.click("Back to the match")
    expect(person.result).to_contain_text("Player 1 wins the match")


def test_a_refused_guess_says_why_and_stays_to_be_mended(visit):
    person = visit().start("bulls-and-cows")
    person.type("8487\n")
    expect(person.warning).to_contain_text("8 is used twice")
    person.tap("slot-2")
    assert person.enter("1")["view"]["history"][0]["move"] == "8417"


def test_pegs_can_be_dragged_kept_and_taken_back(visit):
    person = visit().start("mastermind", seats="bot me practice", colours=10)
    control = '[data-key="{}"]'.format
    person.page.drag_and_drop(control("source-0"), control("slot-3"))
    person.type("123")
    person.page.drag_and_drop(control("slot-0"), control("slot-1"))
    assert person.enter("")["view"]["history"][0]["move"] == "2130"
    person.tap("keep-3")
    assert person.enter("5=5")["view"]["history"][1]["move"] == "5150"
    expect(person.page.locator("#news")).to_contain_text("You: black, red, black, pink.")
    assert len(person.played(person.click, "Undo my last move")["view"]["history"]) == 1
    expect(person.status).to_contain_text("Guess 2")


def test_no_two_pegs_or_keys_share_a_shape(visit):
    page = visit().start("mastermind", colours=10).page
    names = page.locator(".supply use").evaluate_all("(all) => all.map((use) => use.href.baseVal)")
    shapes = {page.locator(f"{name} path").get_attribute("d") for name in names}
    assert len(shapes) == 10
    assert (
        page.locator("#key-black circle").count() > page.locator("#key-white circle").count() == 0
    )


@pytest.mark.parametrize(
    ("name", "fields", "move"),
    [
        ("mastermind", {"pegs": 8, "colours": 10, "rows": 30}, "12345670"),
        ("mastermind", {"pegs": 5, "colours": 8, "seats": "bot me bot"}, "12345"),
        ("sorting", {"columns": 10}, "aj"),
    ],
)
def test_the_largest_boards_fit_a_phone(visit, name, fields, move):
    person = visit(size=PHONE).start(name, **fields)
    person.enter(move)
    person.check_access()
    expect(person.page.locator('[data-key="submit"]')).to_be_in_viewport(ratio=1)


def test_tokens_and_notes_survive_a_reload_and_fill_in_the_values(visit):
    person = visit().start("sorting")
    person.page.get_by_label("Notes", exact=True).fill("<b>ab</b> 12")
    token = person.page.get_by_label
    token("Token E").drag_to(person.page.locator(".mat"), target_position={"x": 8, "y": 60})
    for _ in range(3):
        token("Token A").press("ArrowRight")
    person.page.reload()
    expect(person.page.get_by_label("Notes", exact=True)).to_have_value("<b>ab</b> 12")
    person.click("Use this order")
    assert person.played(person.tap, "submit")["view"]["history"][0]["move"] == "21340"


def test_the_next_perry_guess_starts_with_what_is_established(visit):
    person = visit().start("perry", seats="me me")
    for player, layout in [("Player 1", LAYOUT), ("Player 2", "1n1n2n1n/3n3n2n2n/4n3n4n4n")]:
        person.click(f"I am {player}")
        person.enter(layout.replace("/", ""))
    for key in ("cell-0", "cell-1"):
        person.tap(key)
    labels = person.page.locator(".main .cell").evaluate_all("(all) => all.map((c) => c.ariaLabel)")
    assert labels[:3] == [
        "Cell 1: 1 stroke north, Master",
        "Cell 2: 1 stroke east, Perry",
        "Cell 3: empty",
    ]


def test_a_game_goes_on_after_a_reload_and_a_restart(visit, tmp_path):
    with Server(tmp_path / "fewest.db") as server:
        person = visit(url=server.url).start("sorting")
        person.enter("ab")
        person.page.reload()
        expect(person.page.locator(".sheet .fact")).to_have_count(1)
        server.kill()
        expect(person.warning).to_contain_text("The server does not answer")
        server.start()
        expect(person.warning).to_be_empty()
        assert person.enter("cd")["view"]["questions"] == 2
