"""What the host, a member and the projector are told about a tournament's results."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.rooms import Room

SMALL = {"game": "sorting", "options": {"columns": 3}}
LONG_NAMES = ["Benjamin Featherstonehaugh", "Konstantinos Papadopoulos", "Maximiliane Okafor"]

_BROKEN_WORDS = r"""() => [...document.querySelectorAll(".podium bdi")].flatMap((name) =>
  [...name.textContent.matchAll(/\S+/g)].filter((word) => {
    const range = new Range();
    range.setStart(name.firstChild, word.index);
    range.setEnd(name.firstChild, word.index + word[0].length);
    return range.getClientRects().length > 1 || name.scrollWidth > name.clientWidth;
  }).map((word) => word[0]))"""

_AS_AN_OLD_IPAD = """
delete Element.prototype.requestFullscreen;
delete Document.prototype.fullscreenEnabled;
Element.prototype.webkitRequestFullscreen = function () { window.filled = this.tagName; };"""


@pytest.fixture
def room(http):
    return Room.open(http)


def admit(room, names):
    room.upload("name\n" + "\n".join(names))
    room.do("deeds", deed="admit", members=[one["id"] for one in room.seen()["members"]])


def hosting(visit, room):
    host = visit(size=PHONE)
    host.page.goto(f"/rooms/{room.id}/host?tab=play#{room.key}")
    return host


def test_the_host_is_told_what_a_no_show_a_pause_and_an_early_end_do(visit, room):
    admit(room, names := ["Al", "Bea", "Cleo", "Dario", "Emilia"])
    room.do("tournament", **SMALL)
    room.do("results", round=1, table=1, absent=[0])
    host = hosting(visit, room)
    dialog, lead = host.page.locator("dialog[open]").last, host.page.locator("#event .lead")
    host.click("End the tournament")
    expect(dialog).to_contain_text("Its finished matches count, and so does a bye.")
    expect(dialog).to_contain_text("The match still in play stops")
    host.click("Cancel")

    host.tap("rule-1-1")
    dialog.get_by_role("checkbox").first.uncheck()
    host.click("Save the result")
    host.click("Play again")
    expect(lead).to_contain_text("0 of 2 matches finished")
    assert room.pairings()[0]["status"] == "waiting"

    room.enter_all(len)
    room.do("deeds", deed="withdraw", members=[one["id"] for one in room.seen()["members"]])
    expect(lead).to_contain_text("Too few are here to go on.")
    expect(host.page.locator(".podium")).to_have_count(0)
    admit(room, names)
    host.click("Start round 2")
    expect(lead).to_contain_text("Round 2 of 3")
    host.click("End the tournament")
    expect(dialog).to_contain_text("will not count. Nor will a bye in it.")
    host.click("End it")
    expect(lead).to_contain_text("these are the standings after round 1")


def test_a_knockout_of_four_explains_a_draw_and_can_be_looked_at_later(visit, room):
    member = visit(size=PHONE)
    member.page.goto(f"/rooms/{room.id}")
    member.page.locator("#arrive input").fill("Ana")
    member.click("Join")
    expect(member.page.locator("#now")).to_contain_text("You are in!")
    admit(room, ["Benjamin", "Cleo", "Dev"])
    room.do("tournament", **SMALL, format="knockout")
    room.enter_all(lambda _: 1)
    expect(member.page.locator("#now")).to_contain_text("through as the better seed.")
    expect(member.page.locator(".pairing").first).to_contain_text("the better seed wins")
    room.do("rounds", number=2)
    room.enter_all(lambda _: 1)
    expect(member.page.locator("#now")).to_contain_text("The final was drawn")
    expect(member.page.locator(".podium li")).to_have_count(3)
    podium = member.page.locator(".podium").text_content()

    room.do("challenge", **SMALL)
    member.page.get_by_text("Earlier events").tap()
    member.tap("earlier-1")
    expect(member.page.locator("dialog .podium")).to_have_text(podium)
    member.check_access()
    host = hosting(visit, room)
    host.click("Results")
    host.page.locator("#which").select_option("1")
    expect(host.page.locator("#outcome .podium")).to_have_text(podium)


def test_the_projector_keeps_names_whole_and_fills_the_screen_of_an_old_ipad(visit, room):
    names = [*LONG_NAMES, *(f"Alexandra Number{n}" for n in range(29))]
    admit(room, names)
    room.do("tournament", **SMALL, rounds=1)
    for table, pairing in enumerate(room.pairings(), 1):
        ranks = [names.index(side["name"]) for side in pairing["sides"]]
        scores = [100 - min(ranks) if rank == min(ranks) else 0 for rank in ranks]
        room.do("results", round=1, table=table, scores=scores)
    screen = visit()
    screen.page.add_init_script(_AS_AN_OLD_IPAD)
    screen.page.goto(f"/rooms/{room.id}/screen")
    expect(screen.page.locator(".podium .place-1")).to_contain_text("Benjamin")
    assert screen.page.evaluate(_BROKEN_WORDS) == []
    left, right = (screen.page.locator(part).bounding_box() for part in ("#show", ".beside"))
    for step in screen.page.locator(".podium li").all():
        box = step.bounding_box()
        assert left["x"] <= box["x"] and box["x"] + box["width"] <= right["x"]
    screen.click("Full screen")
    assert screen.page.evaluate("filled") == "HTML"
