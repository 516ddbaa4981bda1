import json
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from fewest.arena.client import locate
from fewest.core.refusals import Unreadable
from tests.arena.outsiders import EXAMPLE, UNHURRIED, eventually, function, program, survivors
from tests.support.client import Person
from tests.support.command import FEWEST, Server, json_lines, run

pytestmark = pytest.mark.slow

# Before each move it says that it is thinking, and waits for the test's leave.
HELD_BACK = """
    from pathlib import Path
    import fewest

    def move(view, random):
        Path(__file__).with_name("thinking").touch()
        while not Path(__file__).with_name("go").exists():
            time.sleep(0.02)
        return fewest.bot(view["game"], "medium")(view, random)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "fewest.db") as running:
        yield running


@pytest.fixture
def ana(server):
    with httpx.Client(base_url=server.url, timeout=UNHURRIED) as http:
        yield Person(http)


def link_to(server, table):
    return f"{server.url}/tables/{table['id']}"


@contextmanager
def seated(*arguments):
    command = [*FEWEST, "seat", *arguments, "--json", "--timeout", str(UNHURRIED)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def ending_of(process):
    output, errors = process.communicate(timeout=UNHURRIED)
    assert process.returncode == 0, errors
    return json.loads(output)


def test_the_example_plays_a_match_by_link_and_fewest_hides_for_it(server, ana):
    table = ana.open("mastermind", "hard", "open", games=2)
    done = run("seat", f"Mine={EXAMPLE}", link_to(server, table), "--timeout", UNHURRIED)
    table = ana.get(table)
    assert (done.returncode, table["status"], table["seats"][1]["name"]) == (0, "over", "Mine")
    assert [game["view"]["solved"] for game in table["finished"]] == [True, True]
    assert table["finished"][0]["view"]["history"][0]["move"] == "1111"
    assert "Scores by seat: {}, {}.".format(*table["scores"]) in done.stdout


def test_a_strategy_finds_a_players_table_by_code_and_plays_that_board(server, ana):
    table = ana.open("sorting", "easy", "me", columns=4)
    code = ana.http.get(f"/api/tables/{table['id']}/invitation").json()["code"]
    address = f"127.0.0.1:{server.port}"
    (ending,) = json_lines("seat", "merge-sort", address, code.lower(), f"--token={ana.token}")
    assert (ending["seat"], ending["won"], ending["scores"]) == (1, True, ana.get(table)["scores"])


def test_it_plays_on_after_the_server_restarts_as_it_waits_and_as_it_thinks(tmp_path, server, ana):
    table = ana.open("bulls-and-cows", "me", "open", digits=3, rows=30)
    with seated(function(tmp_path, HELD_BACK), link_to(server, table), "--seed=1") as process:
        assert "has seat 1" in process.stderr.readline()
        server.crash_and_restart()
        ana.play(ana.get(table), "039")
        assert eventually((tmp_path / "thinking").exists)
        server.kill()
        (tmp_path / "go").touch()
        server.start()
        assert ending_of(process)["won"]
    moves = [turn["move"] for turn in ana.get(table)["view"]["history"]]
    assert (moves[-1], len(set(moves))) == ("039", len(moves))


def test_a_stale_move_is_thought_over_again(tmp_path, server, ana):
    table = ana.open("casino", "me", "open", "open", window=0, deck="beginner")
    ben = Person(ana.http, "Ben")
    ben.join(table)
    source = HELD_BACK.replace("        return", "        print(len(view['log']))\n        return")
    with seated(function(tmp_path, source), link_to(server, table), "--verbose") as process:
        assert "has seat 2" in process.stderr.readline()
        assert eventually(lambda: ana.get(table)["view"]["phase"] == "play")
        view = (table := ana.get(table))["view"]
        card = view["hand"][0]
        rival = next(c for c in view["table"] if c.endswith("-sort") != card.endswith("-sort"))
        table = ana.play(table, f"capture {card} {rival}")
        assert eventually((tmp_path / "thinking").exists)
        ben.play(table, "dispute")
        (tmp_path / "go").touch()
        told = []
        while not (line := process.stderr.readline()).startswith("Played"):
            told.append(line)
            assert line
        ana.do(table, "resign")
        ben.do(table, "resign")
        assert ending_of(process)["won"]
    seen = len(table["view"]["log"])
    assert [int(line.split()[-1]) for line in told][:2] == [seen, seen + 1]


def test_a_match_that_ends_while_the_bot_thinks_is_no_forfeit(tmp_path, server, ana):
    table = ana.open("sorting", "me", "open")
    with seated(function(tmp_path, HELD_BACK), link_to(server, table), "--seed=1") as process:
        assert "has seat 1" in process.stderr.readline()
        ana.play(ana.get(table), "10432")
        assert eventually((tmp_path / "thinking").exists)
        ana.do(table, "resign")
        (tmp_path / "go").touch()
        assert ending_of(process)["won"]


def test_an_illegal_move_resigns_the_match(tmp_path, server, ana):
    table = ana.open("mastermind", "easy", "open")
    bot = program(tmp_path, "while input(): print(12)")
    done = run("seat", f"Short={bot}", link_to(server, table), "--timeout", UNHURRIED)
    assert done.returncode == 1
    assert "Short forfeits: it played the illegal move '12': A code has 4 pegs" in done.stderr
    assert (ana.get(table)["seats"][1]["out"], survivors(tmp_path)) == ("resign", [])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal.")
def test_ctrl_c_gives_the_seat_up(server, ana):
    table = ana.open("casino", "me", "open", "open")
    with seated("hard", link_to(server, table)) as process:
        assert "has seat 1, and waits" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        errors = process.communicate(timeout=UNHURRIED)[1]
        assert (errors, process.returncode) == ("fewest: Interrupted.\n", 130)
    assert ana.get(table)["seats"][1]["name"] is None


def test_what_cannot_work_takes_no_seat_and_says_why(server, ana):
    table, full = ana.open("casino", "me", "open"), ana.open("sorting", "me", "easy")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for arguments, cause in [
            (["knuth", link_to(server, table)], "no secret to find"),
            (["easy", link_to(server, full)], "no open seat"),
            (["easy", server.url, "AAAAAA"], "No table has this code"),
            (["easy", f"127.0.0.1:{closed.getsockname()[1]}/tables/1"], "Cannot reach"),
        ]:
            done = run("seat", *arguments)
            assert (done.returncode, done.stderr.count("\n")) == (2, 1)
            assert cause in done.stderr
    assert ana.get(table)["seats"][1]["name"] is None


def test_a_table_is_named_by_its_link_or_by_an_address_and_a_code():
    home = "http://localhost:8765"
    assert locate(f"{home}/tables/a1/review?game=1#top", None) == (home, "tables/a1")
    assert locate(f"{home}/join?code=BCD234", None) == (home, "codes/BCD234")
    assert locate("localhost:8765", "bcd 234") == (home, "codes/bcd%20234")
    for address in (home, "file:///tables/a1", "http://[/tables/a1", "localhost:x/tables/a1"):
        with pytest.raises(Unreadable):
            locate(address, None)
