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
from fewest.games.mastermind.solver.codes import scoring
from fewest.kernels import simd
from fewest.kernels.arrays import Bytes
from fewest.kernels.numba_internals import NUMBA_TYPES

SOLVE = "import fewest; print(fewest.solve('mastermind', max_guesses=5).total)"


def run(program, **environment):
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="reads x86 assembly")
def test_scoring_compiles_to_byte_wide_vector_instructions():
    def score_block(lineup, code):
        simd.store(lineup, 0, scoring.score(lineup, 128, 0, 4, code))

    signature = (NUMBA_TYPES[Bytes], numba.int64)
    compiled = numba.njit(signature, no_cpython_wrapper=True)(score_block)
    assert re.search(r"pcmp\w*b\s.*[xyz]mm", compiled.inspect_asm(signature))


def test_a_plain_processor_with_nowhere_to_cache_gets_the_same_result(tmp_path):
    package = shutil.copytree(
        Path(fewest.__file__).parent,
        tmp_path / "fewest",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    # A file in the way keeps even the superuser from making a cache folder.
    for folder in {source.parent for source in package.rglob("*.py")}:
        (folder / "__pycache__").touch()
    blocked = package / "__pycache__"
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    assert run(SOLVE, PYTHONPATH=str(tmp_path), NUMBA_CPU_NAME="generic", **nowhere) == "5626"
    assert not list(tmp_path.rglob("*.nbi"))


def test_kernels_loaded_from_disk_get_the_same_result():
    assert str(fewest.solve("mastermind", max_guesses=5).total) == run(SOLVE)
