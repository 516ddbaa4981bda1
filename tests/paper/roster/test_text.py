import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fewest.core.limits import ENTRANTS
from fewest.core.refusals import Unreadable
from fewest.core.text import read_name
from fewest.paper.roster import ROSTER_BYTES, Listed, read_roster
from tests.paper.roster.reading import notes, players, refusal

TWO = ["Ana Lee/7b", "Ben Fox/7a"]
THREE = ["Ana Lee", "Ben Fox", "Cy Tan"]


def test_a_header_after_a_byte_order_mark_is_not_a_player():
    assert read_roster("\ufeffname;group\r\nZoë;7b\r\n".encode()).players == (Listed("Zoë", "7b"),)


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "|", " | ", ": ", " - ", "    "])
@pytest.mark.parametrize("header", ["", "NAME~Team\n"])
def test_any_separator_is_found_with_or_without_a_header(separator, header):
    assert players(f"{header}Ana Lee~7b\nBen Fox~7a".replace("~", separator)) == TWO


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", "\u2028", "\n,\n"])
def test_any_line_end_will_do(end):
    assert players(end.join(["name,team", "Ana Lee,7b", "Ben Fox,7a", ""])) == TWO


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nname;team\nAna Lee;7b\nBen Fox;7a",
        "sep=~\nAna Lee~7b\nBen Fox~7a",
        "Chess, spring term\n\nname;team\nAna Lee;7b\nBen Fox;7a",
        "Name:,Ms Gray\nClass:,7\n\nName,Team\nAna Lee,7b\nBen Fox,7a",
        "No,ID,Student Name,E-mail,Group\n1,s19,Ana Lee,a@x.org,7b\n2,s20,Ben Fox,b@x.org,7a",
        "Student,Name,Team\n1019,Ana Lee,7b\n1020,Ben Fox,7a",
        "Class,Team,Nickname,Name\nx,7b,A,Ana Lee\nx,7a,B,Ben Fox",
        "Class,Team,Name\n7b,,Ana Lee\n7a,,Ben Fox",
        "Last Name,First Name,Team\nLee,Ana,7b\nFox,Ben,7a",
        "student_first_name,studentLastName,team (1-9)\nAna,Lee,7b\nBen,Fox,7a",
        "Parent name,Pupil's forename,Pupil's surname,Form\nJo Lee,Ana,Lee,7b\nAl Fox,Ben,Fox,7a",
        "Name,First name,Team\nAna Lee,Ana,7b\nBen Fox,Ben,7a",
        "Name,Surname,Team\nAna,Lee,7b\nBen,Fox,7a",
        "Nr.;Name;Vorname;Klasse\n1;Lee;Ana;7b\n2;Fox;Ben;7a",
        "NOM;PRENOM;Équipe\nLee;Ana;7b\nFox;Ben;7a",
        "Apellidos;Nombre;Grupo\nLee;Ana;7b\nFox;Ben;7a",
        "Cognome;Nome;Squadra\nLee;Ana;7b\nFox;Ben;7a",
        "Nazwisko;Imię;Klasa\nLee;Ana;7b\nFox;Ben;7a",
        "Фамилия;Имя;Класс\nLee;Ana;7b\nFox;Ben;7a",
        "姓名,班级\nAna Lee,7b\nBen Fox,7a",
        "Who,Team\nAna Lee,7b\nBen Fox,7a",
        "Contestant,Team\nAna Lee,7b\nBen Fox,7a",
        'Name,Team\n"Lee, Ana",7b\n"Fox, Ben",7a',
        '"Lee, Ana",7b\n"Fox, Ben",7a',
        "| Name | Team |\n|---|---|\n| Ana Lee | 7b |\n| Ben Fox | 7a |",
        "```csv\nAna Lee,7b\nBen Fox,7a\n```",
        'name,team,notes\n="Ana Lee",7b,"left\n\nhanded"\n  Ben\u00a0 Fox\u200b , 7a ,',
        "name,team\nAna Lee,7b,\nBen Fox,7a,",
        "1,Ana,Lee,F,a@x.org,04/03/2012,7b\n2,Ben,Fox,M,b@x.org,05/06/2012,7a",
        "Class 7, spring\n\nAna Lee,7b\nBen Fox,7a",
        "Ana Lee;04/03/2012;7b\nBen Fox;05/06/2012;7a\nTotal: 2",
        "Quiz,ID,Student,Section\n10,,Points Possible,\n8,1,Ana Lee,7b\n9,2,Ben Fox,7a",
        "7b\tAna Lee\n7a\tBen Fox",
        "Ana;Lee;7b\nBen;Fox;7a",
        "Ms Gray,\n,\nAna Lee,7b\nBen Fox,7a",
        "name,team,\nAna Lee,7b,away\nBen Fox,7a,",
        "Ana Lee,7b,Student,N\nBen Fox,7a,Student,Y",
        'Student,ID,Section\n  Points Possible,,\n"Lee, Ana",1,7b\n"Fox, Ben",2,7a',
        "Timestamp,What is your name?,Which team are you in?\n9:00,Ana Lee,7b\n9:01,Ben Fox,7a",
        "Ana Lee，7b\nBen Fox，7a",
        "7b:\nAna Lee\n\n7a:\nBen Fox",
    ],
)
def test_lists_as_schools_save_them_give_the_same_players(text):
    assert players(text) == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Ana Lee\nBen Fox\nCy Tan",
        "7b\nAna Lee\nBen Fox\nCy Tan",
        "Report; printed 1.2.2025\nName\nAna Lee\nBen Fox\nCy Tan",
        "Group 3\nAna Lee\nBen Fox\nCy Tan",
        "Students\nAna Lee\nBen Fox\nCy Tan",
        "Class 7b\nAna Lee\nBen Fox\nCy Tan\n3 pupils",
        "Here they are:\nAna Lee\nBen Fox\nCy Tan",
        "Monday lot\nName\nAna Lee\nBen Fox\nCy Tan",
        "1. Ana Lee\n2) Ben Fox\n3.Cy Tan",
        "1 Ana Lee\n2 Ben Fox\n3 Cy Tan",
        "1.\tAna Lee\n2.\tBen Fox\n3.\tCy Tan",
        "Names:\n• Ana Lee\n• Ben Fox\n• Cy Tan",
        "- Ana Lee\n- Ben Fox\n- Cy Tan",
        "\uf0b7\tAna Lee\n\uf0b7\tBen Fox\n\uf0b7\tCy Tan",
        "Ana Lee,\nBen Fox,\nCy Tan",
        "Name\nAna Lee,\nBen Fox,\nCy Tan,",
        "Lee, Ana\nFox, Ben\nTan, Cy",
        "1. Lee, Ana\n2. Fox, Ben\n3. Tan, Cy",
        "Name\nLee, Ana\nFox, Ben\nTan, Cy",
        '"Lee, Ana"\n"Fox, Ben"\n"Tan, Cy"',
        "Ana\tLee\nBen\tFox\nCy\tTan",
        "Ana Lee, Ben Fox, Cy Tan",
        "Ana Lee <a@x.org>; Ben Fox <b@x.org>; Cy Tan <c@x.org>",
        "Ana Lee <a@x.org>\nBen Fox <b@x.org>\nCy Tan <c@x.org>",
        "Ana Lee,a@x.org\nBen Fox,b@x.org\nCy Tan,c@x.org",
    ],
)
def test_lists_as_people_paste_them_give_the_same_names(text):
    assert players(text) == THREE


@pytest.mark.parametrize(
    "names",
    [
        ["Zoë"],
        ["Nick", "Ana", "Ben"],
        ["Ana", "Ad", "Nick", "Nimi", "Player"],
        ["Anna List", "Page Turner", "Count Basie", "Emily House", "Nick House"],
        ["Player 1", "Player 2", "Player 3"],
        ["Team Red", "Team Blue", "Team Green"],
        ["A. Lee", "B. Fox", "50 Cent"],
        ["Ana Lee", "Sam Fox, Jr.", "Cy Tan"],
        ["Mary-Jo O'Neil", 'Al "Ace" Fox', "李明", "محمد", "=1+1", "007"],
    ],
)
def test_a_name_is_not_mistaken_for_anything_else(names):
    assert players("\n".join(names)) == names
    assert players("\n".join(["Name", *names])) == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zoë;7b", ["Zoë/7b"]),
        ("Class list: 7b\nZoë | 7b", ["Zoë/7b"]),
        ("Ana, Lee, Owls", ["Ana Lee/Owls"]),
        ("Ana, Lee, Owls\nBen, Fox, Bats", ["Ana Lee/Owls", "Ben Fox/Bats"]),
        ("Ana, Lee, Yaks\nBen, Fox, Yaks", ["Ana Lee/Yaks", "Ben Fox/Yaks"]),
        ("Ana, Lee, a@x.org\nBen, Fox, b@x.org", ["Ana Lee", "Ben Fox"]),
        ("Ana,Lee\nNick,House", ["Ana Lee", "Nick House"]),
        ("No,Name,Team\n1,Sum,Owls\n2,Ben,Bats", ["Sum/Owls", "Ben/Bats"]),
        ("Last,First\nDate,Ana\nTotal,", ["Ana Date"]),
        ("Name,Role\nAna,Teacher\nBen,Teacher", ["Ana", "Ben"]),
        ("name team\nAna 7b\nBen 7a", ["Ana/7b", "Ben/7a"]),
        ("Ana,Red\nBen,Blue", ["Ana/Red", "Ben/Blue"]),
        (
            "Ana, Owls\nBen, Bats\nCy, Owls\nDee, Bats",
            ["Ana/Owls", "Ben/Bats", "Cy/Owls", "Dee/Bats"],
        ),
        ("Ana,1\nBen,2\nCy,1\nDee,2", ["Ana/1", "Ben/2", "Cy/1", "Dee/2"]),
        ("Ana\nBen,7b\nCy,7b", ["Ana", "Ben/7b", "Cy/7b"]),
        ("name,team\nAna,1.0\nBen,\nCy,#N/A", ["Ana/1", "Ben", "Cy"]),
        ("name,team\nSum,Owls\nTotal,1", ["Sum/Owls"]),
        ("Team 1\nAna\nBen\nTeam 2\nCy", ["Ana/Team 1", "Ben/Team 1", "Cy/Team 2"]),
        ("name,team\nAna,Owls\nBen,OWLS", ["Ana/Owls", "Ben/Owls"]),
        (
            "Ana,Lee,Owls\nBen,Fox,Owls\nCy,Tan,Bats",
            ["Ana Lee/Owls", "Ben Fox/Owls", "Cy Tan/Bats"],
        ),
        ("Ana,7b\nB;n,7a\nCy,7a", ["Ana/7b", "B;n/7a", "Cy/7a"]),
        ("Username,Team\nana1,A", ["ana1/A"]),
        ("First name,Nickname\nAna,Annie", ["Ana"]),
        ("Class 7\nTeam A,Team B\nAna,Ben\nCy", ["Ana/Team A", "Cy/Team A", "Ben/Team B"]),
        ("Team,Player 1,Player 2\nOwls,Ana,Ben\nBats,Cy", ["Ana/Owls", "Ben/Owls", "Cy/Bats"]),
        ("Owls: Ana, Ben\nBats: Cy", ["Ana/Owls", "Ben/Owls", "Cy/Bats"]),
        ("Owls: Ana, Ben\nBats: Cy, Dee", ["Ana/Owls", "Ben/Owls", "Cy/Bats", "Dee/Bats"]),
        ("LEE;Ana\nFOX;Ben", ["Ana LEE", "Ben FOX"]),
        ("First,Last\nAna,\n,Fox", ["Ana", "Fox"]),
        ("Achternaam;Tussenvoegsel;Voornaam\nBerg;van den;Ana", ["Ana van den Berg"]),
        ("Apellido 1;Apellido 2;Nombre\nRuiz;Gil;Ana", ["Ana Ruiz Gil"]),
        ('name,team\n"Lee, Ana",7b\nBen Fox,7a', ["Lee, Ana/7b", "Ben Fox/7a"]),
    ],
)
def test_teams_and_the_parts_of_a_name_are_told_apart(text, expected):
    assert players(text) == expected


def test_every_row_that_is_not_a_player_is_named_in_a_note():
    text = (
        "Class 7b\nname,team\nSam,A\n,B\n\nsam ,B\n# moved\nname,team\nCy,A\n-----\n"
        "Total: 3,\nPrinted on 4 May"
    )
    assert players(text) == ["Sam/A", "sam/B", "Cy/A"]
    assert read_roster(text.encode()).notes == (
        "The lines were split at commas.",
        "Line 1 ('Class 7b') is a title, not a player.",
        "Line 2 ('name, team') is the header, not a player.",
        "Names come from column 'name'.",
        "Teams come from column 'team'.",
        "Line 4 ('B') has no name, so it is not a player.",
        "Line 7 ('# moved') is a remark, so it is not a player.",
        "Line 8 ('name, team') repeats the header, so it is not a player.",
        "Line 10 ('-----') is a remark, so it is not a player.",
        "Line 11 ('Total: 3') is a total, so it is not a player.",
        "Line 12 ('Printed on 4 May') is a footer, so it is not a player.",
        "Lines 3 and 6 have the same name, 'Sam', and are all kept.",
    )


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (
            "Ana,Lee,a@x.org\nBen,Fox,b@x.org",
            "Names come from columns 1 and 2, joined in that order",
        ),
        ("Ana,Lee,a@x.org\nBen,Fox,b@x.org", "Nothing was taken from column 3."),
        ("Name\nLee, Ana\nFox, Ben", "Last, First were turned round"),
        ("Monday lot\n\nAna\nBen", "Line 1 ('Monday lot') was not taken for a header"),
        ("Enw,Dosbarth\nAna,7b\nBen,7a", "Line 1 ('Enw, Dosbarth') was not taken for a header"),
        ("Name,,Team\nFirst,Last,\nAna,Lee,7b", "Nothing was taken from column 3."),
        ('name\n"Ana\nLee"', "two lines in a cell"),
        ("Player 1,Player 2,Notes\nAna,Ben,\n,,away", "Line 3 ('away') has no name"),
    ],
)
def test_a_guess_is_never_silent(text, note):
    assert note in notes(text)


@pytest.mark.parametrize(
    ("text", "cause", "fix"),
    [
        ("\ufeff \n\n", "The list is empty.", "one name on each line"),
        ("name,team\n", "Line 1 ('name, team') is the header", "Add a line"),
        ("1019\n1020", "no column seems to hold names", "Name and Team"),
        ("id,email\n1,a@x.org", "no column seems to hold names", "Name and Team"),
        ("Ana,Lee\nBen,Lee\nCy,Fox", "column 2 could hold teams", "First name and Last name"),
        ("Ana Lee,Ben Fox\nCy Tan,Dee Roe", "Line 1", "Add a first line"),
        ("Ana,Ben,Cy,Al\nDee,Eve,Flo,Jo", "4 columns could hold the names", "Add a first line"),
        ("Ana, Lee, Yaks", "column 3 could hold teams, or names", "Add a first line"),
        ("Ana, Lee, Yaks\nBen, Fox, Newts", "column 3 could hold teams", "Add a first line"),
        ("Ana, Lee, Yaks\nBen, Lee, Newts", "3 columns could hold the names", "Add a first line"),
        ("Ana, Lee, Yaks\nBen, Lee, Yaks", "3 columns could hold the names", "Add a first line"),
        ("Ana, Green, Owls", "3 columns could hold the names", "Add a first line"),
        ("Name,Tutor\n,Gray\n,Moss", "The list has no names", "Add a line"),
        ("Name,Name\nAna,Ben", "columns 1 and 2", "one column"),
        ("name,team\nCy,7a\nLee, Ana,7b", "Line 3 ('Lee, Ana, 7b') has 3 cells", "quotation marks"),
        ("name,team\nLee, Ana,7b\nFox, Ben,7a", "Line 2 ('Lee, Ana, 7b') has 3", "quotation marks"),
        ("name team\nAna Lee 7b", "Line 2", "holds a space"),
        ('name,team\nCy,7a\n"Ana,7b\nBen,7a', "Line 3 opens a quotation mark", "Remove it"),
        ('Cy\n"Ana\nBen', "Line 2 opens a quotation mark", "Remove it"),
        ('name,team\n"Ana,7b\nBen",7a', "several lines in one name", "stray quotation mark"),
        ('name,team\nAna,"7b\nBen,7a"', "Line 2", "stray quotation mark"),
        (f"name\nAna\n{'B' * 41}", "Line 3", "at most 40 characters, not 41"),
        (f"name,team\nAna,{'B' * 41}", "Line 2", "A team has at most 40"),
        ("Ana\n\x1b[31mBen", "Line 2 ('\\x1b[31mBen')", "control characters"),
    ],
)
def test_a_list_that_cannot_be_told_is_refused_with_the_cause_and_the_fix(text, cause, fix):
    assert cause in refusal(text)
    assert fix in refusal(text)


def test_the_limits_are_exact():
    names = [f"Ana {number}" for number in range(ENTRANTS + 1)]
    assert len(players("\n".join(["name", *names[:-1]]))) == ENTRANTS
    assert "limit is 256. Cut it before line 258" in refusal("\n".join(["name", *names]))
    assert players("Ana".ljust(ROSTER_BYTES, "\n")) == ["Ana"]
    assert "over the limit of 2 MB" in refusal("Ana".ljust(ROSTER_BYTES + 1, "\n"))
    assert "more than 1,000 rows" in refusal("Ana\n" * 400_000)
    assert "more than 256 columns" in refusal("name,team\n" + "Ana," * 300)
    assert "Line 1 is far too long" in refusal("A" * 1_000_000)


PIECES = [*"\n\n\n,,;\t\"' :|-#1", "Ana", "Lee Fox", "name", "team", "first", "7b", "Total", "1. "]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode) | st.binary())
def test_any_bytes_give_valid_names_or_a_refusal(data):
    try:
        found = read_roster(data).players
    except Unreadable as refused:
        assert str(refused).endswith(".")
    else:
        assert found
        assert all(read_name(one.name) == one.name for one in found)
