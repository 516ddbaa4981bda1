"""A room's pages leave no text in English, and cut none off on a phone."""

from playwright.sync_api import expect

from tests.support.client import Person
from tests.support.pseudo_language import CODE
from tests.support.rooms import Room

# Names in capitals are not taken for English.
CLASS_LIST = "NAME,TEAM\nDIA,RED\nELI,RED\nELI,BLUE\nFAY,BLUE\nTOTAL,4"


def look(visit, *shown):
    for selector in shown:
        expect(visit.page.locator(selector).first).to_be_visible()
    visit.check_text("SortingCasino")
    visit.check_words_on_a_small_phone()


def look_in_dialog(visit, opener):
    visit.page.click(opener)
    look(visit, "dialog[open]")
    visit.page.keyboard.press("Escape")


def tab(host, name):
    host.page.click(f'#tabs [data-tab="{name}"]')


def open_room(host, http):
    host.page.goto("/host")
    look(host)
    host.page.fill('[name="name"]', "7B")
    host.page.select_option('[name="language"]', CODE)
    host.click("Open the room")
    host.page.wait_for_url("**/host?tab=people")
    room = Room(Person(http), host.page.get_attribute("#room", "data-id"))
    tab(host, "settings")
    host.page.click("#show-link")
    room.do("hosts", key=host.page.input_value("#host-link input").partition("#")[2])
    room.people = [room.join(name=name) for name in ("BEN", "CEM")]
    return room


def gather(room, host, member):
    tab(host, "people")
    host.page.click("#open-import")
    host.page.fill("#list-text", CLASS_LIST)
    look(host, ".ticks small")
    host.page.click("#do-import")
    room.do("", method="PATCH", approve=True)
    member.page.goto(f"/rooms/{room.id}")
    look_in_dialog(member, "#names button >> nth=0")
    member.page.fill("#arrive input", "ANA")
    member.click("Join")
    look(member, "#now h2")
    look(host, "#requests li")
    host.click("Let in")
    look_in_dialog(host, "#deal")
    host.page.click('[data-key^="manage-"][aria-label*="ANA"]')
    look_in_dialog(host, '[data-key="ban"]')
    host.tap("warn")
    look(member, "#alerts button")
    member.click("Understood")


def set_a_challenge(room, host, member, screen):
    tab(host, "play")
    # The longer tasks end in an ellipsis on a phone, in English too.
    host.page.select_option('[name="task"]', "lesson stable")
    room.do("challenge", game="mastermind", secret="3456")
    look(member, '[data-key^="start-"]')
    ben = room.people[0]
    table = ben.get({"id": room.do("attempts", ben)["you"]["table"]})
    ben.play(table, "3456")
    look(screen, ".marks .won")
    look_in_dialog(host, '[data-key^="end-"]')
    room.do("end")
    for visit in host, member, screen:
        look(visit, ".spread")


def play_in_a_team(room, member):
    ben, cem = room.people
    room.sit(cem)
    table = room.sit(ben)
    hider, seeker = (cem, ben) if table["seat"] == 1 else (ben, cem)
    for person, move in (hider, "1234"), (seeker, "5555"), (seeker, "5555"):
        table = person.play(person.get(table), move)
    if seeker is cem:  # Either way, it is then the turn of Ben's team.
        table = cem.play(table, "1234")
        table = cem.play(cem.get(table), "1234")
    room.do("proposals", ben, table=table["id"], move="1122", version=table["version"])
    room.do("team-chat", ben, text="I agree.")
    member.page.click('[data-key^="sit-"]')
    look(member, '[data-key^="play-"]')
    member.page.goto(f"/rooms/{room.id}")


def hold_a_tournament(room, host, member, screen):
    for one in room.do("teams", count=2)["members"]:
        team = "Team 2" if one["name"] == "CEM" else "Team 1"
        room.do(f"members/{one['id']}", method="PATCH", team=team)
    room.do("tournament", game="mastermind", teams=True)
    for visit in host, member, screen:
        look(visit, ".pairing")
    play_in_a_team(room, member)
    look_in_dialog(host, '[data-key^="rule-"]')
    look_in_dialog(host, '[data-key^="end-"]')
    room.enter_all(lambda name: int(name[-1]))
    for visit in host, member, screen:
        look(visit, ".podium")
    member.page.click('[data-key="earlier"] summary')
    member.tap("earlier-1")
    look(member, "dialog .spread")
    member.page.keyboard.press("Escape")


def hold_a_knockout(room, host, member, screen):
    room.do("tournament", game="sorting", format="knockout")
    for visit in host, member, screen:
        look(visit, ".pairing.bye")
    room.do("end")


def wind_up(room, host, member):
    prize = room.do("prizes", name="PEN", price=1, stock=3)["prizes"][0]
    room.do("orders", room.people[0], prize=prize["id"], had=0)
    tab(host, "prizes")
    look_in_dialog(host, '[data-key^="cancel-"]')
    tab(host, "results")
    look(host, ".troubles li")
    tab(host, "settings")
    look_in_dialog(host, "#delete")
    look_in_dialog(member, '[data-key="leave"]')


def test_every_page_and_dialog_of_a_room_is_translated(pseudo_visit, http):
    host, screen, member = pseudo_visit(), pseudo_visit(), pseudo_visit()
    member.page.set_extra_http_headers({"Accept-Language": "en"})  # The room's default decides.
    room = open_room(host, http)
    screen.page.goto(f"/rooms/{room.id}/screen")
    look(screen, ".crowd li")
    gather(room, host, member)
    set_a_challenge(room, host, member, screen)
    hold_a_tournament(room, host, member, screen)
    wind_up(room, host, member)
    tab(host, "play")
    hold_a_knockout(room, host, member, screen)
    tab(host, "settings")

    with member.page.expect_navigation():
        host.page.select_option('[name="language"]', "en")
    expect(member.page.locator("#now")).to_contain_text("The tournament is over")
