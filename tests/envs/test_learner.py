import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

LEARNER = Path(__file__).parents[2] / "examples" / "learner.py"


def test_the_learner_goes_from_guessing_to_nearly_perfect_play():
    command = [sys.executable, "-W", "error", LEARNER, "--episodes", "150000", "--seed", "1"]
    _, first, *_, last, perfect = subprocess.check_output(command, text=True).splitlines()
    assert perfect == f"Perfect play scores {6 - 112 / 24:.3f}."
    assert float(first.split()[1]) < -0.5
    _, score, loss = map(float, last.split())
    assert score > 1 and loss < 0.34
