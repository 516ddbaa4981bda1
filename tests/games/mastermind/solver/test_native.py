"""The compiled code itself: that it uses vector instructions, and runs from any kind of install."""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest

import fewest
from fewest.games.mastermind.solver import lanes, scoring
from fewest.games.mastermind.solver.native import NUMBA_TYPES, Bytes

SOLVE = "import fewest; print(fewest.solve('mastermind', max_guesses=5).total)"


def run(program, **environment):
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="reads x86 assembly")
def test_scoring_compiles_to_byte_wide_vector_instructions():
    def score_block(lineup, code):
        lanes.store(lineup, 0, scoring.score(lineup, 128, 0, 4, code))

    compiled = numba.cfunc(numba.void(NUMBA_TYPES[Bytes], numba.int64))(score_block)
    assert re.search(r"pcmp\w*b\s.*[xyz]mm", compiled._library.get_asm_str())


def test_a_plain_processor_with_nowhere_to_cache_gets_the_same_result(tmp_path):
    package = shutil.copytree(
        Path(fewest.__file__).parent,
        tmp_path / "fewest",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    # A file in the way keeps even the superuser from making a cache folder.
    blocked = package / "games" / "mastermind" / "solver" / "__pycache__"
    blocked.touch()
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    assert run(SOLVE, PYTHONPATH=str(tmp_path), NUMBA_CPU_NAME="generic", **nowhere) == "5626"
    assert not list(tmp_path.rglob("*.nbi"))


def test_kernels_loaded_from_disk_get_the_same_result():
    assert str(fewest.solve("mastermind", max_guesses=5).total) == run(SOLVE)
