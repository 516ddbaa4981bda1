"""The flags that come from games' options, and what commands do for a game that lacks a part."""

import json
from dataclasses import replace

import gymnasium
import pytest
from typer.testing import CliRunner

from fewest import games
from fewest.cli.app import create_app
from fewest.core.options import Option
from fewest.core.refusals import Unreadable
from fewest.envs import families, text_env
from fewest.games.manifest import Manifest

BOARD_FLAGS = "pegs colours colors no-repeats rows digits columns orientations guesses players deck"
PLAY_FLAGS = "block guided argue hider-answers devious"
CLASHING = (
    Option("pegs", "Pegs [/odd]", "wood", ("wood", "glass")),
    Option("no_repeats", "A number here", 1, range(3)),
    Option("seed", "The command's own", False),
    Option("json", "The command's own", 0, range(2)),
    Option("from", "A keyword", 0, range(2)),
)


class Bare(Manifest):
    """A game that has only rules and bots."""

    bots = games.find("sorting").bots

    def has(self, part):
        return False


def run(*arguments, typed=""):
    app = create_app(arguments)
    return CliRunner().invoke(app, list(arguments), input=typed, env={"COLUMNS": "200"})


def install(monkeypatch, manifest):
    every = {manifest.id: manifest, **games.manifests()}
    monkeypatch.setattr(games, "manifests", lambda: every)


@pytest.fixture
def settled(monkeypatch):
    """Installs the game `odd`, ahead of the others, and collects the options it is played with."""
    sorting, seen = games.find("sorting"), []

    def board(options):
        seen.append(options)
        return sorting.rules.board(options)

    rules = replace(sorting.rules, id="odd", title="Odd", board=board)
    rules.options += CLASHING
    install(monkeypatch, Bare(rules, "odd", sorting.colours))
    return seen


@pytest.mark.parametrize("command", ["play", "hint", "review", "solve", "print", "arena"])
def test_each_command_has_the_flags_that_it_can_honour(command):
    shown = run(command, "--help").stdout
    expected = BOARD_FLAGS.split() + PLAY_FLAGS.split() * (command == "play")
    every = f"{BOARD_FLAGS} {PLAY_FLAGS} window".split()
    assert [flag for flag in every if f"--{flag}" in shown] == expected


def test_a_flag_of_another_game_is_refused_by_name():
    result = run("play", "sorting", "--pegs", "3", "--json")
    assert result.exit_code == 2
    assert "has no option 'pegs'" in json.loads(result.stdout)["error"]


def test_a_shared_name_takes_the_type_of_the_game_that_is_played(settled):
    flags = ["--pegs", "glass", "--no-repeats", "2", "--from", "1", "--seed", "7", "--json"]
    assert run("play", "odd", *flags).exit_code == 0
    assert [settled[-1][option.name] for option in CLASHING] == ["glass", 2, False, 0, 1]
    flags = ["--pegs", "2", "--no-repeats", "--secret", "12", "--json"]
    assert '"answer": "2,0"' in run("play", *flags, "Mastermind", typed="12\n").stdout


def test_help_lists_an_outside_game_and_each_meaning_of_a_flag(settled):
    shown = run("play", "--help").stdout
    assert "odd, mastermind" in shown
    assert "odd: Pegs [/odd], wood or glass (wood). mastermind: Pegs, from 2 to 8 (4)." in shown


def test_a_guessing_game_without_a_terminal_part_is_played_as_text(settled):
    shown = run("play", "odd", "--columns", "3", "--secret", "120", typed="AB\n120\n").stdout
    assert "Secret: ?" in shown
    assert "1  AB   B" in shown
    assert "You found 120" in shown


def test_a_missing_part_is_refused_in_one_sentence(monkeypatch, tmp_path):
    casino = games.find("casino")
    rules = type(casino.rules)()
    rules.id, rules.title = "cards", "Cards"
    install(monkeypatch, Bare(rules, "cards", casino.colours))
    assert run("play", "cards").stderr == "fewest: Cards cannot be played in the terminal.\n"
    printed = run("print", "cards", "--out", str(tmp_path / "cards.pdf"))
    assert (printed.exit_code, printed.stderr) == (2, "fewest: Cards has no paper version.\n")
    with pytest.raises(Unreadable, match="Cards has no environment"):
        text_env("cards")


def test_only_guessing_games_with_an_env_part_get_a_gymnasium_id(settled, monkeypatch):
    registered = []
    monkeypatch.setattr(gymnasium, "register", lambda name, **spec: registered.append(name))
    families.register_families()
    assert registered == [f"fewest/{name}-v0" for name in ("Mastermind", "Sorting", "Perry")]
