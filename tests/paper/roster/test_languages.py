"""A class list may be in the teacher's language, and so is all that is said about it."""

import re

import pytest

from fewest.core.messages import translated
from fewest.core.refusals import Unreadable
from fewest.paper.roster import preview_roster
from fewest.paper.roster.reasons import Reason, omission
from tests.paper.roster.reading import EXPORTS, book, players, saved
from tests.support.pseudo_language import english_in

TEXTS = [
    "Name,Name,Team\nA,B,C,D\nA,B,C\nA,B,C\n",
    "Ana Ruiz,Ben Cole,Cy Dunn\nDi Ede,Ed Fox,Flo Gray",
    "Name,Role\nAna,Teacher\n" + "B" * 99 + ",Student\nTotal,2",
    "Name",
    '"Ana',
    "%PDF-1",
    "PK\x03\x04 cut off",
    "\n".join(f"Ana {n}" for n in range(500)),
]


@pytest.mark.parametrize(
    "heading",
    [
        "Nombre;Apellidos;Equipo",
        "NOMBRE(S);APELLIDO(S);GRUPO",
        "Nombre del estudiante;Apellidos del estudiante;Nombre del equipo",
    ],
)
def test_spanish_headings_are_understood(heading):
    text = f"Colegio Cervantes\n{heading}\nAna;García Ruiz;Búhos\nLuis;Pérez;Linces\nPromedio;7"
    assert players(text) == ["Ana García Ruiz/Búhos", "Luis Pérez/Linces"]


@pytest.mark.parametrize("heading", ["Vorname;Nachname;Gruppe", "Prénom;Nom;Équipe"])
def test_german_and_french_headings_are_understood(heading):
    text = f"{heading}\nAna;Weiß;Eulen\nLuc;Noël;Lynx"
    assert players(text) == ["Ana Weiß/Eulen", "Luc Noël/Lynx"]


def said_about(data):
    try:
        roster = preview_roster(data)
    except Unreadable as refusal:
        return [refusal.message]
    of_rows = [text for row in roster.rows for text in (row.remark, row.problem) if text]
    return [*roster.notes, *(doubt.message for doubt in roster.doubts), *of_rows]


def test_nothing_that_is_said_of_a_list_stays_english(pseudo_language):
    exports = [file.read_bytes() for file in EXPORTS.iterdir() if file.suffix in (".csv", ".txt")]
    workbook = saved(book(A=[["Name"], ["Ana"], ["Ana"]], B=[["Ben"]]))
    said = [
        text for data in (*exports, workbook, *map(str.encode, TEXTS)) for text in said_about(data)
    ]
    said += [text for reason in Reason for text in omission(reason, "1")[1:]]
    for text in translated(said, pseudo_language):
        assert english_in(re.sub(r"'.*'|\".*\"", "", text)) == [], text
