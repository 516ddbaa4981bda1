"""A host sets homework in their own time zone, and a pupil in another goes through it."""

from playwright.sync_api import expect

from fewest.games.course import course
from tests.support.assignments import assign, listed
from tests.support.pseudo_language import disguised
from tests.support.rooms import Room


def move_to(visit, zone):
    devtools = visit.page.context.new_cdp_session(visit.page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})


def look(visit, selector):
    expect(visit.page.locator(selector).first).to_be_visible()
    visit.check_text("SortingCasino", "Class 7b")


def test_homework_is_set_done_and_deleted(pseudo_visit, http):
    room, host, pupil = Room.open(http), pseudo_visit(), pseudo_visit()
    move_to(host, "Europe/Madrid")
    move_to(pupil, "America/New_York")
    pupil.page.goto(f"/rooms/{room.id}")
    pupil.page.fill("#nickname", "ADA")
    pupil.click("Join")
    host.page.goto(f"/rooms/{room.id}/host?tab=assignments#{room.key}")
    form = host.page.locator("#new-assignment")
    form.locator('[name="task"]').select_option("puzzle code")
    for name, value in {"heading": "WEEK 1", "day": "2999-07-01", "count": "2"}.items():
        form.locator(f'[name="{name}"]').fill(value)
    host.click("Set the assignment")
    look(host, "#assignment-list h3")
    assert listed(room, room.host)[0]["due"] == "2999-07-01T21:59:59+00:00"
    expect(pupil.page.locator("#assignments time")).to_contain_text("59")
    assert any(at in pupil.page.inner_text("#assignments time") for at in ("17:59", "5:59"))

    games = assign(room, "WEEK 2", game="sorting", options={"columns": 3}, count=2)
    lesson = assign(room, "WEEK 0", lesson=next(iter(course().lessons)), due="2020-01-01")
    look(pupil, ".overdue")
    pupil.page.locator("#assignments button").nth(1).click()
    for number in (1, 2):
        pupil.page.wait_for_url(f"**/puzzles/{number}")
        for _ in range(2):
            pupil.page.click("#give-up")
        look(pupil, "#walkthrough li")
        pupil.page.click('[data-key="next-part"]' if number == 1 else ".result a.primary")
    expect(pupil.page.locator("#assignments details")).to_contain_text("WEEK 1")
    pupil.page.click(f'[data-key="do-{games}"]')
    expect(pupil.page.locator("#occasion")).to_contain_text("WEEK 2")
    first = pupil.page.url
    pupil.page.evaluate("fetch(`/api${location.pathname}/resign`, { method: 'POST' })")
    look(pupil, '[data-key="next-part"]')
    pupil.page.click('[data-key="next-part"]')
    pupil.page.wait_for_url(lambda url: url != first)
    pupil.page.click("#occasion a")
    pupil.page.click(f'[data-key="do-{lesson}"]')
    look(pupil, "#steps button")
    pupil.page.go_back()

    for tool in ("edit", "copy", "shut", "delete"):
        host.page.click(f'[data-key="{tool}-{games}"]')
        look(host, "dialog[open]")
        label = "Cancel" if tool != "delete" else None
        buttons = host.page.locator("dialog[open] button")
        (buttons.filter(has_text=disguised(label)) if label else buttons.last).click()
    expect(pupil.page.locator("#assignments")).not_to_contain_text("WEEK 2")
