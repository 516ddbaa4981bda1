import json

import pytest
from typer.testing import CliRunner

from fewest.cli.app import create_app


def run(*arguments):
    return CliRunner().invoke(create_app(), [str(argument) for argument in arguments])


def test_a_written_strategy_verifies_with_the_figures_that_solve_printed(tmp_path):
    path = tmp_path / "strategy.json"
    result = run("solve", "mastermind", "--max-guesses", 5, "--out", path, "--json")
    found = json.loads(result.stdout)
    assert (found["total"], found["first"], found["optimal"]) == (5626, "1123", True)
    assert sum(found["histogram"]) == found["secrets"] == 1296
    verified = json.loads(run("verify", path, "--json").stdout)
    assert verified == {"secrets": 1296, "total": 5626, "worst": 5}


def test_people_get_progress_and_a_histogram():
    result = run("solve", "mastermind", "--strategy", "knuth")
    assert "Building the strategy" in result.stderr
    assert "Total moves     5,801" in result.stdout
    assert f"5         694  {'█' * 40}" in result.stdout


def test_an_unproven_total_is_shown_beside_its_lower_bound():
    shown = run("solve", "mastermind", "--pegs", 5, "--colours", 7, "--seconds", 1e-9).stdout
    assert "Lower bound" in shown
    assert "Proven optimal  no" in shown


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["--max-guesses", 4], 1), (["--strategy", "luck"], 2), (["--threads", 0], 2)],
)
def test_a_refusal_is_json_with_the_status_of_its_kind(arguments, status):
    result = run("solve", "mastermind", "--json", *arguments)
    assert result.exit_code == status
    assert set(json.loads(result.stdout)) == {"error"}


def test_an_interruption_says_where_the_finished_work_is(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("fewest.cli.progress._progress_lines", lambda _: interrupt)
    result = run("solve", "mastermind", "--checkpoint", tmp_path / "work")
    assert result.exit_code == 130
    assert f"Interrupted. Finished work is in {tmp_path / 'work'}" in result.stderr
