"""Bots for the tests, written to files as their authors would."""

import shlex
import sys
import time
from pathlib import Path
from textwrap import dedent

import psutil

EXAMPLE = f"{Path(__file__).parents[2] / 'examples' / 'bot.py'}:guess"
UNHURRIED = 120
"""A time limit that no loaded machine reaches."""

_PRELUDE = """\
import json, os, subprocess, sys, time

def sign(pid):
    with open(__file__ + ".pids", "a") as file:
        print(pid, file=file)

def start_a_helper(**how):
    sign(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], **how).pid)

sign(os.getpid())
"""


def written(folder, source, name="bot"):
    """The file signs the id of each of its processes, for `survivors`."""
    path = folder / f"{name}.py"
    path.write_text(_PRELUDE + dedent(source), encoding="utf-8")
    return path


def program(folder, source, name="bot"):
    return shlex.join([sys.executable, str(written(folder, source, name))])


def function(folder, source, name="bot"):
    return f"{written(folder, source, name)}:move"


def eventually(holds):
    deadline = time.monotonic() + UNHURRIED
    while not (found := holds()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return found


def signed(folder):
    return [int(pid) for file in folder.glob("*.pids") for pid in file.read_text().split()]


def survivors(folder):
    """A killed process takes a moment to go."""
    pids = signed(folder)
    assert pids
    eventually(lambda: not any(map(_is_running, pids)))
    return list(filter(_is_running, pids))


def _is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
