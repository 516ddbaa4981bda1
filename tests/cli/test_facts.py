import json

import pytest
from typer.testing import CliRunner

import fewest
from fewest.cli.app import create_app


def run(*arguments):
    return CliRunner().invoke(create_app(), ["facts", *arguments])


@pytest.mark.parametrize("cards", [(), ("heap-sort",), ("quick-sort", "stable")])
def test_json_output_is_what_the_python_function_returns(cards):
    result = run(*cards, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == fewest.facts(*cards)


def test_the_fields_are_the_documented_ones():
    assert set(fewest.facts()) == {"algorithms", "specials", "holds"}
    assert set(fewest.facts("quick-sort", "stable")) == {"holds", "why", "evidence"}


def test_people_get_the_verdict_the_counts_and_the_caveat():
    shown = " ".join(run("quick-sort", "worst-o-nlogn").stdout.split())
    assert shown.startswith("No. Quick sort takes Θ(n²) steps at worst")
    assert "256 3,840 32,640 ####" in shown
    assert shown.endswith("they do not prove it.")


def test_one_card_lists_what_it_captures_apart_from_what_it_does_not():
    captured, others = run("merge-sort").stdout.split("Does not capture:")
    assert "  stable " in captured
    assert "  in-place " in others


def test_no_card_lists_every_id():
    table = fewest.facts()
    shown = run().stdout
    assert all(name in shown for name in table["algorithms"] + table["specials"])


def test_an_unknown_card_is_bad_input_and_suggests_the_nearest():
    result = run("quiksort", "stable", "--json")
    assert result.exit_code == 2
    assert "did you mean quick-sort" in json.loads(result.stdout)["error"]
