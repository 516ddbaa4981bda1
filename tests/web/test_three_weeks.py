"""Two classes of 30 go through three weeks.

The host and two pupils use Chromium, and the rest the API. The games sort three columns, so that
every mark can be worked out by hand. Best play needs 8/3 questions on average, a repeated question
loses one, and a blind answer is right one time in six.
"""

import csv
import io
from itertools import combinations, cycle, permutations
from statistics import fmean

import httpx
import pytest
from playwright.sync_api import expect

import fewest
from tests.server.rooms.test_gradebook import book_of
from tests.support import building
from tests.support.assignments import assign, next_table
from tests.support.browsing import PHONE
from tests.support.client import Person
from tests.support.clock import ServerWithClock
from tests.support.rooms import CLASS, Room
from tests.web.test_class_tournament import Phone, downloaded

ACCURACY = {"careful": 100, "wasteful": 100 * (8 / 3) / (8 / 3 + 1), "blind": 100 / 6, "quits": 0}
BOARD = {"game": "sorting", "options": {"columns": 3}}
NOT_STARTED = ("not-started", None)
ZOE, ADA, ABSENT = CLASS[0], CLASS[2], CLASS[-2:]
# The two games of each pupil's homework. Those who play fewer have not finished it.
HOMEWORK = [
    ("careful", "wasteful"),
    ("blind", "blind"),
    ("wasteful", "quits"),
    (),
    ("quits", "blind"),
    (),
    ("blind",),
    (),
    (),
]


def next_move(history, style):
    """Asks what is not yet known, and states the order once only one fits the answers."""
    if style == "blind":
        return "012"
    if style == "wasteful" and len(history) < 2:
        return "AB"
    fitting = [
        dict(zip("ABC", order, strict=True))
        for order in permutations("012")
        if all(max(t["move"], key=lambda c: order["ABC".index(c)]) == t["answer"] for t in history)
    ]
    unknown = (x + y for x, y in combinations("ABC", 2) if len({o[x] < o[y] for o in fitting}) > 1)
    return next(unknown, "".join(fitting[0].values()))


def seek(play, table, style):
    """Plays the current game of the table to its end."""
    finished = len(table["finished"])
    while len(table["finished"]) == finished:
        table = play(table, next_move(table["view"]["history"], style))
    return table


def by_api(person, table, style):
    return person.do(table, "resign") if style == "quits" else seek(person.play, table, style)


def in_browser(visit, style):
    visit.page.wait_for_selector("#table[data-version]")
    return seek(lambda _, move: visit.enter(move), visit.shown(), style)


class AtPage(Phone):
    """A pupil who has signed in already."""

    def __init__(self, visit, room):
        self.visit, self.page = visit, visit.page
        self.page.goto(f"/rooms/{room.id}")

    def get(self, _):
        return self.visit.shown()


def play_match(table, sides, styles):
    for side in sides:
        side.join(table)
    for hider, seeker in ((0, 1), (1, 0)):
        for side in sides if hider else ():
            if isinstance(side, AtPage):
                side.next_game()
        sides[hider].play(sides[hider].get(table), "012" if hider else "120")
        seek(sides[seeker].play, sides[seeker].get(table), styles[seeker])


def open_class(host, http):
    """Gives the room, for the API's use, and the code on each pupil's card."""
    page = host.page
    page.goto("/host")
    page.get_by_label("The room’s name").fill("Class 7a")
    host.click("Open the room")
    host.click("Import a class list")
    listed = {"name": "class.txt", "mimeType": "text/plain", "buffer": "\n".join(CLASS).encode()}
    page.set_input_files("#list-file", listed)
    host.click("Add 30 people")
    page.click("#open-cards")
    page.click("dialog[open] .primary")
    cards = page.locator("#card-sheet li")
    expect(cards).to_have_count(30)
    printed = (cards.locator(part).all_text_contents() for part in ("h3", ".card-code"))
    codes = dict(zip(*printed, strict=True))
    page.click("#close-cards")
    host.click("Yes, close them")
    room = Room(Person(http, "Host"), page.get_attribute("#room", "data-id"))
    key = page.evaluate("(id) => JSON.parse(localStorage[`fewest:host-${id}`])[0]", room.id)
    room.do("hosts", key=key)
    return room, codes


def sign_in(visit, room, code, name):
    visit.page.goto(f"/rooms/{room.id}")
    visit.page.fill("#card input", code)
    visit.click("Sign in")
    expect(visit.page.locator("#now .who")).to_have_text(name)


def mean(marks):
    return round(fmean(marks), 1) if marks else None


@pytest.mark.slow
def test_two_classes_reach_a_right_gradebook_in_three_weeks(visit, tmp_path):
    with (
        ServerWithClock(tmp_path, "2031-03-17T09:00Z") as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        host, phone, computer = (visit(url=server.url, **how) for how in ({}, {"size": PHONE}, {}))
        devtools = host.page.context.new_cdp_session(host.page)
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Europe/Madrid"})
        room, codes = open_class(host, http)
        other = Room.open(http)
        other.upload("\n".join(CLASS[::-1]).encode())
        other_codes = {one["name"]: one["code"] for one in other.do("pupil-codes")["codes"]}
        assert host.page.request.post(f"{other.path}/hosts", data={"key": other.key}).ok
        host.page.reload()
        people = {
            (where, name): where.join(code=code)
            for where, cards in ((room, codes), (other, other_codes))
            for name, code in cards.items()
            if where is other or name not in (ZOE, ADA, *ABSENT)
        }
        expected = {room: {}, other: {}}

        # Week 1: homework for both classes, due on Friday at 17:00 in Madrid, and a longer task.
        host.page.click('#tabs [data-tab="assignments"]')
        form = host.page.locator("#new-assignment")
        form.locator('[name="task"]').select_option("game sorting")
        form.locator('[name="columns"]:visible').select_option("3")
        fields = {"heading": "Two games", "day": "2031-03-21", "time": "17:00", "count": "2"}
        for name, value in fields.items():
            form.locator(f'[name="{name}"]').fill(value)
        host.click("Set the assignment")
        host.page.click('#assignment-list [data-key^="copy-"]')
        host.page.click("dialog[open] .primary")
        expect(host.page.locator("#assignment-news")).to_contain_text("copied to Class 7b")
        games = {one: one.fetch("assignments").json()["assignments"][0]["id"] for one in expected}
        strategy = assign(
            room, "Strategy", strategy="sorting", options={"columns": 3}, due="2031-03-28"
        )

        def hand_in(status, is_due):
            for (where, name), person in people.items():
                if is_due(place := CLASS.index(name) + (where is other)):
                    styles = HOMEWORK[place % len(HOMEWORK)]
                    for style in styles:
                        by_api(person, next_table(where, person, games[where]), style)
                    whole = status, mean([ACCURACY[style] for style in styles])
                    cell = (NOT_STARTED, ("started", None), whole)[len(styles)]
                    expected[where][name, games[where]] = cell

        sign_in(computer, room, codes[ZOE], ZOE)
        computer.tap(f"do-{games[room]}")
        in_browser(computer, "wasteful")
        computer.page.goto(f"/rooms/{room.id}")
        computer.click("Sign out")
        server.set_clock("2031-03-21T15:59Z")
        phone.page.goto(f"/rooms/{room.id}#code={codes[ZOE]}")
        expect(phone.page.locator("#assignments")).to_contain_text("1 of 2 done")
        phone.tap(f"do-{games[room]}")
        in_browser(phone, "careful")
        expected[room][ZOE, games[room]] = "done", 86.4
        hand_in("done", lambda place: place % 10)

        # The server dies before the coach has graded the last games.
        server.set_clock("2031-03-21T16:02Z")
        server.crash_and_restart()
        hand_in("late", lambda place: not place % 10)

        # Week 2: Ada catches up on the shared computer, and one class has a tournament.
        server.set_clock("2031-03-25T10:00Z")
        sign_in(computer, room, codes[ADA], ADA)
        expect(computer.page.locator("#assignments .overdue")).to_have_count(1)
        computer.tap(f"do-{games[room]}")
        in_browser(computer, "blind")
        computer.tap("next-part")
        expect(computer.page.locator("#occasion")).to_contain_text("Game 2 of 2")
        in_browser(computer, "careful")
        expected[room][ADA, games[room]] = "late", 58.3

        host.page.click('#tabs [data-tab="play"]')
        form = host.page.locator("#new-tournament")
        form.locator('[name="game"]').select_option("sorting")
        form.locator('[name="columns"]:visible').select_option("3")
        form.locator('[name="rounds"]').fill("1")
        host.click("Start round 1")
        expect(form).to_be_hidden()
        computer.page.goto(f"/rooms/{room.id}")
        computer.tap(f"do-{strategy}")
        building.finish(computer)
        expected[room][ADA, strategy] = "done", 100
        people |= {(room, ZOE): AtPage(phone, room), (room, ADA): AtPage(computer, room)}
        styles = dict(zip(CLASS, cycle(("wasteful", "blind", "careful", "blind"))))
        for number, pairing in enumerate(room.pairings(), 1):
            names = [side["name"] for side in pairing["sides"]]
            if number > 2 and not {ZOE, ADA} & set(names):  # The others play on paper.
                room.do("results", round=1, table=number, scores=[5, 4])
                expected[room] |= {(name, "event-1"): ("done", None) for name in names}
                continue
            sides = [people[room, name] for name in names]
            play_match({"id": pairing["table"]}, sides, [styles[name] for name in names])
            for name in names:
                expected[room][name, "event-1"] = "done", mean([ACCURACY[styles[name]]])

        # Week 3, after the clocks have gone forward: a puzzle that is due on Monday in Madrid.
        server.set_clock("2031-03-31T21:59Z")
        terms = {"same": True, "due": "2031-03-31", "time_zone": "Europe/Madrid"}
        puzzle = assign(other, "Puzzle", puzzle="code", **terms)
        path = f"assignments/{puzzle}/puzzles/1"
        for tries, status, mark in ((1, "done", 100), (2, "done", 50), (3, "late", 33.3)):
            if status == "late":
                server.set_clock("2031-03-31T22:01Z")
            other.do("attempts", person := people[other, CLASS[tries]], assignment=puzzle)
            rows = other.fetch(path, person).json()["view"]["history"]
            answer = fewest.hint("mastermind", [f"{r['move']}={r['answer']}" for r in rows]).move
            codes_left = {f"111{n}" for n in range(1, 7)} | {f"222{n}" for n in range(1, 7)}
            wrong = sorted(codes_left - {answer, *(row["move"] for row in rows)})
            for move in (*wrong[: tries - 1], answer):
                other.do(path, person, move=move)
            expected[other][CLASS[tries], puzzle] = status, mark

        columns = {room: [games[room], strategy, "event-1"], other: [games[other], puzzle]}
        for where, ids in columns.items():
            book = book_of(where)
            assert [column["id"] for column in book["columns"]] == ids
            assert sorted(pupil["name"] for pupil in book["pupils"]) == sorted(CLASS)
            for pupil in book["pupils"]:
                cells = [expected[where].get((pupil["name"], key), NOT_STARTED) for key in ids]
                assert [(c["status"], c["mark"]) for c in pupil["marks"].values()] == cells
                assert pupil["mean"] == mean([mark for _, mark in cells if mark is not None])

        host.page.click('#tabs [data-tab="gradebook"]')
        rows = host.page.locator("#gradebook tbody tr")
        expect(rows).to_have_count(30)
        expect(rows.filter(has_text=ABSENT[0]).locator("td")).to_have_text(["–"] * 4)
        host.check_access()
        saved = csv.DictReader(io.StringIO(downloaded(host, "CSV").decode("utf-8-sig")))
        ada = next(row for row in saved if row["name"] == ADA)
        assert (ada["Two games"], ada["Two games: status"], ada["Strategy"]) == (
            "58.3",
            "late",
            "100",
        )
        rows.filter(has_text=ADA).locator("td.late a").click()
        expect(host.page.locator(":target li b")).to_have_text(["16.7", "100"])
        review = host.page.locator(":target li a").first.get_attribute("href")
        assert [one.page.request.get(review).status for one in (host, phone)] == [200, 403]

        phone.page.goto(f"/rooms/{room.id}")
        phone.page.click("#own-marks")
        expect(phone.page.locator("h1")).to_have_text(ZOE)
        expect(phone.page.locator("#work li b")).to_have_text(["72.7", "100", "72.7"])
        expect(phone.page.locator("#mistakes")).to_contain_text("2 times")
        phone.check_access()
        assert phone.page.request.get(f"{room.path}/gradebook.csv").status == 403
