"""The review, hints and the board helper in Chromium."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import fewest
from fewest import games
from tests.support.browsing import PHONE
from tests.support.client import Person
from tests.support.meeting import shake_hands

LAYOUT, OPENING = "1n2e3s4w/1n2n3n4n/4e3e2e1e", "1n2n4n3n/1e1n3n2n/4e4n2s3n"


def test_a_finished_game_is_one_click_from_its_review_and_another_move_can_be_tried(visit):
    person = visit(size=PHONE).start("sorting", seats="me me")
    person.click("I am Player 1")
    person.enter("10432")
    person.click("I am Player 2")
    for move in ("ab", "ac", "cb", "01234"):
        person.enter(move)
    person.page.get_by_role("link", name="Review").click()
    cards = person.page.locator(".move-cards > li")
    expect(cards.nth(2)).to_contain_text("You knew C > B, through A.")
    expect(cards.nth(3).locator("details[open]")).to_contain_text("This cannot be right")
    person.tap("move-2")
    expect(cards.nth(2).get_by_role("img", name="A is bigger than B")).to_be_visible()
    person.check_access()

    person.tap("try-2")
    expect(person.status).to_have_text("Try another move 3.")
    person.page.go_back()
    expect(cards.nth(2)).to_be_visible()
    person.tap("try-2")
    expect(person.status).to_have_text("Try another move 3.")
    person.type("ad\n")
    expect(cards).to_have_count(3)
    expect(cards.nth(2)).to_contain_text("A best question")
    friend = visit()
    friend.page.goto(person.page.url)
    expect(friend.page.locator(".move-cards > li").nth(2)).to_contain_text("D > A")
    person.page.go_back()
    expect(cards).to_have_count(4)


@pytest.mark.parametrize(
    ("link", "remark"),
    [
        ("mastermind?secret=4566&moves=1122+3311+3456+4566", "already ruled out green"),
        (f"perry?secret={LAYOUT}&moves={OPENING}+{OPENING}", "does not point north"),
    ],
    ids=["mastermind", "perry"],
)
def test_a_review_link_shows_its_pictures_on_a_phone(visit, link, remark):
    person = visit(size=PHONE, dark=True)
    person.page.goto(f"/review/{link}")
    expect(person.page.locator(".move-cards")).to_contain_text(remark)
    expect(person.page.locator(".shrinking")).to_be_visible()
    expect(person.page.locator("[open] .split")).to_have_count(2)
    person.check_access()


def test_the_link_to_a_racers_review_opens_that_racers_game_for_anyone(visit, http):
    ana = Person(http, "Ana")
    table = ana.open("mastermind", "easy", "me", "open", rows=1)
    ben = shake_hands(visit(), "Ben", f"/tables/{table['id']}")
    ana.play(ana.get(table), "1122")
    expect(ben.status).to_contain_text("Guess 1")
    ben.enter("3344")
    ben.page.get_by_role("link", name="Review").click()
    expect(ben.status).to_have_text("Your game")
    friend = visit()
    friend.page.goto(ben.page.url)
    expect(friend.status).to_have_text("Ben’s game")


def test_the_tags_of_a_long_code_stay_on_the_narrowest_phone(visit):
    person = visit(size=(320, 600))
    person.page.goto("/review/mastermind?secret=33333&moves=11111+11112+22223&pegs=5&colours=3")
    expect(person.page.locator(".tag").first).to_be_visible()
    for tag in person.page.locator(".tag").all():
        box = tag.bounding_box()
        assert box["x"] + box["width"] <= 320


def test_a_casino_review_groups_mistakes_by_concept(visit):
    person, random = visit(size=PHONE).start("casino", window=0), Random(1)
    table = person.table()
    person.page.goto("/")
    while table["status"] == "playing":
        move = {
            "move": games.bot("casino", "easy")(table["view"], random),
            "version": table["version"],
        }
        table = person.page.request.post(f"/api/tables/{table['id']}/moves", data=move).json()
    person.page.goto(f"/tables/{table['id']}/review")
    expect(person.page.get_by_role("heading", name="Revise:").first).to_be_visible()
    person.page.locator(".move-cards summary").first.click()
    expect(person.page.locator(".table-then")).to_contain_text("Try another card")
    person.check_access()


def test_hints_come_in_steps_and_a_warning_can_be_overruled(visit):
    person = visit(size=PHONE).start("sorting")
    person.enter("ab")
    person.click("Hint")
    person.tap("warnings")
    for step, shown in enumerate(["60 orders", "even question", " or "]):
        person.tap("step")
        expect(person.page.locator(".hints li").nth(step)).to_contain_text(shown)
    person.check_access()
    person.type("ba\n")
    expect(person.warning).to_contain_text("from question 1")
    assert person.shown()["view"]["questions"] == 1
    expect(person.warning).to_contain_text("Submit it again")
    table = person.enter("")
    assert (table["view"]["questions"], table["seats"][1]["hints"]) == (2, 4)

    person.click("Hint")
    for step in range(3):
        person.tap("step")
        expect(person.page.locator(".hints li")).to_have_count(step + 1)
    assert person.played(person.tap, "play-hint")["view"]["history"][-1]["move"] == "CD"


def test_the_helper_advises_mends_a_clash_and_stops_at_a_win(visit):
    person = visit(size=PHONE)
    page, advice = person.page, person.page.locator("#advice")

    def enter(move, keys):
        expect(person.status).to_contain_text("Enter move")
        person.type(f"{move}\n")
        expect(person.status).to_contain_text("Enter the answer")
        person.type(f"{keys}\n")

    page.goto("/helper/mastermind")
    enter("1122", "bbb")
    expect(advice).to_contain_text("20 codes are still possible")
    person.check_access()
    enter("3344", "bbw")
    expect(advice).to_contain_text("Turns 1 and 2 contradict each other")
    person.check_access()
    person.tap("fix-1-1,0")
    expect(page).to_have_url(f"{person.url}/helper/mastermind?turns=1122=3,0+3344=1,0")

    page.reload()
    person.tap("edit-0")
    person.type("bb\n")
    expect(page).to_have_url(f"{person.url}/helper/mastermind?turns=1122=2,0+3344=1,0")
    person.tap("advised")
    person.type("bbbb\n")
    expect(advice).to_contain_text("Solved!")
    expect(page.locator("#board")).to_be_hidden()


@pytest.mark.parametrize(
    ("name", "answer", "left"),
    [
        ("bulls-and-cows", "\n", "360 codes"),
        ("sorting", "a", "60 orders"),
        ("perry", "m\n", "layouts"),
    ],
)
def test_the_helper_takes_the_advised_move_in_every_game(visit, name, answer, left):
    person = visit()
    person.page.goto(f"/helper/{name}")
    person.tap("advised")
    person.type(answer)
    expect(person.page.locator("#rows li")).to_have_count(1)
    expect(person.page.locator("#advice")).to_contain_text(left)
    person.check_access()


def test_a_missed_perry_is_mended_in_its_own_row(visit):
    person, secret = visit(size=PHONE), "1w3s4e1e/3w4w2w2e/1e3e4w2n"
    board, first = games.game("perry").start({}).board, fewest.hint("perry").move
    rows = [f"{first}=----/----/--P-"]
    second = fewest.hint("perry", rows).move
    rows.append(f"{second}={board.answer(secret, second)}")
    person.page.goto(f"/helper/perry?turns={'+'.join(rows)}")
    expect(person.page.locator("#advice")).to_contain_text("Something does not fit")
    person.tap("fix-0-P---/----/--P-")
    expect(person.page.locator("#advice")).to_contain_text("Best next move")


def test_a_row_that_the_server_did_not_take_can_be_sent_again(visit):
    person = visit()
    person.page.goto("/helper/mastermind")
    person.tap("advised")
    person.page.route("**/api/coach/help", lambda route: route.abort(), times=1)
    person.type("bw\n")
    expect(person.warning).to_contain_text("this was not taken")
    person.type("\n")
    expect(person.page).to_have_url(re.compile(r"turns=\d+=1,1$"))


def test_a_damaged_link_says_what_is_wrong(visit):
    person = visit()
    person.page.goto("/helper/mastermind?turns=<b>12=1,0")
    expect(person.status).to_contain_text("Turn 1: '<b>12' is not a colour")


@pytest.mark.parametrize(
    ("terms", "moves"),
    [
        (
            {"game": "sorting", "seats": ["hard", "me"], "options": {"devious": True}},
            ["AB", "01234"],
        ),
        ({"game": "mastermind", "seats": ["easy", "me", "hard"], "options": {"rows": 1}}, ["1122"]),
        ({"game": "perry", "seats": ["me", "easy"], "games": 2}, [LAYOUT]),
        ({"game": "sorting", "seats": ["me", "easy"]}, []),
        ({"game": "casino", "seats": ["me", "easy"]}, []),
    ],
    ids=["devious", "race", "match", "resigned-before-hiding", "casino-resigned"],
)
def test_every_kind_of_finished_game_has_a_review(visit, terms, moves):
    person = visit()
    api = person.page.request
    api.post("/api/players", data={"name": "Ana"}, headers={"Origin": person.url})
    table = api.post("/api/tables", data=terms).json()
    path = f"/api/tables/{table['id']}"
    for move in moves:
        table = api.post(f"{path}/moves", data={"move": move, "version": table["version"]}).json()
    if not moves:
        api.post(f"{path}/resign")
    person.page.goto(f"/tables/{table['id']}/review")
    expect(person.page.get_by_role("region", name="Summary")).to_be_visible()
