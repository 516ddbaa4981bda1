"""The Dockerfile's own steps, carried out in a clean folder, with no container engine.

The folder stands for the image's root, and a new virtual environment for its Python. That already
has links to the packages that Fewest requires, and to no others, so pip only checks their versions.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement

from tests.support.client import Person
from tests.support.postgres import free_port

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
ONLY_FOR_ROOT = ("useradd", "chown")


def instructions():
    text = (ROOT / "Dockerfile").read_text("utf-8").replace("\\\n", "")
    return [line.split(maxsplit=1) for line in text.splitlines() if line and line[0] != "#"]


def copy_context(target):
    """Copies what .dockerignore lets through. It leaves everything out, and then lets names in."""
    lines = (ROOT / ".dockerignore").read_text("utf-8").splitlines()
    everything, *rules = [line for line in lines if line and line[0] != "#"]
    assert everything == "*"
    assert all(rule.startswith(("!", "**/")) for rule in rules)
    anywhere = shutil.ignore_patterns(*(rule[3:] for rule in rules if rule.startswith("**/")))
    target.mkdir()
    for name in (rule[1:] for rule in rules if rule[0] == "!"):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, target / name, ignore=anywhere)
        else:
            shutil.copy(ROOT / name, target)


def all_needed(requirements, extras=()):
    for requirement in map(Requirement, requirements or ()):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield requirement.name
            yield from all_needed(metadata.requires(requirement.name), requirement.extras)


def make_python(folder):
    venv.create(folder, symlinks=True, with_pip=True)
    [packages] = folder.glob("lib/*/site-packages")
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    requirements = pyproject["project"]["dependencies"] + pyproject["build-system"]["requires"]
    for name in {*all_needed(requirements)}:
        installed = metadata.distribution(name)
        for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            if not (packages / top).exists():
                (packages / top).symlink_to(installed.locate_file(top))


class Image:
    def __init__(self, folder, port):
        self.root, self.port, self.user = folder / "root", port, "root"
        self.workdir, self.context, programs = self.root, folder / "context", folder / "python/bin"
        self.root.mkdir()
        copy_context(self.context)
        make_python(programs.parent)
        self.left_out = folder / "left-out"
        for name in ONLY_FOR_ROOT:
            (programs / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{self.left_out}"\n')
            (programs / name).chmod(0o755)
        self.env = {
            "PATH": f"{programs}:{os.defpath}",
            "HOME": str(folder / "home"),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_COMPILE": "0",
            "PIP_NO_BUILD_ISOLATION": "0",  # To pip, this means that there is none.
        }
        for instruction, rest in instructions():
            self._follow(instruction, rest)

    def _follow(self, instruction, rest):
        inside = re.sub(r"(?<![^\s=])/", f"{self.root}/", rest)
        match instruction:
            case "WORKDIR":
                self.workdir = Path(inside)
                self.workdir.mkdir(parents=True, exist_ok=True)
            case "COPY":
                *sources, target = inside.split()
                for source in (self.context / name for name in sources):
                    (shutil.copytree if source.is_dir() else shutil.copy)(
                        source, self.workdir / target
                    )
            case "RUN":
                done = self.run(["sh", "-c", inside])
                assert done.returncode == 0, done.stdout + done.stderr
            case "ENV":
                self.env |= dict(pair.split("=") for pair in inside.split())
            case "VOLUME":
                self.volume = Path(inside)
            case "USER":
                self.user = rest
            case "HEALTHCHECK":
                self.health_check = self._on_loopback(rest.partition(" CMD ")[2])
            case "CMD":
                self.command = self._on_loopback(rest)
            case _:
                assert instruction in ("FROM", "EXPOSE"), f"This test cannot follow {instruction}."

    def _on_loopback(self, command):
        return json.loads(command.replace("0.0.0.0", "127.0.0.1").replace("8765", str(self.port)))

    def run(self, command):
        return subprocess.run(
            command, cwd=self.workdir, env=self.env, capture_output=True, text=True
        )


def test_the_steps_install_a_server_that_is_healthy_and_stops_cleanly(tmp_path):
    image = Image(tmp_path, free_port())
    assert int(image.user) > 0
    made, given = image.left_out.read_text().splitlines()
    name = re.fullmatch(rf"useradd .*--uid {image.user} .*?(\w+)", made)[1]
    assert given == f"chown {name}: {image.volume}"
    assert Path(image.env["NUMBA_CACHE_DIR"]).is_relative_to(image.volume)
    where = image.run(["python", "-c", "import fewest; print(fewest.__file__)"]).stdout
    assert where.startswith(str(tmp_path / "python"))

    assert image.run(image.health_check).returncode == 1
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(image.command, cwd=image.workdir, env=image.env, **pipes) as server:
        try:
            assert "Fewest is at" in server.stdout.readline(), server.stderr.read()
            assert image.run(image.health_check).returncode == 0
            with httpx.Client(base_url=f"http://127.0.0.1:{image.port}", timeout=60) as http:
                ana = Person(http)
                table = ana.play(ana.open("bulls-and-cows", "me", "me"), "0395", "0123", "0395")
                assert table["status"] == "over"
                assert http.get(f"/tables/{table['id']}").status_code == 200
            # The operator's commands find the server's database by themselves.
            assert "1 player and 1 table" in image.run(["fewest", "backup", "copy.db"]).stdout
        finally:
            server.terminate()
        assert (server.communicate()[1], server.returncode) == ("", -signal.SIGTERM)
    # Only a database that was closed leaves no -wal file.
    assert [path.name for path in (image.volume / "fewest").iterdir()] == ["fewest.db"]
    assert (image.volume / "copy.db").exists()
