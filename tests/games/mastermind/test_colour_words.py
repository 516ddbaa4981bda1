"""A player may type the colours' names in any language, and the game keeps only notation."""

import json
import shutil
from dataclasses import replace

import pytest

from fewest.core import languages
from fewest.core.languages import FORMATS_FILE, speaking
from fewest.core.messages import translated
from fewest.core.refusals import Unreadable
from fewest.games.mastermind.colour_words import COLOUR_NAMES_BY_ID, colour_called
from fewest.games.mastermind.palette import ALL_COLOURS, COLOURS
from fewest.games.mastermind.typed_codes import read_colours
from tests.support.client import Person
from tests.support.command import run
from tests.support.site import client_for


def test_no_name_in_any_language_stands_for_another_colour(pseudo_language):
    assert tuple(COLOUR_NAMES_BY_ID.values()) == ALL_COLOURS
    for language in (*languages.available().values(), pseudo_language):
        with speaking(language):
            names = translated(COLOUR_NAMES_BY_ID).values()
            assert tuple(map(colour_called, names)) == ALL_COLOURS


@pytest.mark.parametrize("word", ["morado", "púrpura", "purpura", "PÚRPURA", "pu\u0301rpura"])
def test_accents_and_case_make_no_difference(word):
    assert read_colours(f"{word}, cián red 3", 4, COLOURS) == "9213"


def test_a_colour_that_is_not_in_play_is_refused_with_those_that_are():
    with pytest.raises(Unreadable, match="use 1 to 3, or red, cyan, green") as refused:
        read_colours("rojo azul", 2, COLOURS[:3])
    assert "rojo, cian, verde" in translated(refused.value.message, languages.available()["es"])


def test_a_language_whose_catalogue_is_not_at_hand_is_skipped(tmp_path, monkeypatch):
    spanish = languages.available()["es"]
    shutil.copy(spanish.folder / FORMATS_FILE, tmp_path)
    monkeypatch.setattr(languages, "available", lambda: {"es": replace(spanish, folder=tmp_path)})
    assert (colour_called("cyan"), colour_called("rojo")) == ("cyan", None)


def test_the_api_takes_names_and_stores_notation(tmp_path):
    with client_for(str(tmp_path / "fewest.db")) as http:
        ana = Person(http)
        table = ana.play(ana.open("mastermind", "me", "me"), "Rojo cián verde amarilla")
        table = ana.play(table, "rojo, rojo, cian, celeste")
    assert table["view"]["history"] == [{"move": "1122", "answer": "1,1"}]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("fewest.db*"))
    assert b"1122" in stored
    assert b"rojo" not in stored.lower()


@pytest.mark.slow
def test_the_terminal_takes_names_and_gives_a_script_notation():
    arguments = ("play", "mastermind", "--secret", "1234", "--json")
    done = run(*arguments, typed="rojo cián verde amarillo\n", env={"LANGUAGE": "es"})
    assert json.loads(done.stdout.splitlines()[0]) == {"move": "1234", "answer": "4,0"}
