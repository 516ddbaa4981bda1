"""A room's page applies the server's patches, and recovers when it misses one."""

import json
from random import Random

from playwright.sync_api import expect

from fewest.service.rooms.patches import diff
from tests.support.browsing import PHONE
from tests.support.json_values import changed, json_value
from tests.support.rooms import CLASS, Room

MISPATCHED = """async (cases) => {
    const { patched } = await import("/static/room/patch.js");
    return cases.filter((texts) => {
        const [old, patch, wanted] = texts.map((text) => JSON.parse(text));
        const before = JSON.stringify(old);
        const after = JSON.stringify(patched(old, patch));
        return after !== JSON.stringify(wanted) || JSON.stringify(old) !== before;
    });
}"""
# The module must be imported from the address that the page used, or it would run afresh.
SHOWN = """async () => {
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    return (await import(loaded.find((name) => name.includes("/room/page.js")))).current();
}"""


def test_any_patch_gives_the_new_value_and_leaves_the_old(visit):
    random, cases = Random(1), []
    for _ in range(300):
        new = changed(random, old := json_value(random, 3))
        old, new = json.loads(json.dumps([old, new], sort_keys=True))
        cases.append([json.dumps(one) for one in (old, diff(old, new), new)])
    page = visit().page
    page.goto("/join")
    assert page.evaluate(MISPATCHED, cases) == []


def test_a_page_catches_up_after_a_lost_message_and_a_restart(visit, http, server):
    room, page, messages = Room.open(http, *CLASS[:20]), visit(size=PHONE).page, []

    def lose_the_second_message(socket):
        def pass_on(message):
            messages.append(message)
            if len(messages) != 2:
                socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    def after_messages(count):
        while len(messages) < count:
            page.wait_for_timeout(20)

    page.route_web_socket("**/live*", lose_the_second_message)
    page.goto(f"/rooms/{room.id}")
    after_messages(1)
    room.join(name="Lost")
    after_messages(2)
    room.join(name="Next")
    expect(page.locator("#taken")).to_contain_text("Next")
    assert page.evaluate(SHOWN) == http.get(room.path).json()
    assert max(map(len, messages)) < 500

    server.crash_and_restart()
    room.join(name="Later")
    expect(page.locator("#taken")).to_contain_text("Later")
    assert page.evaluate(SHOWN) == http.get(room.path).json()
