"""A room's pages, apart from the whole tournament that has a test of its own."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.rooms import Room

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def room(server):
    with httpx.Client(base_url=server.url, timeout=60) as http:
        yield Room.open(http, "Ana", MARKUP, kind="club")


def as_host(visit, room, **settings):
    host = visit(**settings)
    host.page.goto(f"/rooms/{room.id}/host#{room.key}")
    expect(host.page.locator("#console")).to_be_visible()
    assert room.key not in host.page.url
    return host


def arrive(visit, room, name, **settings):
    person = visit(size=PHONE, **settings)
    person.page.goto(f"/rooms/{room.id}")
    person.page.get_by_label("Your nickname").fill(name)
    person.click("Join")
    person.now = person.page.locator("#now")
    expect(person.now).to_contain_text(name)
    return person


def tab(host, name):
    host.page.locator(f'#tabs [data-tab="{name}"]').click()


def test_the_host_approves_warns_and_moves_a_name_to_a_new_phone(visit, room):
    host = as_host(visit, room, size=PHONE, dark=True)
    tab(host, "settings")
    with host.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        host.page.get_by_label("I approve each nickname").check()
    host.check_access()
    old = arrive(visit, room, "Cem")
    expect(old.now).to_contain_text("Nearly in")
    tab(host, "people")
    host.click("Let in")
    expect(old.now).to_contain_text("You are in!")
    expect(host.page.locator("#members")).to_contain_text(MARKUP)

    new = visit(size=PHONE)
    new.page.goto(f"/rooms/{room.id}/host")
    new.page.get_by_role("link", name="Join the room as a player").click()
    new.page.get_by_text("I was here on another phone").click()
    new.check_access()
    new.click("Cem")
    new.click("That’s me")
    number = new.page.get_by_text("Your number is").inner_text()[-3:]
    expect(host.page.locator("#requests")).to_contain_text(number)
    host.check_access()
    host.click("Let in")
    expect(old.page.locator("#join")).to_be_visible()

    host.click("Manage Cem")
    host.page.get_by_label("A reason").fill(MARKUP)
    host.check_access()
    host.click("Warn")
    expect(new.page.locator("#alerts")).to_contain_text(MARKUP)
    new.click("Understood")
    expect(new.page.locator("#alerts")).to_be_empty()

    tab(host, "settings")
    host.click("Delete the room")
    host.click("Delete it")
    expect(new.page.locator("main")).to_contain_text("no such room")


def test_a_challenge_ends_in_a_spread_and_a_review(visit, room):
    host, person, screen = as_host(visit, room), arrive(visit, room, "Cem", dark=True), visit()
    screen.page.goto(f"/rooms/{room.id}/screen")
    host.click("Start playing")
    host.page.select_option('[name="task"]', "game mastermind")
    host.page.fill('[name="secret"]', "3456")
    host.check_access()
    host.click("Set the challenge")
    person.click("Start")
    person.page.wait_for_selector("#table[data-version]")
    person.enter("1122")
    expect(screen.page.locator(".marks")).to_contain_text("1 move")
    person.enter("3456")
    expect(person.result).to_contain_text("+1 participation point")
    person.result.get_by_role("link", name="Back to the room").click()
    expect(person.now).to_contain_text("Solved in 2 moves")
    host.click("End and show the spread")
    host.click("End it")
    for viewer in (screen, person, host):
        expect(viewer.page.locator(".spread")).to_contain_text("4.34 on average")
        viewer.check_access()
    assert screen.page.evaluate("document.body.scrollHeight <= innerHeight")
    host.page.goto(host.page.get_by_role("link", name="Review").get_attribute("href"))
    expect(host.page.locator("#review")).to_contain_text("ccuracy")


def test_a_lesson_as_a_challenge_leads_back_to_the_room(visit, room):
    person = arrive(visit, room, "Cem")
    room.do("challenge", lesson="stable")
    person.click("Start")
    person.page.get_by_role("link", name="Back to the room").click()
    expect(person.now).to_contain_text("Lesson: Stable")


def test_one_member_proposes_a_move_and_another_plays_it(visit, room):
    one, other = arrive(visit, room, "Cem"), arrive(visit, room, "Dee")
    for member in room.seen()["members"]:
        team = "Owls" if member["name"] in ("Cem", "Dee") else "Bats"
        room.do(f"members/{member['id']}", method="PATCH", team=team)
    room.do("tournament", game="mastermind", teams=True)
    one.click("Shake hands and play")
    other.click("Back to your match")
    table = room.sit(rival := room.people[0])
    if table["seat"] == 0:
        rival.play(table, "6543")
    one.page.wait_for_selector("#table[data-version]")
    one.shown()
    expect(one.page.locator("#team")).to_be_visible()
    one.type("1122\n")
    expect(other.page.locator("#proposals")).to_contain_text("Cem")
    other.check_access()
    view = other.played(other.click, "Play it")["view"]
    assert "1122" in (view["secret"], *(turn["move"] for turn in view["history"]))
    expect(one.page.locator("#proposals")).to_be_empty()
    one.page.click("#open-side")
    one.page.get_by_label("Message to your team").fill(MARKUP)
    one.click("Send to your team")
    expect(other.page.locator("#toast")).to_contain_text(MARKUP)
    one.check_access()


def test_a_paper_result_earns_the_points_for_a_prize(visit, room):
    room.deed("withdraw", room.people[1])
    host, person = as_host(visit, room), arrive(visit, room, "Cem")
    room.do("tournament", game="sorting")
    tab(host, "play")
    host.click("Result…")
    host.page.get_by_label("Cem", exact=True).fill("5")
    host.page.get_by_label("Ana", exact=True).fill("-1")
    host.check_access()
    host.click("Save the result")
    expect(person.now).to_contain_text("place 1 of 2")
    tab(host, "prizes")
    host.page.get_by_label("A prize").fill("A sticker")
    host.page.get_by_label("Price in points").fill("2")
    host.click("Offer it")
    person.click("Order")
    person.click("Order it")
    expect(person.page.locator("#more")).to_contain_text("You have 0 points")
    host.click("Handed over")
    expect(person.page.locator("#more")).to_contain_text("handed over")
    host.check_access()


def test_a_nickname_that_is_on_the_list_is_offered_that_name(visit, room):
    room.upload(b"Ben Fox\nSam\n")
    for typed, choice, called in [
        ("sam", "I am someone else", "sam (2)"),
        ("ben  fox", "Ben Fox", "Ben Fox"),
    ]:
        person = visit(size=PHONE)
        person.page.goto(f"/rooms/{room.id}")
        person.page.get_by_label("Your nickname").fill(typed)
        person.click("Join")
        person.page.get_by_role("dialog").get_by_role("button", name=choice).click()
        expect(person.page.locator("#now .who")).to_have_text(called)
    assert len(room.seen()["members"]) == 5


def test_a_hosts_forms_keep_what_was_typed_while_the_server_is_silent(visit, room):
    host = as_host(visit, room)
    page = host.page

    def drop_changes(route):
        route.continue_() if route.request.method == "GET" else route.abort()

    page.route("**/api/rooms/**", drop_changes)
    tab(host, "settings")
    page.locator("#room-name").fill("Chess club")
    page.get_by_text("The room", exact=True).click()
    expect(host.warning).to_contain_text("does not answer")
    room.do("", method="PATCH", chat="off")
    expect(page.get_by_label("Chat", exact=False).first).to_have_value("off")
    expect(page.locator("#room-name")).to_have_value("Chess club")
    tab(host, "people")
    host.click("Import a class list")
    page.get_by_label("Or paste names").fill("\n".join(f"Pupil {n}" for n in range(30)))
    expect(page.locator("#import .warning")).to_contain_text("does not answer")

    page.unroute("**/api/rooms/**")
    host.click("Try again")
    add = page.get_by_role("button", name="Add 30 people")
    expect(add).to_be_enabled()
    page.evaluate("document.getElementById('import').scrollTo(0, 0)")
    expect(add).to_be_in_viewport(ratio=1)
    add.click()
    expect(page.locator("#members")).to_contain_text("Pupil 29")
    tab(host, "settings")
    host.click("Save the name")
    expect(page.locator("#title")).to_have_text("Chess club")
