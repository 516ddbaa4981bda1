"""Which language a command speaks, and that it leaves no English in another."""

import json
import re
import shlex
import sys
from contextvars import copy_context

import pytest
from typer.testing import CliRunner

from fewest.cli.app import create_app
from fewest.core import languages
from fewest.terminal.output import printable
from tests.support.pseudo_language import CODE, english_in

LAYOUT = "1n1n1n2n/2n2n3n3n/3n4n4n4n"


def printed(line, typed="", env=None):
    """Runs in this process, and in a context of its own, so that the language does not stay."""
    words = shlex.split(line)
    done = copy_context().run(CliRunner().invoke, create_app(words), words, typed, env, False)
    return done.output


@pytest.fixture
def pseudo(monkeypatch, pseudo_language, tmp_path):
    known = {**languages.available(), CODE: pseudo_language}
    monkeypatch.setattr(languages, "available", lambda: known)
    monkeypatch.chdir(tmp_path)
    return lambda line, typed="": printed(f"--lang {CODE} {line}", typed)


@pytest.mark.parametrize(
    ("line", "system", "word"),
    [
        ("hint mastermind", {"LANGUAGE": "", "LC_ALL": "es_MX.UTF-8"}, "Mejor jugada"),
        ("hint mastermind", {"LANGUAGE": "xx:es"}, "Mejor jugada"),
        ("hint mastermind", {"LANGUAGE": "", "LC_ALL": "C", "LANG": "es_ES"}, "Best move"),
        ("--lang en hint mastermind", {"LANGUAGE": "es"}, "Best move"),
        ("hint chess --json", {"LANGUAGE": "es"}, '{"error": "There is no game'),
        ("--lang es hint chess --json", {}, '{"error": "No existe el juego'),
        ("--lang es hint --help", {}, "Print JSON alone"),
        ("--lang xx hint mastermind", {}, "There is no language 'xx'; choose en (English)"),
    ],
)
def test_the_language_is_the_flags_or_the_systems_but_english_for_scripts(line, system, word):
    assert word in printed(line, env=system)


@pytest.mark.parametrize("words", [("ayuda", "SALIR"), ("help", "quit")])
def test_the_words_that_the_prompt_offers_can_be_typed_and_so_can_the_english(words):
    typed = "\n".join([words[0], "rojo rojo cian cian", words[1], "1234"])
    output = printed("--lang es play mastermind --secret 1234", typed)
    assert output.count("Escribe ayuda para ver este texto, o salir") == 2
    assert "1 negra, 1 blanca" in output
    assert output.endswith("Gracias por jugar.\n")


def test_a_refusal_keeps_its_no_break_spaces():
    output = printed("--lang fr hint mastermind 1129=1,0")
    assert "\u00a0" in output and "\\" not in output
    assert printable("1\u202f296\x1b") == "1\u202f296\\x1b"


def test_a_script_gets_the_same_moves_and_keys_in_spanish():
    line, typed = "play sorting --secret 10432 --json", "AB\n10432\n"
    lines = printed(f"--lang es {line}", typed)
    assert lines == printed(line, typed)
    assert json.loads(lines.splitlines()[1]) == {"move": "10432", "answer": "right"}


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("play mastermind --secret 1234 --games 2 --level easy", "? 12 1122 1234 1111"),
        ("play mastermind --devious --no-repeats --rows 1", "1123 1234"),
        ("play bulls-and-cows --role hide --hider-answers --rows 1", "0123 4,0 1,2"),
        ("play sorting --secret 10432 --games 2 --level hard", "AA AB 01234 10432"),
        (f"play perry --secret {LAYOUT} --guesses 2", f"1 {LAYOUT.replace('n', 'e')} {LAYOUT}"),
        ("play perry --role hide --hider-answers", f"{LAYOUT} M"),
    ],
)
def test_a_game_leaves_no_english(pseudo, line, typed):
    output = pseudo(f"{line} --seed 1", typed.replace(" ", "\n"))
    assert output.count(" > ") >= len(typed.split())
    assert english_in(output, "--orientations") == []


@pytest.mark.parametrize(
    "line",
    [
        "hint mastermind 1122=1,0",
        "hint mastermind 1122=1,0 1122=2,0",
        "hint sorting AB=A",
        "hint sorting AB",
        "review mastermind --secret 1234 1122 1234",
        "review sorting --secret 10432 AB 10432",
        "review sorting",
        "solve mastermind --pegs 2 --engine plain",
        "solve mastermind --pegs 8 --colours 10",
        "solve sorting --columns 3 --out .",
        "play sorting --games 3",
        "print sorting --out 1/2",
        "serve --public-url 1",
        "backup 1 --db 2",
        "arena sorting 1/2",
    ],
)
def test_a_command_leaves_no_english(pseudo, line):
    output = pseudo(line).replace("fewest:", "")
    assert output
    assert english_in(re.sub(r"--[\w-]+|https?://\S*", "", output), "hint", "=right") == []


def test_a_strategy_file_is_the_same_in_every_language(pseudo, tmp_path):
    printed("solve sorting --columns 3 --out 1")
    pseudo("solve sorting --columns 3 --out 2")
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    assert english_in(pseudo("verify 2")) == []


@pytest.mark.slow
@pytest.mark.parametrize("bots", ["A={bot}", "A={bot} B=false C={bot}"])
def test_the_arena_leaves_no_english(pseudo, bots):
    script = "import sys\nfor _ in sys.stdin: print('012', flush=True)"
    bot = shlex.quote(shlex.join([sys.executable, "-Sc", script]))
    output = pseudo(f"arena sorting {bots.format(bot=bot)} --columns 3 --sample 4 --seed 1")
    assert len(output.splitlines()) > 10
    names = "columns", "round-robin", "Buchholz", "Berger"
    assert english_in(re.sub(r"http://\S*", "", output), *names) == []
