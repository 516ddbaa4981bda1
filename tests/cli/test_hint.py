import json
import shlex

import pytest
from typer.testing import CliRunner

from fewest.cli.app import create_app


def hint(*arguments):
    return CliRunner().invoke(create_app(), ["hint", *arguments])


def test_json_holds_the_documented_fields():
    advice = json.loads(hint("mastermind", "Red, RED cyan  cyan=1,0", "--json").stdout)
    assert advice.keys() >= {"left", "move", "best", "expected", "guaranteed", "exact"}
    assert (advice["left"], advice["guaranteed"], advice["exact"]) == (256, 4, True)


def test_a_leading_zero_survives():
    turns = ["0123=1,1", "0395=2,2", "0359=1,3"]
    advice = json.loads(hint("bulls-and-cows", *turns, "--json").stdout)
    assert advice["best"] == ["0935"]


def test_contradictory_answers_exit_with_one_and_name_their_suspects():
    result = hint("mastermind", "1111=0,0", "1112=3,0", "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["suspects"] == [
        {"turn": 1, "answers": ["2,0", "3,0"]},
        {"turn": 2, "answers": ["0,0", "0,1", "1,0"]},
    ]


def test_people_are_told_when_advice_is_heuristic():
    assert "Best move       1123" in hint("mastermind").stdout
    shown = hint("mastermind", "--pegs", "6", "--colours", "9", "--seconds", "1e-9").stdout
    assert "Good move" in shown
    assert "heuristic" in shown


@pytest.mark.parametrize(
    "typed",
    [
        "'red blue green yellow=1,1' 'blue green yellow purple=0,2' 'orange blue purple green=1,0'",
        "red blue green yellow=1,1 blue green yellow purple=0,2 orange blue purple green=1,0",
        "red blue green yellow = 1 red 1 white blue green yellow purple= 0 2 OBPG=1 black",
    ],
)
def test_turns_in_a_players_own_colours_need_no_quotes(typed):
    box = ("--palette", "red,blue,green,yellow,purple,orange")
    shown = hint("mastermind", *box, *shlex.split(typed)).stdout
    assert "Still possible  6\nBest move       4154 (yellow red purple yellow)" in shown


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("1122 3344=1,0", "Turn 1: '1122' has no answer"),
        ("1122=1,0 3344", "Turn 2: '3344' has no answer"),
        ("1122=1 black red gren red red=0,0", "Turn 2: 'gren' is not a colour"),
        ("1122=2 b red red red red=0,0", "Turn 1: '2 b' is ambiguous"),
    ],
)
def test_a_fault_in_unquoted_turns_is_put_down_to_its_turn(typed, why):
    assert why in hint("mastermind", *typed.split()).stderr


def test_a_turn_may_open_with_an_empty_hole_and_its_answer_with_a_dash():
    turns = ("1122=-bw-", "_345=----", "--keys", "placed", "--blanks", "--json")
    assert json.loads(hint("mastermind", *turns).stdout)["best"] == ["2166"]


def test_turns_that_need_no_equals_sign_are_not_joined_to_others():
    advice = json.loads(hint("sorting", "A>B", "AC=A", "A>D", "AE=A", "B>C", "--json").stdout)
    assert advice["left"] == 12


def test_all_adds_the_loss_of_every_move():
    usual = json.loads(hint("mastermind", "--json").stdout)
    assert (len(usual["best"]), usual["best_count"], "losses" in usual) == (50, 720, False)
    losses = json.loads(hint("mastermind", "--all", "--json").stdout)["losses"]
    assert (len(losses), losses["1123"], losses["1111"]) == (1296, 0, (6318 - 5625) / 1296)
    shown = hint("sorting", "AB=A", "CD=C", "--columns", "4", "--all").stdout
    assert "\n0.0000          AC BD\n0.3333          AD BC\n1.0000          AB CD\n" in shown
