import errno
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fewest.cli.app import create_app
from tests.paper.pdf.pages import pdf_of


def print_game(*arguments):
    return CliRunner().invoke(create_app(), ["print", *map(str, arguments)])


def test_the_file_has_the_game_with_its_options_on_the_chosen_paper(tmp_path):
    (out := tmp_path / "game.pdf").write_text("an earlier file")
    result = print_game("Mastermind", "--out", out, "--paper", "Letter", "--pegs", 5, "--colors", 8)
    assert result.exit_code == 0
    assert out.read_bytes() == pdf_of("mastermind", {"pegs": 5, "colours": 8}, "letter")
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "There is no game 'chess'"),
        (["sorting", "--paper", "a3"], "paper must be a4 or letter, not 'a3'"),
        (["sorting", "--columns", 11], "columns must be from 3 to 10"),
        (["perry", "--deck", "beginner"], "has no option 'deck'"),
        (["mastermind", "--colours", 3, "--no-repeats"], "4 pegs need 4 colours"),
    ],
)
def test_bad_input_is_explained_and_leaves_an_earlier_file_alone(tmp_path, arguments, cause):
    (out := tmp_path / "game.pdf").write_text("an earlier file")
    result = print_game(*arguments, "--out", out)
    assert (result.exit_code, out.read_text()) == (2, "an earlier file")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "it is a folder"), ("no/a.pdf", "no folder"), ("a" * 300, "Cannot")]
)
def test_a_place_that_cannot_be_written_is_named(tmp_path, name, cause):
    result = print_game("sorting", "--out", tmp_path / name)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_full_disk_leaves_an_earlier_file_whole(tmp_path, monkeypatch):
    def write_a_little(path, mode="r", *more, **named):
        file = really_open(path, mode, *more, **named)
        if mode != "wb":
            return file
        with file:
            file.write(b"%PDF")
        raise OSError(errno.ENOSPC, "No space left on device")

    really_open = Path.open
    (out := tmp_path / "game.pdf").write_text("an earlier file")
    monkeypatch.setattr(Path, "open", write_a_little)
    result = print_game("sorting", "--out", out)
    assert (result.exit_code, out.read_text()) == (2, "an earlier file")
    assert "No space left on device" in result.stderr
    assert list(tmp_path.iterdir()) == [out]
