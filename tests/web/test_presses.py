"""A double press does one thing on every board, and quick deliberate presses all count."""

from random import Random

import pytest
from playwright.sync_api import expect

from fewest import games
from fewest.games.casino.state import opposite
from tests.support.browsing import PHONE
from tests.support.pressing import Hand

SUBMIT = '[data-key="submit"]'
SECRETS = {
    "mastermind": "6543",
    "bulls-and-cows": "0395",
    "sorting": "10432",
    "perry": "1n1e1s2w2n2n3e3n3s4n4w4n",
}
# Wherever the finger is, the next step's button is now under it.
_SPREAD_OUT = """() => Object.assign(document.querySelector("#panel button")?.style ?? {},
  { position: "fixed", inset: 0 })"""
# Chromium drops real input that is stamped before a page's first paint, but other browsers may not.
_TAP_AT = """([moment, { x, y }]) => {
  const link = Object.assign(document.createElement("a"), { href: "#pressed" });
  document.body.append(link);
  for (const kind of ["pointerdown", "click"]) {
    const place = { clientX: x, clientY: y };
    const event = new PointerEvent(kind, { ...place, bubbles: true, cancelable: true, detail: 1 });
    Object.defineProperty(event, "timeStamp", { value: moment * 1000 - performance.timeOrigin });
    link.dispatchEvent(event);
  }
  return location.hash;
}"""
by_touch_and_keyboard = pytest.mark.parametrize(
    ("control", "gap"), [(SUBMIT, 0.15), ("Enter", 0.3)], ids=["touch", "keyboard"]
)


@pytest.fixture
def person(visit):
    return visit(size=PHONE, hurried=False)


def moves_once(hand, person, target):
    """Presses twice, and checks that nothing happened after the first press had its effect."""
    before, after = person.shown(), {}

    def effect():
        table = person.page.locator("#table")
        expect(table).not_to_have_attribute("data-version", str(before["version"]))
        after.update(person.shown())
        person.page.evaluate(_SPREAD_OUT)
        after.update(page=table.inner_text(), address=person.page.url)

    hand.twice(target, effect)
    assert person.page.url == after["address"]
    assert person.table()["version"] == after["version"]
    assert person.page.locator("#table").inner_text() == after["page"]
    return after


def lift_curtain(hand, person):
    button = person.page.locator(".curtain button")
    hand.twice(".curtain button", lambda: expect(button).to_be_hidden())
    expect(person.warning).to_be_empty()


@pytest.mark.parametrize(
    ("name", "control", "gap"),
    [
        ("mastermind", SUBMIT, 0.15),
        ("sorting", "Enter", 0.3),
        ("perry", SUBMIT, 0.15),
    ],
)
def test_neither_the_curtain_nor_the_result_is_skipped(person, name, control, gap):
    hand = Hand(person.start(name, seats="me me", hider_answers=True), gap)
    for typed in (SECRETS[name], SECRETS[name]):
        lift_curtain(hand, person)
        person.type(typed)
        moves_once(hand, person, control)
        expect(person.page.locator(".curtain")).to_be_visible()
    lift_curtain(hand, person)
    if name == "sorting":
        moves_once(hand, person, "r" if control == "Enter" else '[data-key="answer-right"]')
    else:
        person.type("m" * 12 if name == "perry" else "bbbb")
        moves_once(hand, person, control)
    expect(person.result).to_be_visible()


@pytest.mark.parametrize(("control", "gap"), [(SUBMIT, 0.3), ("Enter", 0.15)])
def test_a_double_press_on_ask_does_not_state_the_pencilled_values(person, control, gap):
    hand = Hand(person.start("sorting"), gap)
    person.type("01234ab")
    table = moves_once(hand, person, control)
    assert [turn["move"] for turn in table["view"]["history"]] == ["AB"]
    assert person.played(hand.press, "Enter")["view"]["history"][-1]["move"] == "01234"


@by_touch_and_keyboard
def test_a_double_press_on_capture_does_not_pass_for_the_opponent(person, control, gap):
    hand = Hand(person.start("casino", seats="me me", players=3), gap)
    person.click("I am Player 1")
    view = person.shown()["view"]
    person.type(f"a{view['table'].index(opposite(view['hand'][0], view['table'])[0]) + 1}")
    assert moves_once(hand, person, control)["to_move"] == [1, 2]
    # The button says Pass to each of the others in turn.
    assert moves_once(hand, person, control)["to_move"] == [2]


def test_cards_are_drawn_as_fast_as_they_are_asked_for(visit):
    person = visit(hurried=False).start("casino", seats="me me")
    address, table = person.page.url.replace("/tables/", "/api/tables/"), person.table()
    while table["view"]["phase"] != "draw":
        move = games.bot("casino", "easy")(table["view"], Random(1))
        sent = {"move": move, "version": table["version"]}
        table = person.page.request.post(f"{address}/moves", data=sent).json()
    person.page.reload()
    person.page.locator(".curtain button").click()
    hand = Hand(person, 0.15)
    hand.pause()
    for _ in range(3):
        table = person.played(hand.press, "b")
    assert len(table["view"]["hand"]) == 3


def test_quick_deliberate_presses_all_count(person):
    hand = Hand(person.start("mastermind", rows=12), 0.06)
    hand.pause()
    for guess in ("1111", "2233"):
        for key in guess:
            hand.press(key)
        assert person.played(hand.press, "Enter")["view"]["history"][-1]["move"] == guess
        if person.result.is_visible():  # it was the secret
            return
    hand.gap = 0.15
    spots = [hand.centre(f'[data-key="source-{symbol}"]') for symbol in "4455"]
    hand.pause()
    for spot in spots:
        hand.tap(spot)
    assert person.played(hand.tap, hand.centre(SUBMIT))["view"]["history"][-1]["move"] == "4455"


def test_quick_taps_lay_and_turn_tiles(person):
    hand = Hand(person.start("perry"), 0.15)
    source, cell = (hand.centre(f'[data-key="{key}"]') for key in ("source-1", "cell-0"))
    hand.pause()
    for spot in (source, source, source, cell, cell):
        hand.tap(spot)
    expect(person.page.locator('[data-key="source-1"]')).to_contain_text("×0")
    assert person.enter("222333444")["view"]["history"][0]["move"].startswith("1s1n1n")


def test_the_second_tap_does_not_reach_the_next_page(person):
    person.page.goto("/")
    hand = Hand(person, 0.3)
    spot = hand.centre('form[data-game="mastermind"] button.primary')
    hand.pause()
    hand.tap(spot)
    person.page.wait_for_selector("#table[data-version]")
    assert person.page.evaluate(_TAP_AT, [hand.due + 0.2, spot]) == ""
    assert person.page.evaluate(_TAP_AT, [hand.due + 2, spot]) == "#pressed"
