import json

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
