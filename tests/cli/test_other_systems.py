"""What the commands must do where the system behaves as Windows does."""

import os
import subprocess

from tests.arena.outsiders import UNHURRIED, eventually, function, signed, survivors
from tests.support.command import FEWEST, run

NO_UTF8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}


def test_redirected_output_keeps_every_letter_whatever_the_local_code_page():
    done = run("roster", "-", typed="Łukasz\n李明\n", env=NO_UTF8)
    assert done.stdout.splitlines()[:2] == ["  1  Łukasz", "  2  李明"]


def test_a_hung_bot_ends_with_a_killed_arena_though_its_parents_id_never_changes(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import os\nos.getppid = lambda: 1\n")
    bot = function(tmp_path, "def move(view):\n    sign(os.getpid())\n    time.sleep(300)\n")
    command = [*FEWEST, "arena", "sorting", bot, "--workers", "1", "--timeout", str(UNHURRIED)]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}) as arena:
        try:
            # It signs when it is loaded, and again when it is asked to move.
            assert eventually(lambda: len(set(pids := signed(tmp_path))) < len(pids))
        finally:
            arena.kill()
        assert survivors(tmp_path) == []
