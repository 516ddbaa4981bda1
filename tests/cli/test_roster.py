import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from fewest.cli.app import create_app
from fewest.paper.roster import ROSTER_BYTES
from fewest.paper.sheets import Sheet, as_xlsx
from tests.support.command import run


def roster(*arguments, typed=None):
    return CliRunner().invoke(create_app(), ["roster", *map(str, arguments)], input=typed)


def test_json_has_the_players_and_the_kind_of_file_comes_from_its_bytes(tmp_path):
    sheet = Sheet(
        "7b", ["Last name", "First name", "Team"], [["Lee", "Zoë", 1], ["Fox", "Ben", None]]
    )
    (file := tmp_path / "class.csv").write_bytes(as_xlsx([sheet]))
    found = json.loads(roster(file, "--json").stdout)
    assert found["players"] == [{"name": "Zoë Lee", "team": "1"}, {"name": "Ben Fox", "team": None}]
    assert "The sheet '7b' was read." in found["notes"]


def test_people_get_the_list_from_standard_input_and_how_it_was_read():
    result = roster("-", typed="name;team\n[red]Zoë;7b\n李明;7a\n;7a".encode("utf-16"))
    assert result.stdout.startswith(
        "  1  [red]Zoë  7b\n  2  李明      7a\n\n2 players in 2 teams.\n"
    )
    assert "Line 4 ('7a') has no name" in result.stdout


def test_flags_settle_what_the_list_leaves_open():
    typed = "Иванова;Анна;Совы\nПетров;Борис;Ежи".encode("cp1251")
    assert "Or use --encoding." in roster("-", typed=typed).stderr
    unsure = roster("-", "--encoding", "cp1251", typed=typed)
    assert unsure.exit_code == 2
    assert "Or use --name-columns and --team-column." in " ".join(unsure.stderr.split())
    flags = ["--encoding", "cp1251", "--name-columns", "2,1", "--team-column", "3", "--json"]
    found = json.loads(roster("-", *flags, typed=typed).stdout)
    assert found["players"][0] == {"name": "Анна Иванова", "team": "Совы"}
    assert list(found) == ["players", "notes"]


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--name-columns", "A,B", "such as 2,1, not 'A,B'"),
        ("--team-column", "2", "There is no column 2"),
        ("--encoding", "runes", "'runes' is not an encoding"),
    ],
)
def test_a_bad_flag_is_bad_input(flag, value, cause):
    result = roster("-", flag, value, "--json", typed="Ana")
    assert result.exit_code == 2
    assert cause in json.loads(result.stdout)["error"]


def test_a_title_cannot_steer_the_terminal():
    result = roster("-", typed="\x1b[2J\u202eClass\nname\nAna")
    assert "'\\x1b[2J\\u202eClass') is a title" in result.stdout


def test_a_terminal_without_accents_still_gets_the_list():
    done = run("roster", "-", typed="Zoë\n", env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "  1  Zo?")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("none", "Cannot read"), (".", "Cannot read"), ("pdf", "a PDF"), ("big", "limit of 2 MB")],
)
def test_a_file_that_cannot_be_read_is_bad_input(tmp_path, name, cause):
    (tmp_path / "pdf").write_bytes(b"%PDF-1.4")
    (tmp_path / "big").write_bytes(b"Ana\n" * ROSTER_BYTES)
    result = roster(tmp_path / name, "--json")
    assert result.exit_code == 2
    assert cause in json.loads(result.stdout)["error"]


def test_the_libraries_for_files_load_only_when_they_are_used():
    script = (
        "import sys, fewest.cli.app, fewest.web.routes.paper;"
        "import fewest.paper.sheets, fewest.paper.roster;"
        "print({'reportlab', 'openpyxl', 'chardet', 'python_calamine'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
