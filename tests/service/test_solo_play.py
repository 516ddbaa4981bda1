import json
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def test_solo_play_needs_only_the_standard_library_and_one_thread():
    # Without the site module, no installed package can be imported.
    done = subprocess.run(
        [sys.executable, "-S", HERE / "solo_play.py"],
        env=os.environ | {"PYTHONPATH": str(HERE.parents[1] / "src")},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    played = json.loads(done.stdout)
    assert (played["installed"], played["threads"]) == ([], 1)
    assert [table["status"] for table in played["finished"].values()] == ["over"] * 4
    assert played["hint"] == ["120 orders are still possible."]
    sorting = played["finished"]["sorting"]
    assert (played["review"]["secret"], played["review"]["hints"]) == (sorting["view"]["secret"], 1)
    assert played["reloaded"] == sorting
