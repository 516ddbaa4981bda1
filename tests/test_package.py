"""Fewest as it is installed, and as a program imports it."""

import doctest
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

import fewest
from tests.support.command import Server

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.slow
def test_a_wheel_holds_every_file_and_runs_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = {name for name in wheel.namelist() if name.startswith("fewest/")}
    files = (path for path in (ROOT / "src").rglob("*") if path.is_file())
    files = (path for path in files if path.suffix not in (".po", ".pot"))  # They come compiled.
    assert packed == {
        p.relative_to(ROOT / "src").as_posix() for p in files if "__pycache__" not in p.parts
    }

    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    where = subprocess.check_output(
        [sys.executable, "-c", "import fewest; print(fewest)"], **outside
    )
    assert str(tmp_path) in where.decode()
    with Server(tmp_path / "fewest.db", **outside) as server:
        for path in ("/", "/rules/perry", "/static/games/casino/board.js", "/casino/cards.json"):
            assert httpx.get(server.url + path, timeout=60).status_code == 200


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_in_the_docs_run_and_their_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_docs_name_everything_that_is_public():
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert [name for name in fewest.__all__ if f"`{name}" not in manual] == []
    assert all(getattr(fewest, name) is not None for name in fewest.__all__)
