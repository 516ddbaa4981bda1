"""From a class list to a podium. The host and two players use Chromium, and the rest the API."""

import csv
import io
import json
from collections import defaultdict
from random import Random

import httpx
from openpyxl import load_workbook
from playwright.sync_api import expect

from fewest import games
from tests.support.browsing import PHONE
from tests.support.client import Person
from tests.support.command import Server
from tests.support.rooms import CLASS, Room, points_of

ROUNDS = 4
ON_PHONES, (LATE, LEAVER, CHEAT) = CLASS[:2], CLASS[2:5]
TEAMS = {name: ("7a", "7b")[place % 2] for place, name in enumerate(CLASS)}


class Phone:
    """Plays as `Person` does, but through the pages."""

    def __init__(self, visit, code, name):
        self.visit, self.page = visit, visit.page
        self.page.goto("/join")
        self.page.get_by_label("The code on your host’s screen").fill(code.lower())
        visit.click("Go there")
        self.page.locator("#names button", has_text=name).tap()
        visit.click("That’s me")
        expect(self.page.locator("#now")).to_contain_text("You are in!")

    def join(self, _):
        self.visit.click("Shake hands and play")
        self.page.wait_for_selector("#table[data-version]")

    def get(self, _):
        return self.visit.table()

    def play(self, _, move):
        return self.visit.enter(move)

    def next_game(self):
        self.visit.click("Next game")

    def go_back(self):
        self.page.locator(".result").get_by_role("link", name="Back to the room").click()


def play(table, sides, random, on_move):
    """The scores of a whole match."""
    phones = [side for side in sides if isinstance(side, Phone)]
    for side in sides:
        side.join(table)
    table = sides[0].get(table)
    while table["status"] == "playing":
        side, finished = sides[table["to_move"][0]], len(table["finished"])
        if side in phones:
            side.visit.shown()
        if table["seat"] != table["to_move"][0]:
            table = side.get(table)
        table = side.play(table, games.bot("sorting", "easy")(table["view"], random))
        if table["status"] == "playing" and len(table["finished"]) > finished:
            for phone in phones:
                phone.next_game()
        on_move()
    for phone in phones:
        phone.go_back()
    return table["scores"]


def standings_by_hand(matches, byes):
    """Each match is two names and their scores. None forfeits."""
    points, met, margin = defaultdict(float), defaultdict(list), defaultdict(int)
    for names, scores in matches:
        for own, rival in ((0, 1), (1, 0)):
            if None in scores:
                share = scores[own] is not None
            else:
                margin[names[own]] += (lead := scores[own] - scores[rival])
                share = (lead > 0) + (lead == 0) / 2
            points[names[own]] += share
            met[names[own]].append((names[rival], share))
    for name in byes:
        points[name] += 1
        met[name].append((name, 1))
    merit = {
        name: (
            points[name],
            sum(points[rival] for rival, _ in met[name]),
            sum(points[rival] * share for rival, share in met[name]),
            margin[name],
        )
        for name in CLASS
    }
    ranked = [own for name, own in merit.items() if name != CHEAT]
    return {
        name: (None if name == CHEAT else 1 + sum(other > own for other in ranked), *own)
        for name, own in merit.items()
    }


def downloaded(host, label):
    with host.page.expect_download() as download:
        host.page.get_by_role("link", name=label, exact=True).click()
    return download.value.path().read_bytes()


def open_room(host, tmp_path):
    host.page.goto("/")
    host.page.get_by_role("link", name="Host a class or club").click()
    host.page.get_by_label("The room’s name").fill("Year 7")
    host.click("Open the room")
    host.click("Import a class list")
    rows = "".join(f"{name};{team}\r\n" for name, team in TEAMS.items())
    (tmp_path / "class.csv").write_bytes(f"Year 7;\r\n;\r\nNAME;Group\r\n{rows}".encode("cp1252"))
    host.page.set_input_files("#list-file", tmp_path / "class.csv")
    expect(host.page.locator("#preview")).to_contain_text("Zoë Müller")
    host.check_access()
    host.click("Add 30 people")
    expect(host.page.locator("#count")).to_have_text("0 of 30 here")
    return host.page.locator(".code strong").inner_text()


def test_a_class_of_thirty_plays_a_whole_swiss(visit, tmp_path):
    with Server(tmp_path / "fewest.db") as server, httpx.Client(base_url=server.url) as http:
        http.timeout, random = 60, Random(1)
        host, screen = visit(url=server.url), visit(url=server.url)
        code = open_room(host, tmp_path)
        room = Room(Person(http), http.get(f"/api/codes/{code}/room").json()["id"])
        (key,) = json.loads(host.page.evaluate(f"localStorage['fewest:host-{room.id}']"))
        ids = {member["name"]: member["id"] for member in room.seen()["members"]}
        people = {name: Phone(visit(url=server.url, size=PHONE), code, name) for name in ON_PHONES}
        people |= {name: room.join(member=ids[name]) for name in CLASS[3:]}
        screen.page.goto(f"/rooms/{room.id}/screen")
        expect(screen.page.locator(".crowd .in")).to_have_count(29)
        host.click("Start playing")
        host.page.locator('#new-tournament [name="columns"]').select_option("3")
        host.page.locator('#new-tournament [name="rounds"]').fill(str(ROUNDS))

        matches, byes, restarts = [], [], [4]

        def restart_once():
            if number in restarts:
                restarts.clear()
                server.crash_and_restart()

        for number in range(1, ROUNDS + 1):
            host.click(f"Start round {number}")
            expect(screen.page.locator("h2")).to_have_text(f"Round {number} of {ROUNDS}")
            tables = {
                tuple(s["name"] for s in one["sides"]): one["table"] for one in room.pairings()
            }
            quitter = {2: LEAVER, 3: CHEAT}.get(number)
            if number == 1:
                people[LATE] = room.join(member=ids[LATE])
            elif quitter == LEAVER:
                room.do("leave", people[LEAVER])
            elif quitter == CHEAT:
                host.click("People")
                host.click(f"Manage {CHEAT}")
                host.click("Disqualify")
                host.page.locator("dialog:not(.form-dialog)").get_by_role(
                    "button", name="Disqualify"
                ).click()
                expect(host.page.locator("#members")).to_contain_text("disqualified")
                host.click("Play")
            for names, table in tables.items():
                if table is None:
                    byes += names
                elif quitter in names:
                    matches.append((names, [None if name == quitter else 0 for name in names]))
                else:
                    sides = [people[name] for name in names]
                    matches.append((names, play({"id": table}, sides, random, restart_once)))
            playing = {name for names in tables for name in names}
            gone = {LATE} if number == 1 else set([LEAVER, CHEAT][: number - 2])
            assert playing == set(CLASS) - gone

        assert not restarts and len(set(byes)) == len(byes) == 2
        assert len({frozenset(names) for names, _ in matches}) == len(matches)
        expected = standings_by_hand(matches, byes)
        winners = [name for name, (place, *_) in expected.items() if place == 1]
        for viewer in (screen, host, people[CLASS[0]].visit):
            expect(viewer.page.locator(".podium .place-1")).to_contain_text(winners[0])
            viewer.check_access()
        place = expected[CLASS[1]][0]
        expect(people[CLASS[1]].page.locator("#now")).to_contain_text(f"place {place} of 30")
        for name in CLASS[2:]:
            played = [scores for names, scores in matches if name in names and None not in scores]
            assert points_of(people[name]) == 2 * len(played)

        host.click("Settings")
        host.click("Show the link")
        link = host.page.locator("#host-link input").input_value()
        assert link.endswith(f"#{key}")
        host = visit(url=server.url)
        host.page.goto(link)
        host.click("Report and exports")
        figures = ("place", "points", "buchholz", "berger", "margin")
        data = json.loads(downloaded(host, "JSON"))
        assert {row["name"]: tuple(map(row.get, figures)) for row in data["standings"]} == expected
        assert {row["name"]: row["team"] for row in data["standings"]} == TEAMS
        assert {row["name"]: row["status"] for row in data["standings"] if row["status"]} == {
            LEAVER: "withdrawn",
            CHEAT: "disqualified",
        }
        assert [row["deed"] for row in data["log"]] == ["begin", "leave", "disqualify"]
        records = [list(row.values()) for row in data["standings"]]
        book = load_workbook(io.BytesIO(downloaded(host, "Excel")))
        assert [list(row) for row in book["standings"].values][1:] == records
        lines = list(csv.reader(io.StringIO(downloaded(host, "CSV").decode("utf-8-sig"))))[1:]
        as_text = {None: "", "=1+1": "'=1+1"}
        assert lines == [[as_text.get(cell, str(cell)) for cell in row] for row in records]
        played = 2 * sum(None not in scores for _, scores in matches)
        expect(host.page.locator("#report")).to_contain_text(f"reviews of {played} games")
        host.check_access()
