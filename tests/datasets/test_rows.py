"""A dataset's rows have true labels, never change, and keep the two splits apart."""

import hashlib
import json
from functools import cache
from itertools import permutations

import pytest
from typer.testing import CliRunner

import fewest
from fewest import api, games
from fewest.cli.app import create_app
from fewest.datasets.rows import dataset_rows
from tests.coach.brute_force import KNOWLEDGE, VariantCodes

pytestmark = pytest.mark.slow

GAMES = ("mastermind", "bulls-and-cows", "sorting")


def write(path, *arguments):
    return CliRunner().invoke(create_app(arguments), ["dataset", *arguments, "--out", str(path)])


def knowledge(row, kind=None):
    position = api.read_position(row["game"], row["options"], row["history"])
    board = games.game(row["game"]).board(position.options)
    return (kind or KNOWLEDGE[row["game"]])(board, position.turns)


@cache
def mixed_rows(game):
    return list(dataset_rows(game, 30, 1))


@pytest.mark.parametrize(
    ("game", "digest"),
    [
        ("mastermind", "fbd0c01d1f5b5801"),
        ("bulls-and-cows", "b9407b51c5e83cb2"),
        ("sorting", "26b5e472b574ca82"),
    ],
)
def test_version_1_always_gives_the_same_file(game, digest, tmp_path):
    """If this fails, keep version 1 as it was, and add a version 2."""
    settings = ("--size", "30", "--seed", "1", "--dataset-version", "1")
    assert write(tmp_path / "rows.jsonl", game, *settings).exit_code == 0
    content = (tmp_path / "rows.jsonl").read_bytes()
    assert hashlib.sha256(content).hexdigest()[:16] == digest
    assert list(map(json.loads, content.splitlines())) == mixed_rows(game)


def test_the_plain_engine_gives_the_same_rows(monkeypatch):
    expected = mixed_rows("mastermind")[:6]
    monkeypatch.setattr("fewest.coach.engines.can_compile", lambda: False)
    assert list(dataset_rows("mastermind", 6, 1)) == expected


@pytest.mark.parametrize(
    ("game", "options", "kind"),
    [
        ("mastermind", {"pegs": 3, "colours": 4}, None),
        ("mastermind", {"pegs": 3, "colours": 3, "keys": "placed"}, VariantCodes),
        ("mastermind", {"pegs": 3, "colours": 3, "keys": "black", "blanks": True}, VariantCodes),
        ("mastermind", {"pegs": 3, "colours": 4, "hard_mode": True}, VariantCodes),
        ("bulls-and-cows", {"digits": 3}, None),
        ("sorting", {"columns": 5}, None),
    ],
)
def test_the_labels_are_those_of_brute_force(game, options, kind):
    for row in dataset_rows(game, 3, 2, level="easy", options=options):
        known = knowledge(row, kind)
        moves = known.questions if game == "sorting" else list(known.board.moves())
        legal = [move for move in moves if known.fits(move)] if "hard_mode" in options else moves
        assert row["options"].items() >= options.items()
        assert (row["left"], row["expected"]) == (known.count, pytest.approx(known.cost))
        assert row["secret"] in known.left
        assert len(row["losses"]) == len(legal) + 120 * (game == "sorting")
        assert [row["losses"][move] for move in legal] == pytest.approx(
            list(map(known.loss, legal))
        )
        assert row["best"] == [move for move in legal if known.loss(move) < 1e-9]


@pytest.mark.parametrize("game", GAMES)
def test_levels_boards_and_words_vary_and_no_position_repeats(game):
    rows = mixed_rows(game)
    bounds = {"easy": (3, 9), "medium": (10, 29), "hard": (30, 150)}
    assert [row["level"] for row in rows] == [*bounds] * 10
    assert all(bounds[row["level"]][0] <= row["left"] <= bounds[row["level"]][1] for row in rows)
    assert len({len(row["losses"]) for row in rows}) > 1
    assert len({row["prompt"].split("\n\n")[-1][:20] for row in rows}) == 3
    assert len({row["id"] for row in rows}) == len({knowledge(row).left for row in rows}) == 30
    assert list(dataset_rows(game, 2, 1)) == rows[:2] != list(dataset_rows(game, 2, 2))


def test_a_prompt_tells_the_history_in_the_colours_of_its_row():
    rows, named = mixed_rows("mastermind"), 0
    for row in rows:
        names = row["options"]["palette"].split(",")
        for turn in row["history"]:
            guess, keys = turn.split("=")
            in_names = " ".join(names[int(digit) - 1] for digit in guess)
            (line,) = [one for one in row["prompt"].splitlines() if guess in one or in_names in one]
            assert "{} black, {} white".format(*keys.split(",")) in line
        named += "colour names" in row["prompt"]
    assert 5 < named < 25
    assert len({row["options"]["palette"] for row in rows}) == 30


def code_form(row):
    """The least that the codes left can become, under every order of the places and colours."""
    codes = knowledge(row).left
    return min(
        sorted("".join(colours[int(code[place]) - 1] for place in places) for code in codes)
        for places in permutations(range(3))
        for colours in permutations("1234")
    )


def order_form(row):
    orders = knowledge(row).left
    return min(
        sorted("".join(values[int(order[column])] for column in columns) for order in orders)
        for columns in permutations(range(5))
        for values in ("01234", "43210")
    )


@pytest.mark.parametrize(
    ("game", "options", "form"),
    [("mastermind", {"pegs": 3, "colours": 4}, code_form), ("sorting", {"columns": 5}, order_form)],
)
def test_the_splits_share_no_position_up_to_symmetry_whatever_the_seeds(game, options, form):
    train, test = (
        {tuple(form(row)) for row in dataset_rows(game, 60, seed, split, options=options)}
        for seed, split in enumerate(("train", "test"))
    )
    assert (train & test, min(len(train), len(test)) > 4) == (set(), True)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("perry --size 1", "Master Perry has no dataset"),
        ("casino --size 1", "SortingCasino has no dataset"),
        ("sorting --size 0", "size must be from 1 to 100000"),
        ("sorting --size 1 --split dev", "train or test"),
        ("sorting --size 1 --level brutal", "easy, medium or hard"),
        ("sorting --size 1 --dataset-version 2", "dataset_version must be 1"),
        ("sorting --size 1 --columns 9", "at most 8 columns"),
        ("mastermind --size 1 --pegs 8", "at most 100,000 moves"),
        ("sorting --size 50 --columns 3", "different positions were found"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_earlier_file(typed, why, tmp_path):
    (path := tmp_path / "rows.jsonl").write_text("earlier")
    result = write(path, *typed.split())
    assert (result.exit_code, why in result.stderr) == (2, True), result.stderr
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


@pytest.mark.parametrize("game", GAMES)
def test_a_row_can_be_asked_about_and_scored(game):
    for row in mixed_rows(game)[:6]:
        advice = fewest.hint(game, row["history"], **row["options"])
        assert advice.best_count == len(row["best"])
        assert fewest.score(row, f"Move: {advice.move}", strict=True)["reward"] == 1
