import os
import shutil
import subprocess
import sys
from pathlib import Path

import fewest

CALLEE = """
from fewest.games.compiled import count_bits, kernel, lowest_bit
@kernel
def measure(bits):
    return {}(bits)
"""
CALLER = """
from callee import measure
from fewest.games.compiled import kernel
@kernel
def doubled(bits):
    return 2 * measure(bits)
print(doubled(0b1011000), len(doubled.stats.cache_hits))
"""
# Windows refuses to make a file in a folder that is read-only, and `tempfile` then tries for ever.
READ_ONLY = """
import os, tempfile
def read_only(function, refusal):
    def guarded(*arguments, **keywords):
        if str(keywords.get("dir") or arguments[0]).startswith({folder!r}):
            raise refusal
        return function(*arguments, **keywords)
    return guarded
os.open = read_only(os.open, PermissionError())
tempfile.TemporaryFile = read_only(tempfile.TemporaryFile, SystemExit("This would hang."))
"""
DIGESTS = """
from fewest.games import compiled
from fewest.games.mastermind.solver import native
from pathlib import Path
folder = Path(compiled.__file__).parent
print(native.SOURCES, [compiled._edition(one) for one in sorted(folder.glob("*/solver"))])
print(folder)
"""


def run(folder, operation, prelude="", **environment):
    """The kernel's result, and whether it came from the cache."""
    (folder / "callee.py").write_text(CALLEE.format(operation))
    (folder / "caller.py").write_text(prelude + CALLER)
    inherited = {name: value for name, value in os.environ.items() if "NUMBA" not in name}
    command = [sys.executable, "-B", folder / "caller.py"]
    return subprocess.check_output(command, env=inherited | environment, text=True).split()


def test_compiled_code_is_reused_until_a_kernel_that_it_calls_changes(tmp_path):
    assert run(tmp_path, "count_bits") == ["6", "0"]
    assert run(tmp_path, "count_bits") == ["6", "1"]
    assert run(tmp_path, "1 + lowest_bit") == ["8", "0"]


def test_kernels_run_where_no_cache_can_be_written(tmp_path):
    # A file in the folder's place stops even the superuser.
    blocked = tmp_path / "__pycache__"
    blocked.touch()
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(blocked))
    assert run(tmp_path, "count_bits", **homes) == ["6", "0"]


def test_a_read_only_folder_is_passed_over_for_the_users_cache_without_hanging(tmp_path):
    prelude = READ_ONLY.format(folder=str(tmp_path / "__pycache__"))
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(tmp_path / "home"))
    chosen = {"NUMBA_CACHE_DIR": str(tmp_path / "__pycache__" / "chosen")}
    assert run(tmp_path, "count_bits", prelude, **homes) == ["6", "0"]
    assert run(tmp_path, "count_bits", prelude, **homes, **chosen) == ["6", "1"]


def test_a_checkout_with_windows_line_endings_has_the_same_digests(tmp_path):
    def digests():
        command = [sys.executable, "-B", "-c", DIGESTS]
        return subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()

    ignored = shutil.ignore_patterns("__pycache__", "web")
    copy = shutil.copytree(Path(fewest.__file__).parent, tmp_path / "fewest", ignore=ignored)
    before = digests()
    for path in copy.rglob("*.py"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8", newline="\r\n")
    assert digests() == before
    assert Path(before[1]) == copy.resolve() / "games"
