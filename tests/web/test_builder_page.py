"""The strategy builder in a browser: alone, and as an assignment."""

import json

from playwright.sync_api import expect

from scripts.translations.pseudo import disguised
from tests.support.assignments import assign, work
from tests.support.building import choose, finish, settled
from tests.support.rooms import Room

STORED = "Object.keys(localStorage).filter((key) => key.includes('builder'))"


def test_a_pupil_designs_a_strategy_alone_and_then_as_an_assignment(pseudo_visit, http):
    pupil = pseudo_visit()
    page = pupil.page
    page.goto("/learn")
    page.evaluate("localStorage['fewest:builder:5'] = '[{\"damaged\": 1}]'")
    page.locator('a[href^="/builder"]').click()
    afresh = disguised("Your saved work could not be read, so this starts afresh.")
    expect(pupil.warning).to_have_text(afresh)

    choose(pupil, "AB", "CD", "AC")
    pupil.type("da")
    expect(pupil.warning).to_contain_text("A > C > D")
    pupil.type("de")
    expect(page.locator("#remarks .warning")).to_contain_text("11")
    page.reload()
    expect(page.locator("#score dd b")).to_have_text(["8", "7,13", "4"])
    pupil.check_text()
    pupil.check_access()

    pupil.tap("branch-")
    settled(pupil).tap("loss-0")
    choose(settled(pupil), "CE")
    finish(pupil)
    expect(page.locator("#score .titled")).to_contain_text(disguised("Master"))
    with page.expect_download() as download:
        pupil.tap("export")
    assert json.loads(download.value.path().read_text())["tree"]["move"] == "AB"
    pupil.tap("race")
    expect(page.locator("dialog .total").first).to_have_text("832")
    pupil.check_text("my-strategy-5.json")
    pupil.check_access()

    page.evaluate("localStorage.clear()")
    room = Room.open(http, "Ana")
    (ana,), options = room.people, {"columns": 3}
    task = assign(room, "Three", strategy="sorting", options=options)
    address = f"/builder?columns=3&room={room.id}&assignment={task}"
    page.context.set_extra_http_headers(ana.headers)
    page.goto(address)
    choose(pupil, "AB")
    assert work(room, ana, task)["status"] == "started"
    page.reload()
    finish(pupil)
    assert work(room, ana, task)["strategy"]["mark"] == 100
    assert page.evaluate(STORED) == []
    pupil.check_text()

    page.context.set_extra_http_headers(room.host.headers)
    page.goto(f"{address}&member={ana.member}")
    expect(page.locator("#score dd b")).to_have_text(["3", "2,67", "2"])
    expect(page.locator('[data-key="column-A"]')).to_be_disabled()
