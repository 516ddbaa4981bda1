import json
import os
import pty
import signal
import subprocess
import sys
from random import Random

import pytest
from typer.testing import CliRunner

from fewest import games
from fewest.cli.app import create_app
from tests.support.command import FEWEST, json_lines, run

pytestmark = pytest.mark.slow

LAYOUT = "1n1n1n2n/2n2n3n3n/3n4n4n4n"


def test_a_script_gets_a_line_for_each_move_and_an_error_costs_no_turn():
    typed = "\ufeffRed, RED cyan  cyan\r\n\n112\n" + "9" * 100_000 + "\n1234"
    assert json_lines("play", "mastermind", "--secret", "1234", "--rows", 2, typed=typed) == [
        {"move": "1122", "answer": "1,1"},
        {"error": "A code has 4 pegs, not 3."},
        {"error": "A move has at most 1000 characters."},
        {"move": "1234", "answer": "4,0"},
        {"over": True, "won": True, "scores": [2, 0]},
    ]


@pytest.mark.parametrize(
    ("name", "secret", "most"),
    [("mastermind", "6543", 5), ("bulls-and-cows", "0395", 10), ("sorting", "10432", 7 + 1)],
)
def test_the_hard_computer_finds_a_secret_typed_on_the_first_line(name, secret, most):
    *moves, end = json_lines("play", name, "--role", "hide", "--level", "hard", typed=secret)
    assert (moves[-1]["move"], end["won"]) == (secret, True)
    assert len(moves) <= most


def test_a_seed_repeats_the_game():
    arguments = ("play", "perry", "--role", "hide", "--secret", LAYOUT, "--seed", 7)
    assert json_lines(*arguments) == json_lines(*arguments)


def test_roles_change_in_a_match():
    arguments = ("play", "sorting", "--games", 2, "--secret", "01234", "--level", "hard")
    first, *second, end = json_lines(*arguments, typed="43210\n10432\n")
    assert first == {"move": "43210", "answer": "wrong"}
    assert end == {"over": True, "won": True, "scores": [10 - len(second[:-1]), -1]}


def test_a_script_plays_casino_from_the_views_it_is_sent():
    command = [*FEWEST, "play", "casino", "--players", "3", "--seed", "1", "--json"]
    bot, random = games.bot("casino", "medium"), Random(1)
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        while "over" not in (line := json.loads(game.stdout.readline())):
            if 0 in line["to_move"]:
                print(bot(line["view"], random), file=game.stdin, flush=True)
    assert line["won"] == (line["scores"][0] == max(line["scores"]))


@pytest.mark.parametrize(
    ("arguments", "typed", "shown"),
    [
        (["mastermind", "--secret", "1234"], "help\n1122\n1234\n", "1 black, 1 white"),
        (["bulls-and-cows", "--secret", "0395"], "0459\n0395\n", "1 bull, 2 cows"),
        (["sorting", "--secret", "10432"], "a b\n10432\n", "A > B"),
        (["perry", "--secret", LAYOUT], f"1e{LAYOUT[2:]}\n1n.../..../....\n", "1eP"),
        (["sorting", "--columns", 3, "--games", 2, "--secret", "012"], "012\n012\n", "Total"),
    ],
)
def test_a_person_plays_to_the_end(arguments, typed, shown):
    done = run("play", *arguments, typed=typed)
    assert shown in done.stdout
    assert done.stdout.endswith("You win!\n")


def test_a_person_plays_casino_with_short_moves():
    done = run("play", "casino", "--seed", 2, "--guided", typed="a 4\na\n1\ndispute\n\nblue\n" * 80)
    assert "The blue stack is empty." in done.stdout
    assert "disputed the" in done.stdout


def test_a_wrong_answer_by_hand_is_pointed_out():
    done = run("play", "mastermind", "--role", "hide", "--hider-answers", typed="1234\n3,1\nquit\n")
    assert "Look again" in done.stdout


def test_typed_escapes_never_reach_the_terminal():
    assert "\x1b" not in run("play", "casino", typed="\x1b[2J [red]\nplace \x1b[2J\n").stdout


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["chess"], "no game 'chess'"),
        (["mastermind", "--pegs", 9], "from 2 to 8"),
        (["mastermind", "--games", 3], "even number"),
        (["mastermind", "--level", "expert"], "easy, medium or hard"),
        (["mastermind", "--secret", "12"], "4 pegs"),
        (["sorting", "--pegs", 4], "no option 'pegs'"),
        (["casino", "--role", "hide"], "no roles"),
    ],
)
def test_bad_usage_exits_with_2_and_says_why(arguments, why):
    done = run("play", *arguments, "--json")
    assert done.returncode == 2
    assert why in json.loads(done.stdout)["error"]


@pytest.mark.parametrize("name", games.manifests())
def test_the_end_of_input_exits_cleanly(name):
    done = run("play", name)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_it_says_no_and_ctrl_c_exits_cleanly(no_color):
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm-256color", "NO_COLOR": no_color}
    streams = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.PIPE}
    with subprocess.Popen([*FEWEST, "play", "mastermind"], env=env, **streams) as process:
        os.close(theirs)
        shown = b""
        while b"Guess 1" not in shown:
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        os.write(ours, b"\n")
        assert (process.communicate()[1], process.returncode) == (b"", 0)
    os.close(ours)
    assert (b"48;" in shown) == (not no_color)


@pytest.mark.parametrize("name", games.manifests())
def test_the_first_prompt_needs_none_of_the_heavy_libraries(name):
    command = [sys.executable, "-X", "importtime", "-m", "fewest", "play", name]
    imports = subprocess.run(command, input="", capture_output=True, text=True).stderr
    assert "fewest.terminal" in imports
    assert [
        heavy for heavy in ("numpy", "numba", "fastapi", "sqlalchemy") if heavy in imports
    ] == []


def test_a_variant_is_drawn_and_reviewed_in_the_players_own_colours():
    box = "--palette grey,blank,red --pegs 3 --red-keys --keys placed --secret 123"

    def shown(*arguments, typed=""):
        return CliRunner().invoke(create_app(), [*arguments, *box.split()], input=typed).stdout

    played = shown("play", "mastermind", typed="RG_\nG_G\n")
    for part in ("● red: right", "(2) blank", " 1  (2)  1    ● ● ·   bb-"):
        assert part in played
    reviewed = shown("review", "mastermind", "red", "grey", "blank", "R_G")
    for part in ("1 = grey, 2 = blank", "312=www", "Guess 1 already ruled out red in place 1."):
        assert part in reviewed
