"""The host's Gradebook tab and a pupil's page, on a phone and in another language."""

from playwright.sync_api import expect

from fewest.games.course import course
from tests.server.rooms.test_assignments import passing
from tests.support.assignments import assign, next_table
from tests.support.pseudo_language import disguised
from tests.support.rooms import Room


def test_a_large_class_is_paged_and_a_cell_leads_to_the_work(pseudo_visit, http):
    room = Room.open(http, "<B>ZOË</B>", "BEN")
    zoe, ben = room.people
    room.upload("\n".join(["name", *(f"PUPIL {n}" for n in range(40))]).encode())
    games = assign(room, "GAMES", game="sorting", options={"columns": 3}, count=2, due="2020-01-01")
    zoe.play(next_table(room, zoe, games), "012")
    zoe.do(next_table(room, zoe, games), "resign")
    lesson = min(
        (one for one in course().lessons.values() if not one.searches),
        key=lambda one: len(one.steps),
    )
    steps = assign(room, "STEPS", lesson=lesson.id)
    for person, passed in ((zoe, len(lesson.steps)), (ben, 1)):
        for step in range(1, passed + 1):
            room.do(f"assignments/{steps}/steps", person, **passing(lesson.id, step))
    room.do("challenge", game="sorting")

    host = pseudo_visit()
    page, rows = host.page, host.page.locator("#gradebook tbody tr")
    page.goto(f"/rooms/{room.id}/host?tab=gradebook#{room.key}")
    expect(rows.first.locator("td a")).to_have_text([f"8*{disguised('late')}", "100", "–"])
    expect(rows.nth(1).locator("td")).to_have_text(["–", "–", "…", "–"])
    expect(page.locator("#gradebook tfoot td")).to_have_text(["", "41", "40", "42"])
    expect(rows).to_have_count(40)
    host.check_text("SortingCasino", "Class 7b", "Jan")
    host.tap("later-pupils")
    expect(rows.locator("th")).to_have_text(["PUPIL 38", "PUPIL 39"])
    page.fill("#find-pupil", "zoe")
    expect(rows.locator("th")).to_have_text(["<B>ZOË</B>"])
    rows.locator("td.late a").tap()
    expect(page.locator(f"#work-{games}:target li")).to_have_count(2)
    expect(page.locator("h1")).to_have_text("<B>ZOË</B>")
    host.check_text("Class 7b")
