import json
import signal
import subprocess
import sys
from itertools import combinations
from urllib.parse import parse_qsl, urlsplit
from xml.etree import ElementTree

import httpx
import pytest

from tests.arena.outsiders import UNHURRIED, eventually, function, program, signed, survivors
from tests.support.command import FEWEST, Server, json_lines, run

pytestmark = pytest.mark.slow

SORTS = ["merge-insertion", "insertion-sort", "heap-sort", "selection-sort"]


def test_in_a_swiss_of_three_the_bye_is_a_win_for_the_lowest_who_has_had_none():
    swiss = ("--format", "swiss", "--rounds", 3, "--sample", 120, "--seed", 1)
    (event,) = json_lines("arena", "sorting", *SORTS[:3], *swiss)
    byes = [table for tables in event["rounds"] for table in tables if None in table]
    assert byes == [["heap-sort", None], ["insertion-sort", None], ["merge-insertion", None]]
    assert [(row["name"], row["points"]) for row in event["standings"]] == [
        ("merge-insertion", 3),
        ("insertion-sort", 2),
        ("heap-sort", 1),
    ]


def test_in_a_swiss_of_four_all_six_pairs_meet_once_and_a_fourth_round_is_refused():
    (event,) = json_lines("arena", "sorting", *SORTS, "--format", "swiss", "--rounds", 3)
    met = [sorted(table) for tables in event["rounds"] for table in tables]
    assert sorted(met) == sorted(map(sorted, combinations(SORTS, 2)))
    refused = run("arena", "sorting", *SORTS, "--format", "swiss", "--rounds", 4, "--json")
    assert refused.returncode == 2
    assert "round 4 would be all rematches" in json.loads(refused.stdout)["error"]


def test_a_bots_text_stays_text_in_the_terminal_and_the_plot(tmp_path):
    name = "[/b]$\\x{$ <i>&名"
    rude = program(tmp_path, r"sys.exit('\x1b[2J[red]gone')")
    done = run(
        *("arena", "sorting", f"{name}=merge-sort", f"rude={rude}", "heap-sort", "--verbose"),
        *("--timeout", UNHURRIED, "--plot", tmp_path / "event.svg"),
    )
    assert done.returncode == 0
    assert f"1  {name}  " in done.stdout
    assert "2 × rude crashed with status 1: '\\x1b[2J[red]gone'" in done.stdout
    assert "rude: \\x1b[2J[red]gone" in done.stderr
    assert "\x1b" not in done.stdout + done.stderr
    assert "Warning" not in done.stderr
    assert ElementTree.parse(tmp_path / "event.svg").getroot().tag.endswith("svg")


def test_a_worst_decision_links_to_a_review_that_finds_the_same_loss(tmp_path):
    with Server(tmp_path / "fewest.db") as server:
        (graded,) = json_lines(
            *("arena", "sorting", "insertion-sort", "--columns", 4),
            *("--server", server.url, "--plot", tmp_path / "grade.png"),
        )
        worst = graded["worst_decisions"][0]
        assert httpx.get(worst["link"], timeout=UNHURRIED).status_code == 200
        query = dict(parse_qsl(urlsplit(worst["link"]).query))
        line = {"secret": query["secret"], "moves": query["moves"].split()}
        asked = {"game": "sorting", "options": {"columns": int(query["columns"])}, **line}
        reply = httpx.post(f"{server.url}/api/coach/review", json=asked, timeout=UNHURRIED)
    reviewed = reply.json()["review"]["moves"][worst["turn"] - 1]
    assert (reviewed["move"], reviewed["loss"]) == (worst["move"], pytest.approx(worst["loss"]))
    assert (tmp_path / "grade.png").read_bytes().startswith(b"\x89PNG")


def test_a_grade_is_printed_for_a_person():
    done = run("arena", "sorting", "selection-sort", "--sample", 40, "--seed", 1)
    assert "Mean            10.0000 (95% interval 10.0000 to 10.0000)" in done.stdout
    assert "Optimum         6.9333\nDistance        3.0667" in done.stdout
    assert "http://127.0.0.1:8765/review/sorting?secret=" in done.stdout


def test_without_matplotlib_a_plot_is_refused_before_any_bot_starts(tmp_path):
    hidden = "import sys; sys.modules['matplotlib'] = None; import fewest.cli.app as a; a.main()"
    arguments = ["arena", "sorting", program(tmp_path, ""), "--plot", tmp_path / "grade.png"]
    done = subprocess.run([sys.executable, "-c", hidden, *arguments], capture_output=True)
    assert (done.returncode, signed(tmp_path)) == (2, [])
    assert b"install the extra fewest[plot]" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["easy", "--format", "swiss"], "from 2 to 256 entrants, not 1"),
        (["easy", "hard", "--seconds", 5], "--seconds is for grading one bot"),
    ],
)
def test_bad_usage_gets_one_line(arguments, cause):
    done = run("arena", "mastermind", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_an_arena_that_is_stopped_takes_its_bots_with_it(tmp_path, stop):
    bot = function(tmp_path, "def move(view): time.sleep(600)")
    command = [*FEWEST, "arena", "sorting", bot, bot, "--workers", "2", "--timeout", "600"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as arena:
        try:
            assert eventually(lambda: len(signed(tmp_path)) == 2)
            arena.send_signal(getattr(signal, stop))
            ending = arena.communicate(timeout=UNHURRIED)[1], arena.returncode
        finally:
            arena.kill()
    assert ending == (("", -9) if stop == "SIGKILL" else ("fewest: Interrupted.\n", 130))
    assert survivors(tmp_path) == []
