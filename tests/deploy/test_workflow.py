"""The workflow that publishes the static site."""

import subprocess
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
WORKFLOW = ROOT / ".github" / "workflows" / "pages.yml"


@pytest.mark.slow
def test_actionlint_finds_no_fault(program):
    done = subprocess.run([program("actionlint"), WORKFLOW], capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.parametrize("server", ["", "https://games.example.org", "a b; $(echo c) *"])
def test_the_variable_reaches_the_command_whole_or_not_at_all(server):
    steps = yaml.safe_load(WORKFLOW.read_text("utf-8"))["jobs"]["build"]["steps"]
    [script] = [step["run"] for step in steps if "SERVER" in step.get("env", {})]
    shell = ["bash", "-ec", f'fewest() {{ printf "%s\\n" "$@"; }}; {script}']
    printed = subprocess.check_output(shell, env={"SERVER": server, "RUNNER_TEMP": "t"}, text=True)
    assert printed.splitlines() == ["site", "--out", "t/site", *(server and ["--server", server])]
