import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def program():
    """Finds a program where ./check puts it, or on the PATH."""

    def find(name):
        if name in os.environ.get("FEWEST_MISSING", "").split():
            pytest.skip(f"./check could not install {name}.")
        found = shutil.which(name, path=ROOT / ".venv" / "programs" / "bin") or shutil.which(name)
        assert found, f"This test needs {name}. ./check installs it."
        return found

    return find


@pytest.fixture(scope="session")
def compose_config(program):
    """compose.yaml as Compose understands it. This needs no container engine."""

    def read(domain):
        command = [program("docker-compose"), "--env-file", os.devnull, "config"]
        settings = {"cwd": ROOT, "env": {"DOMAIN": domain}, "capture_output": True, "text": True}
        done = subprocess.run([*command, "--format", "json"], **settings)
        if done.returncode or done.stderr:
            raise ValueError(done.stderr)
        return json.loads(done.stdout)

    return read
