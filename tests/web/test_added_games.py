"""Games that arrive through entry points: the example, one with no optional part, a broken one."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.client import Person
from tests.support.command import Server, run
from tests.support.rooms import Room

ROOT = Path(__file__).parents[2]
GAME = "higher-lower"
PAGES = ["/", "/learn", "/progress", "/guide", "/explorer", "/print", "/goodies", "/leaderboard"]
PAGES += ["/me", "/host", "/join", "/reference", "/helper/mastermind", "/openapi.json"]


def declare(site, name, package):
    (folder := site / f"{name}-1.dist-info").mkdir()
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    (folder / "entry_points.txt").write_text(f"[fewest.games]\n{name} = {package}\n")


def add_an_uncoached_copy(site):
    folder = shutil.copytree(site / "higher_lower", site / "uncoached")
    for path in folder.glob("*.py"):
        path.write_text(re.sub("(?i)higher(.| or )lower", "uncoached", path.read_text()))
    (folder / "coach.py").write_text("COACHES = []")
    declare(site, "uncoached", "uncoached")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment of a process that has the example's wheel, a copy of it, and Nim."""
    site = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", site]
    subprocess.run(build, cwd=ROOT / "examples" / GAME, check=True, capture_output=True)
    with zipfile.ZipFile(next(site.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    shutil.copytree(ROOT / "tests" / "support" / "nim", site / "nim")
    declare(site, "nim", "nim")
    add_an_uncoached_copy(site)
    return {"PYTHONPATH": str(site)}


@pytest.fixture(scope="module")
def server(installed, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("db") / "fewest.db", env=os.environ | installed) as running:
        yield running


def middle(view):
    return view["possible"][len(view["possible"]) // 2]


def play_out(table, *people):
    """Hides the middle number, and halves what is left. In Nim, takes one stone."""
    while table["status"] != "over":
        person = next(one for one in people if one.get(table)["seat"] in table["to_move"])
        table = person.get(table)
        table = person.play(table, middle(table["view"]) if table["game"] == GAME else "1")
    return table


def check_pages_and_their_links(http, person, pages):
    """Every page answers, and so does each link, script and stylesheet on it."""
    links = set()
    for page in pages:
        reply = http.get(page, headers=person.headers)
        assert reply.status_code == 200, page
        links.update(re.findall(r'(?:href|src|action)="(/[^"#]*)', reply.text))
    # A day's puzzle would wait for a solver, and a PDF for ReportLab.
    slow = {"/puzzles/daily", *(link for link in links if re.match("/print/(?!higher|nim)", link))}
    for_pupils = {link for link in links if link.endswith("/marks")}  # It is hidden from a host.
    for link in map(html.unescape, sorted(links - slow - for_pupils)):
        assert http.get(link, headers=person.headers).status_code < 400, link


def test_the_example_is_played_with_hints_and_reviewed_with_no_coach_of_its_own(visit):
    assert not list((ROOT / "examples" / GAME).rglob("coach*"))
    person = visit(size=PHONE).start(GAME, highest=7)
    page = person.page
    expect(person.status).to_have_text("Guess 1 of 5: pick a number.")
    page.click("#hint")
    person.tap("warnings")
    for steps in (1, 2, 3):
        person.tap("step")
        expect(page.locator(".hints li")).to_have_count(steps)
    expect(page.locator(".advised .drawn")).to_have_text("4")
    person.check_access()
    table = person.played(person.tap, "play-hint")
    if table["status"] != "over":
        person.type("4\n")
        expect(person.warning).to_contain_text("You had already tried 4, as guess 1.")
    while table["status"] != "over":
        person.tap(f"number-{middle(table['view'])}")
        table = person.played(person.tap, "submit")
    expect(person.result).to_contain_text(f"found {table['view']['secret']} with")

    page.get_by_role("link", name="Review").click()
    expect(page.locator(".overall")).to_contain_text(re.compile("100%.*averages 2.43"))
    for key in ("try-0", "number-1", "submit"):
        person.tap(key)
    expect(page.locator(".move-cards .tag").first).to_have_text("Mistake")
    person.check_access()
    page.goto("/")
    assert page.locator('[data-game="nim"]').count() == 0


def test_the_helper_takes_the_answers_that_the_example_s_board_cannot(visit):
    person = visit(size=PHONE)
    page = person.page
    page.goto(f"/helper/{GAME}?highest=7")
    person.tap("advised")
    expect(page.locator(".answer-pad button")).to_have_text(["higher", "lower", "right"])
    expect(page.locator("#board")).to_be_hidden()
    person.tap("answer-higher")
    expect(page.locator("#knowledge")).to_contain_text("The lowest secret left is 5")
    person.check_access()
    for key in ("number-2", "submit", "answer-lower", "fix-1-higher", "advised", "answer-right"):
        person.tap(key)
    expect(page.locator("#advice h2")).to_have_text("Solved!")
    expect(page.locator(".answer-pad")).to_be_hidden()
    assert page.url.endswith("?highest=7&turns=4=higher+2=higher+6=right")

    notation = ["<5=too low", "a&b=+1", "%3=#"]
    script = """async (turns) => {
      const { linkTo, listInLink } = await import("/static/coach/shared.js");
      history.replaceState(null, "", linkTo(location.pathname, { lowest: 0, turns }));
      return [listInLink("lowest"), listInLink("turns")];
    }"""
    assert page.evaluate(script, notation) == [["0"], notation]


def test_every_page_answers_once_the_added_games_have_been_played(http):
    ana = Person(http)
    tables = [play_out(ana.open(game, "hard", "me"), ana) for game in (GAME, "nim")]
    while ana.post("/api/learn/gradings").json()["waiting"]:
        pass
    progress = http.get("/progress", headers=ana.headers).text
    assert re.findall(r"<b>(\d+)%</b>", progress) == ["100"]
    own = [f"/rules/{GAME}", f"/invite/{GAME}", f"/leaderboard?game={GAME}", f"/helper/{GAME}"]
    check_pages_and_their_links(http, ana, [*PAGES, *own, f"/tables/{tables[0]['id']}"])
    lacking = [f"/print/{GAME}.pdf", "/helper/nim", "/review/nim", "/rules/nim"]
    lacking.append(f"/api/coach/tables/{tables[1]['id']}/review")
    assert {http.get(page).status_code // 100 for page in lacking} == {4}


def test_a_game_that_declines_the_coach_offers_none_of_it(http):
    ana = Person(http)
    table = ana.open("uncoached", "hard", "me")
    assert not table["hints_allowed"]
    assert not re.search("data-(hints|review)", http.get(f"/tables/{table['id']}").text)
    for page in ("/helper/uncoached", "/review/uncoached", f"/tables/{table['id']}/review"):
        reply = http.get(page)
        assert (reply.status_code // 100, "has no coach" in reply.text) == (4, True)


@pytest.mark.parametrize("game", [GAME, "nim"])
def test_a_room_holds_a_tournament(http, game):
    room = Room.open(http, "Ana", "Ben")
    (pairing,) = room.do("tournament", game=game, rounds=1)["event"]["rounds"][0]
    table = [room.sit(person) for person in room.people][-1]
    assert play_out(table, *room.people)["id"] == pairing["table"]
    assert room.standings() == {"Ana": 0.5, "Ben": 0.5}
    assert room.do("report")["troubles"] == []
    pages = [f"/rooms/{room.id}{page}" for page in ("", "/host", "/screen")]
    check_pages_and_their_links(http, room.host, pages)


def test_the_host_is_offered_hints_only_for_a_game_with_a_coach(visit, http):
    room, page = Room.open(http), visit().page
    page.goto(f"/rooms/{room.id}/host?tab=play#{room.key}")
    for form, field, prefix in (("tournament", "game", ""), ("challenge", "task", "game ")):
        choice, hints = (page.locator(f"#new-{form} [name={one}]") for one in (field, "hints"))
        choice.select_option(f"{prefix}mastermind")
        hints.check()
        choice.select_option(prefix + GAME)
        expect(hints).to_be_enabled()
        choice.select_option(f"{prefix}uncoached")
        expect(hints).to_be_hidden()
        expect(hints).to_be_disabled()


def test_a_room_sets_one_secret_for_all_and_reports_on_it(http):
    room = Room.open(http, "Ana")
    room.do("challenge", game=GAME, secret="8")
    (ana,) = room.people
    table = ana.get({"id": room.do("attempts", ana)["you"]["table"]})
    assert ana.play(table, "16", "20", "8")["winners"]
    assert [mark["place"] for mark in room.do("end")["event"]["marks"]] == [1]
    while (report := room.do("report"))["waiting"]:
        pass
    assert [(one["fault"], one["who"]) for one in report["troubles"]] == [
        ("ignored-answer", ["Ana"])
    ]


def test_the_terminal_plays_it_with_flags_made_from_its_options(installed):
    flags = ("--highest", 50, "--guesses", 3, "--secret", 40)
    done = run("play", GAME, *flags, typed="25\n99\n45\n40\n", env=installed)
    assert re.search(r"25 +higher.*not a number from 1 to 50.*45 +lower", done.stdout, re.DOTALL)
    assert "found 40 with 3 guesses" in done.stdout


@pytest.mark.parametrize("game", [GAME, "nim"])
def test_the_arena_ranks_its_bots(installed, game):
    done = run("arena", game, "easy", "hard", "--seed", 1, "--json", env=installed)
    assert [row["name"] for row in json.loads(done.stdout)["standings"]] == ["hard", "easy"]


def test_the_arena_grades_a_bot_against_the_optimum(installed):
    done = run("arena", GAME, "hard", "--seed", 1, "--json", env=installed)
    grade = json.loads(done.stdout)
    assert (grade["optimum"], grade["gap"], grade["loss"]) == pytest.approx((124 / 30, 0, 0))


def test_the_terminal_reviews_it(installed):
    done = run("review", GAME, "--secret", 7, 15, 20, 7, env=installed)
    assert re.search(r"20=lower +loss 1.00.*If the secret were 20", done.stdout, re.DOTALL)


@pytest.mark.parametrize("command", [("hint", "nim"), ("play", "nim")], ids=" ".join)
def test_a_command_that_needs_a_missing_part_says_so(installed, command):
    done = run(*command, env=installed)
    assert done.returncode == 2
    assert re.search("Nim (has no|cannot)", done.stderr)


def test_a_broken_game_is_left_out_with_a_warning(tmp_path):
    declare(tmp_path, "broken", "no_such_package")
    done = run("play", "sorting", env={"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 0
    assert "The game broken was left out: No module named 'no_such_package'" in done.stderr


def check_that_the_room_carries_on(old, http):
    room, members = Room(old.host.at(http), old.id), [one.at(http) for one in old.people]
    for person in (room.host, *members):
        assert room.seen(person)["event"]["terms"] == ["This game is no longer installed"]
    for page in ("", "/host", "/screen"):
        assert http.get(f"/rooms/{room.id}{page}").status_code == 200
    refused = members[1].post(f"/api/tables/{room.seen(members[1])['you']['table']}/join")
    assert (refused.status_code, GAME in refused.json()["error"]) == (404, True)
    assert room.do("end")["event"]["over"]
    assert room.do("report")["waiting"] == 0
    assert room.do("leave", members[1])["you"]["status"] == "away"
    assert room.do("challenge", game="sorting")["event"]["number"] == 2
    for past in ("events/1", "results.csv?event=1"):
        assert room.fetch(past).status_code == 200
    room.do("", method="DELETE")
    assert room.fetch().status_code == 404


def test_the_pages_outlast_a_game_that_is_uninstalled(installed, tmp_path):
    with Server(tmp_path / "fewest.db", env=os.environ | installed) as server:
        with httpx.Client(base_url=server.url, timeout=60) as http:
            room = Room.open(http, "Ana", "Ben")
            ana = room.people[0]
            room.do("tournament", game=GAME, rounds=1)
            challenged = Room.open(http, "Cem", "Dee")
            challenged.do("challenge", game=GAME, secret="8")
            own = [challenged.do("attempts", one)["you"]["table"] for one in challenged.people]
            play_out(challenged.people[0].get({"id": own[0]}), challenged.people[0])
            ana.open(GAME, "me", "open", listed=True)
            played = play_out(ana.open(GAME, "hard", "me"), ana)
            ana.open(GAME, "hard", "me")
        server.popen = {}
        server.crash_and_restart()
        with httpx.Client(base_url=server.url, timeout=60) as http:
            for page in [*PAGES, "/api/lobby", "/api/me/export"]:
                assert http.get(page, headers=ana.headers).status_code == 200, page
            assert ana.at(http).post("/api/learn/gradings").status_code == 200
            assert GAME in http.get(f"/api/tables/{played['id']}").json()["error"]
            for one in (room, challenged):
                check_that_the_room_carries_on(one, http)
